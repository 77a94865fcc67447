// WebAssembly has one instruction for each of these operations, where Highway 1.0 or LLVM would make many. An
// overload for whole vectors is the better match, so kernels get it without asking. Part of kernel.h.

#pragma once

#include <hwy/highway.h>

#include <cstddef>
#include <cstdint>
#include <cstring>

#if HWY_TARGET == HWY_WASM
namespace hwy::HWY_NAMESPACE {

template <class T>
HWY_API Vec128<T> TableLookupBytes(Vec128<T> bytes, Vec128<T> from) {
  return {wasm_i8x16_swizzle(bytes.raw, from.raw)};
}

/// LLVM would rewrite this by De Morgan's laws, and a NOT costs two instructions on x86.
template <class T>
HWY_API Vec128<T> AndNot(Vec128<T> unwanted, Vec128<T> bits) {
  Vec128<T> kept;
  asm("local.get %1\n local.get %2\n v128.andnot\n local.set %0"
      : "=r"(kept.raw)
      : "r"(bits.raw), "r"(unwanted.raw));
  return kept;
}

HWY_API Vec128<std::uint8_t> PopulationCount(Vec128<std::uint8_t> bytes) {
  return {wasm_i8x16_popcnt(bytes.raw)};
}

template <class T>
HWY_API std::size_t StoreMaskBits(Full128<T> /*tag*/, Mask128<T> mask, std::uint8_t* bytes) {
  const std::uint32_t bits = sizeof(T) == 1   ? wasm_i8x16_bitmask(mask.raw)
                             : sizeof(T) == 2 ? wasm_i16x8_bitmask(mask.raw)
                             : sizeof(T) == 4 ? wasm_i32x4_bitmask(mask.raw)
                                              : wasm_i64x2_bitmask(mask.raw);
  constexpr std::size_t kBytes = sizeof(T) == 1 ? 2 : 1;
  std::memcpy(bytes, &bits, kBytes);
  return kBytes;
}

}  // namespace hwy::HWY_NAMESPACE
#endif
