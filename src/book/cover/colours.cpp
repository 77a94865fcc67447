#include <algorithm>
#include <charconv>
#include <cmath>

#include "book/cover/parts.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle::book {
namespace {

constexpr std::array<std::pair<std::string_view, scene::Rgb>, 11> kNamedColours{{{"blue", 0x1259c3},
                                                                                 {"navy", 0x14275e},
                                                                                 {"sky", 0x1aa3e8},
                                                                                 {"teal", 0x00838c},
                                                                                 {"green", 0x15873d},
                                                                                 {"yellow", 0xffd21f},
                                                                                 {"orange", 0xef6410},
                                                                                 {"red", 0xd21f2b},
                                                                                 {"pink", 0xdb2777},
                                                                                 {"purple", 0x5f2bb0},
                                                                                 {"black", 0x1b1c22}}};

}  // namespace

scene::Rgb colourNamed(std::string_view name) {
  std::vector<std::string> names;
  for (const auto& [known, colour] : kNamedColours) {
    if (known == lowerAscii(name)) return colour;
    names.emplace_back(known);
  }
  scene::Rgb colour = 0;
  const char* end = name.data() + name.size();
  if (name.size() == 7 && name.front() == '#' && std::from_chars(name.data() + 1, end, colour, 16).ptr == end)
    return colour;
  throw InputError(
      format("{} is no colour; write it as in #1259c3, or choose {}", inQuotes(name), listed(names, "or")));
}

scene::Rgb mixed(scene::Rgb one, scene::Rgb other, double share) {
  const auto channel = [&](int shift) {
    return static_cast<scene::Rgb>(std::lround(std::lerp(one >> shift & 0xff, other >> shift & 0xff, share)))
           << shift;
  };
  return channel(16) | channel(8) | channel(0);
}

scene::Rgb brightColour(std::size_t index) {
  constexpr std::array<scene::Rgb, 6> kBright{0xf0383f, 0x1f8fef, 0xff8a14, 0x22b052, 0xa150e6, 0xffc814};
  return kBright.at(index % kBright.size());
}

CoverColours coloursOf(const CoverDesign& design, Look look) {
  constexpr std::array<std::string_view, kLooks.size()> kUsual{"blue", "purple", "teal", "sky"};
  const scene::Rgb main = design.colour.value_or(colourNamed(kUsual.at(static_cast<std::size_t>(look))));
  const bool isLight = scene::inkOn(main) == scene::kBlack;
  return {main, mixed(main, 0x080a1c, isLight ? 0.88 : 0.62),
          design.accent.value_or(colourNamed(isLight ? "red" : "yellow"))};
}

}  // namespace unriddle::book
