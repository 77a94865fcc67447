#include "nonogram/inks.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <climits>
#include <string>
#include <utility>

#include "core/text.h"
#include "unriddle/nonogram/artwork.h"

namespace unriddle::nonogram {
namespace {

struct NamedRgb {
  std::string_view name;
  std::uint32_t rgb;
};

// A name may stand for several shades; the first is the one that it is read as.
constexpr auto kNamedRgbs = std::to_array<NamedRgb>({
    {"red", 0xFF0000},    {"green", 0x00A000}, {"blue", 0x0000FF},    {"yellow", 0xFFFF00},
    {"orange", 0xFFA500}, {"pink", 0xFFC0CB},  {"magenta", 0xFF00FF}, {"cyan", 0x00FFFF},
    {"black", 0x000000},  {"white", 0xFFFFFF}, {"brown", 0x8B4513},   {"purple", 0x800080},
    {"grey", 0x808080},   {"gray", 0x808080},  {"navy", 0x000080},    {"violet", 0xEE82EE},
    {"olive", 0x808000},  {"teal", 0x008080},  {"lime", 0x80FF00},    {"maroon", 0x800000},
    {"tan", 0xD2B48C},    {"gold", 0xFFD700},  {"silver", 0xC0C0C0},  {"beige", 0xF5F5DC},
    {"red", 0xD03030},    {"green", 0x40B050}, {"blue", 0x3070D0},    {"blue", 0x87CEEB},
    {"grey", 0x484848},   {"green", 0x206020}, {"yellow", 0xF0D840},  {"orange", 0xF07820},
});

constexpr std::string_view kSpareLetters = "abcdefghijklmnopqrstuvwyzABCDEFGHIJKLMNOPQRSTUVWYZx";

int rgbDistance(std::uint32_t first, std::uint32_t second) {
  int sum = 0;
  for (const int shift : {0, 8, 16}) {
    const int gap = static_cast<int>((first >> shift) & 0xff) - static_cast<int>((second >> shift) & 0xff);
    sum += gap * gap;
  }
  return sum;
}

/// These others stand for a blank, an open cell and the end of a row, or frame a picture.
bool canShowInk(char letter) {
  return letter > ' ' && letter <= '~' && std::string_view(".?/|[]").find(letter) == std::string_view::npos;
}

void assignLetters(Palette& palette, bool (*willDo)(char)) {
  std::string asked;
  for (const Ink& ink : palette) asked += willDo(ink.letter) ? ' ' : ink.letter;
  std::string taken;
  for (Ink& ink : std::span(palette).subspan(1)) {
    if (!willDo(ink.letter) || taken.find(ink.letter) != std::string::npos) ink.letter = 0;
    taken += ink.letter;
  }
  for (Ink& ink : std::span(palette).subspan(1)) {
    if (ink.letter != 0) continue;
    const Ink* pencil = pencilOf(ink.rgb);
    std::string wishes = lowerAscii({&asked[&ink - palette.data()], 1});
    wishes += ink.name == "black" ? "#k"
              : pencil != nullptr ? std::string{pencil->letter}
                                  : lowerAscii(ink.name.substr(0, 1));
    wishes += kSpareLetters;
    ink.letter = *std::find_if(wishes.begin(), wishes.end(), [&](char letter) {
      return willDo(letter) && taken.find(letter) == std::string::npos;
    });
    taken += ink.letter;
  }
}

bool isWord(std::string_view name) {
  return name.size() > 1 && name.size() <= 24 && std::all_of(name.begin(), name.end(), isLetter);
}

}  // namespace

const Palette& pencils() {
  // No pencil has l or o, which would read as a digit of its clue.
  static const Palette kPencils{
      {"white", '.', 0xFFFFFF},     {"black", 'k', 0x000000}, {"grey", 'e', 0x9A9A9A},
      {"brown", 'n', 0x8A5426},     {"red", 'r', 0xDD2A28},   {"orange", 'a', 0xF58A1F},
      {"yellow", 'y', 0xFFD92B},    {"green", 'g', 0x43A33A}, {"blue", 'b', 0x215CC4},
      {"purple", 'v', 0x8642AE},    {"pink", 'p', 0xF78FB8},  {"tan", 't', 0xE6BC8A},
      {"light blue", 's', 0x7CCBF2}};
  return kPencils;
}

const Ink* pencilOf(std::uint32_t rgb) {
  const auto pencil = std::ranges::find(pencils(), rgb, &Ink::rgb);
  return pencil == pencils().end() ? nullptr : &*pencil;
}

std::optional<std::uint32_t> rgbOf(std::string_view text) {
  const std::string name = lowerAscii(trim(text));
  for (const NamedRgb& named : kNamedRgbs) {
    if (named.name == name) return named.rgb;
  }
  std::string digits = name.substr(name.starts_with('#') ? 1 : 0);
  if (digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
  std::uint32_t rgb = 0;
  const char* end = digits.data() + digits.size();
  if (digits.size() != 6 || std::from_chars(digits.data(), end, rgb, 16).ptr != end) return std::nullopt;
  return rgb;
}

std::string_view nameOfRgb(std::uint32_t rgb) {
  if (const Ink* pencil = pencilOf(rgb)) return pencil->name;
  const auto closer = [rgb](const NamedRgb& first, const NamedRgb& second) {
    return rgbDistance(first.rgb, rgb) < rgbDistance(second.rgb, rgb);
  };
  return std::min_element(kNamedRgbs.begin(), kNamedRgbs.end(), closer)->name;
}

std::uint32_t spareRgb(char letter, const Palette& palette) {
  if (letter == '#' || letter == 'k') letter = 0;
  std::uint32_t best = 0;
  int widest = -1;
  for (const NamedRgb& named : kNamedRgbs) {
    int gap = INT_MAX;
    for (const Ink& ink : palette) gap = std::min(gap, rgbDistance(ink.rgb, named.rgb));
    if (gap > 0 && (letter == 0 ? named.rgb == 0 : named.name.front() == letter)) return named.rgb;
    if (gap > widest) best = named.rgb;
    widest = std::max(widest, gap);
  }
  return best;
}

void labelInks(Palette& palette) {
  for (Ink& ink : palette) {
    if (!isWord(ink.name)) ink.name = nameOfRgb(ink.rgb);
  }
  palette[kBlank].letter = '.';
  if (palette.size() == 2) palette[kFilled].letter = '#';
  assignLetters(palette, canShowInk);
  for (auto ink = palette.begin(); ink != palette.end(); ++ink) {
    const auto namesake = [&](const Ink& other) { return other.name == ink->name; };
    if (std::any_of(palette.begin(), ink, namesake)) ink->name += {'-', ink->letter};
  }
}

Palette withAsciiLetters(Palette palette) {
  assignLetters(palette, isLetter);
  return palette;
}

Palette withNonLetters(Palette palette) {
  if (std::ssize(palette) - 1 > kMostNonLetters) return withAsciiLetters(std::move(palette));
  assignLetters(palette, [](char letter) { return letter >= 'a' && letter <= 'z'; });
  return palette;
}

}  // namespace unriddle::nonogram
