// Vector kernels are compiled once for each instruction set, and one is chosen at run time.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace unriddle {

enum class InstructionSet : std::uint8_t { Baseline, Avx2, Avx512 };

constexpr std::string_view nameOf(InstructionSet set) {
  constexpr std::array<std::string_view, 3> kNames{"baseline", "avx2", "avx512"};
  return kNames[static_cast<std::size_t>(set)];
}

/// Those that this processor can run, lowest first.
std::vector<InstructionSet> supportedInstructionSets();

/// The highest that this processor can run, but none above the one that the environment variable UNRIDDLE_ISA
/// names. Throws InputError if it names none.
InstructionSet bestInstructionSet();

}  // namespace unriddle
