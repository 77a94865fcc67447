#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace unriddle {

/// How hard a puzzle is for a person. Each puzzle's documentation says what the bands ask of a player.
enum class Band : std::uint8_t { Easy, Medium, Hard, Expert, Extreme };

inline constexpr std::array kBands{Band::Easy, Band::Medium, Band::Hard, Band::Expert, Band::Extreme};

constexpr std::string_view nameOf(Band band) {
  constexpr std::array<std::string_view, 5> kNames{"easy", "medium", "hard", "expert", "extreme"};
  return kNames[static_cast<std::size_t>(band)];
}

constexpr std::optional<Band> bandNamed(std::string_view name) {
  for (const Band band : kBands) {
    if (nameOf(band) == name) return band;
  }
  return std::nullopt;
}

}  // namespace unriddle
