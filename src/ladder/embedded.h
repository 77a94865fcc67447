// The texts that the build puts into the program; embed.cmake writes their definitions.

#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace unriddle::ladder {

/// SCOWL's words of one tier and length.
struct ScowlRun {
  std::uint8_t tier;
  std::uint8_t length;
  std::uint32_t words;
};

std::span<const ScowlRun> scowlRuns();
/// The words of all the runs, end to end.
std::string_view scowlLetters();
std::string_view scowlNotices();
std::string_view avoidedText();

}  // namespace unriddle::ladder
