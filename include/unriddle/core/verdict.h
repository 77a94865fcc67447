#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace unriddle {

/// What a search proved. `Found` is for searches that do not ask about uniqueness.
enum class Verdict : std::uint8_t { Unique, Multiple, None, Timeout, Found };

constexpr std::string_view nameOf(Verdict verdict) {
  constexpr std::array<std::string_view, 5> kNames{"unique", "multiple", "none", "timeout", "found"};
  return kNames[static_cast<std::size_t>(verdict)];
}

}  // namespace unriddle
