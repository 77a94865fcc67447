// The colours of every drawing. Those that tell things apart are Okabe and Ito's set for colour-blind
// readers, ordered so that neighbours also differ in grey; drawings add a letter or a dash, and never rely on
// colour alone.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace unriddle::scene {

/// 0xRRGGBB
using Rgb = std::uint32_t;

inline constexpr Rgb kBlack = 0x000000;
inline constexpr Rgb kWhite = 0xffffff;
inline constexpr Rgb kDarkGrey = 0x555555;
inline constexpr Rgb kMidGrey = 0x999999;
inline constexpr Rgb kLightGrey = 0xe0e0e0;  ///< a 12% tint; printers lose those under 10%

inline constexpr Rgb kBlue = 0x0072b2;
inline constexpr Rgb kOrange = 0xe69f00;
inline constexpr Rgb kGreen = 0x009e73;
inline constexpr Rgb kRed = 0xd55e00;
inline constexpr Rgb kSky = 0x56b4e9;
inline constexpr Rgb kPurple = 0xcc79a7;

/// The colour for the series of this index.
constexpr Rgb seriesColour(std::size_t index) {
  constexpr std::array kSeries{kBlue, kOrange, kGreen, kSky, kRed, kPurple};
  return kSeries[index % kSeries.size()];
}

/// How light it prints in grey, from 0 to 1.
constexpr double lightnessOf(Rgb colour) {
  return (0.299 * (colour >> 16) + 0.587 * ((colour >> 8) & 0xff) + 0.114 * (colour & 0xff)) / 255;
}

/// Black or white, whichever reads better on it.
constexpr Rgb inkOn(Rgb background) { return lightnessOf(background) > 0.55 ? kBlack : kWhite; }

/// The colour at `strength` on white paper. It is opaque, as printers want.
constexpr Rgb tint(Rgb colour, double strength) {
  const auto channel = [&](int shift) {
    return static_cast<Rgb>(255 - strength * (255 - ((colour >> shift) & 0xff))) << shift;
  };
  return channel(16) | channel(8) | channel(0);
}

}  // namespace unriddle::scene
