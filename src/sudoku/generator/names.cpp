// The options of a request as people write them.

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "core/format.h"
#include "core/lines.h"
#include "core/text.h"
#include "unriddle/core/error.h"
#include "unriddle/sudoku/generate.h"

namespace unriddle::sudoku {
namespace {

/// Looks among a value's own names and then its other ones, ignoring case, spaces and hyphens.
template <class Value, std::size_t kNames, std::size_t kOthers>
std::optional<Value> valueNamed(std::string_view typed, const std::array<std::string_view, kNames>& names,
                                const std::array<std::pair<std::string_view, Value>, kOthers>& others) {
  const auto plain = [](std::string_view name) { return lowerAscii(join(splitWords(name, " \t-_"), "")); };
  for (std::size_t index = 0; index < kNames; ++index) {
    if (plain(names[index]) == plain(typed)) return static_cast<Value>(index);
  }
  for (const auto& [other, value] : others) {
    if (other == plain(typed)) return value;
  }
  return std::nullopt;
}

Variant variantNamed(std::string_view name) {
  using enum Variant;
  constexpr auto kOtherNames = std::to_array<std::pair<std::string_view, Variant>>({{"x", Diagonal},
                                                                                    {"hyper", Windoku},
                                                                                    {"irregular", Jigsaw},
                                                                                    {"oddeven", EvenOdd},
                                                                                    {"thermo", Thermometer}});
  if (const std::optional<Variant> variant = valueNamed(name, kVariantNames, kOtherNames)) return *variant;
  const std::vector<std::string> names(kVariantNames.begin(), kVariantNames.end());
  const std::optional<std::string> near = nearestName(name, names);
  throw InputError(format("--variant knows no {}; {}", inQuotes(name),
                          near ? format("did you mean {}?", *near) : "choose " + listed(names, "or")));
}

}  // namespace

std::optional<Symmetry> symmetryNamed(std::string_view name) {
  using enum Symmetry;
  constexpr auto kOtherNames =
      std::to_array<std::pair<std::string_view, Symmetry>>({{"rotational", Rotate180},
                                                            {"central", Rotate180},
                                                            {"180", Rotate180},
                                                            {"90", Rotate90},
                                                            {"dihedral", Full}});
  return valueNamed(name, kSymmetryNames, kOtherNames);
}

std::vector<Variant> variantsNamed(std::string_view names) {
  std::vector<Variant> variants;
  for (const std::string_view name : split(names, ',')) variants.push_back(variantNamed(trim(name)));
  return variants;
}

GivensRange givensNamed(std::string_view text) {
  const auto numberIn = [&](std::string_view part) {
    constexpr int kLargest = 1'000'000;
    const std::optional<std::int64_t> number = parseInteger(trim(part));
    if (!number || *number < 0 || *number > kLargest)
      throw InputError(
          format("--givens takes a number or a range, such as 24 or 22..26, not {}", inQuotes(text)));
    return static_cast<int>(*number);
  };
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos) return {numberIn(text), numberIn(text)};
  return {numberIn(text.substr(0, dots)), numberIn(text.substr(dots + 2))};
}

std::vector<bool> patternFrom(std::string_view text) {
  constexpr std::string_view kGivenMarks = "xX*#oO123456789ABCDEFGHIJKLMNP";
  constexpr std::string_view kEmptyMarks = ".0_-";
  constexpr std::string_view kSpacing = " \t\r|,/";
  std::vector<bool> pattern;
  for (const auto [line, number] : EachLine(text)) {
    // A rule between bands is "---+---", or "-------" in a picture whose empty cells have another mark.
    const bool isRule =
        trim(line, " \t\r-+|=*").empty() && line.find("--") != std::string_view::npos &&
        (line.find('+') != std::string_view::npos || text.find_first_of(".0_") != std::string_view::npos);
    if (isRule) continue;
    for (std::size_t place = 0; place < line.size(); ++place) {
      if (kSpacing.find(line[place]) != std::string_view::npos) continue;
      const bool given = kGivenMarks.find(line[place]) != std::string_view::npos;
      if (!given && kEmptyMarks.find(line[place]) == std::string_view::npos) {
        throw InputError(format("--pattern cannot read {}; write x for a given and . for an empty cell",
                                inQuotes(line.substr(place))),
                         number);
      }
      pattern.push_back(given);
    }
  }
  if (pattern.empty())
    throw InputError("--pattern has no cells; write x for a given and . for an empty cell");
  return pattern;
}

}  // namespace unriddle::sudoku
