// The first include of a `*_kernel.cpp`. The build compiles such a file once for each instruction set, with
// UNRIDDLE_ISA naming a namespace for that copy:
//
//     #include "core/kernel.h"
//     #include <vector>                      // every other header comes before HWY_BEFORE_NAMESPACE
//     HWY_BEFORE_NAMESPACE();
//     namespace unriddle::queens::UNRIDDLE_ISA {
//     namespace hn = hwy::HWY_NAMESPACE;
//     std::uint64_t countInterior(const Border& border) { ... }
//     }
//     HWY_AFTER_NAMESPACE();
//
// Only the code between the two macros uses the wider instructions. Compiler flags would also widen the
// file's copies of inline library functions, which the linker may then pick for everyone. Callers reach the
// kernel through core/dispatch.h.
#pragma once

#define HWY_COMPILE_ONLY_STATIC
#define HWY_DISABLE_PCLMUL_AES

#if defined(UNRIDDLE_KERNEL_AVX512)
#define UNRIDDLE_ISA avx512
#define HWY_BASELINE_TARGETS HWY_AVX3
#elif defined(UNRIDDLE_KERNEL_AVX2)
#define UNRIDDLE_ISA avx2
#define HWY_BASELINE_TARGETS HWY_AVX2
#else
#define UNRIDDLE_ISA baseline
// Highway distrusts its portable 128-bit vectors under g++ 12.2 for a fault in MulHigh, which no kernel uses.
#define HWY_BROKEN_EMU128 0
// On Arm, this keeps Highway 1.0 from asking for the optional crypto extension in order to dispatch at run
// time.
#define TOOLCHAIN_MISS_SYS_AUXV_H
#endif

#include <hwy/highway.h>

#include "core/highway_wasm.h"

#if defined(UNRIDDLE_KERNEL_AVX512) || defined(UNRIDDLE_KERNEL_AVX2)
static_assert(HWY_TARGET == HWY_BASELINE_TARGETS, "Highway chose another instruction set");
#else
static_assert(HWY_TARGET != HWY_SCALAR, "kernels need at least 128-bit vectors");
#endif
