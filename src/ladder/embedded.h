// The texts that the build puts into the program; embed.cmake writes their definitions.

#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace unriddle::ladder {

struct TierText {
  std::uint8_t tier;
  std::string_view words;  ///< Each ends with a line break.
};

/// Commonest first.
extern const std::array<TierText, 7> kScowlTiers;
extern const std::string_view kScowlNotices;
extern const std::string_view kAvoidedText;

}  // namespace unriddle::ladder
