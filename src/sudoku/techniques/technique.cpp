#include "unriddle/sudoku/technique.h"

#include <array>
#include <limits>
#include <string>

#include "core/text.h"

namespace unriddle::sudoku {
namespace {

struct TechniqueFacts {
  std::string_view name;
  std::string_view title;
  Rating lowest;
};

/// In the order of the enumeration.
constexpr auto kTechniqueFacts = std::to_array<TechniqueFacts>({
    {"full-house", "full house", 10},
    {"hidden-single", "hidden single", 12},
    {"direct-pointing", "direct pointing", 17},
    {"direct-claiming", "direct claiming", 19},
    {"direct-hidden-pair", "direct hidden pair", 20},
    {"naked-single", "naked single", 23},
    {"direct-hidden-triple", "direct hidden triple", 25},
    {"pointing", "pointing", 26},
    {"claiming", "claiming", 28},
    {"naked-pair", "naked pair", 30},
    {"x-wing", "X-wing", 32},
    {"hidden-pair", "hidden pair", 34},
    {"naked-triple", "naked triple", 36},
    {"swordfish", "swordfish", 38},
    {"hidden-triple", "hidden triple", 40},
    {"skyscraper", "skyscraper", 40},
    {"two-string-kite", "two-string kite", 41},
    {"turbot-fish", "turbot fish", 42},
    {"grouped-turbot-fish", "grouped turbot fish", 43},
    {"xy-wing", "XY-wing", 42},
    {"xyz-wing", "XYZ-wing", 44},
    {"unique-rectangle", "unique rectangle", 45},
    {"unique-loop", "unique loop", 46},
    {"naked-quad", "naked quad", 50},
    {"jellyfish", "jellyfish", 52},
    {"hidden-quad", "hidden quad", 54},
    {"three-strong-links", "three strong links", 54},
    {"wxyz-wing", "WXYZ-wing", 55},
    {"bug", "BUG", 56},
    {"vwxyz-wing", "VWXYZ-wing", 62},
    {"aligned-pair", "aligned pair", 62},
    {"x-cycle", "X-cycle", 65},
    {"y-cycle", "Y-cycle", 65},
    {"x-chain", "X-chain", 66},
    {"mixed-cycle", "mixed cycle", 70},
    {"mixed-chain", "mixed chain", 70},
    {"aligned-triple", "aligned triple", 75},
    {"nishio", "Nishio", 75},
    {"cell-forcing-chain", "cell forcing chain", 80},
    {"region-forcing-chain", "region forcing chain", 80},
    {"dynamic-chain", "dynamic chain", 85},
    {"dynamic-chain-plus", "dynamic chain plus", 90},
    {"trial", "trial", 95},
    {"finned-x-wing", "finned X-wing", 42},
    {"sashimi-x-wing", "sashimi X-wing", 43},
    {"empty-rectangle", "empty rectangle", 43},
    {"w-wing", "W-wing", 44},
    {"simple-colouring", "simple colouring", 44},
    {"finned-swordfish", "finned swordfish", 54},
    {"sashimi-swordfish", "sashimi swordfish", 54},
    {"finned-jellyfish", "finned jellyfish", 54},
    {"sashimi-jellyfish", "sashimi jellyfish", 54},
    {"als-xz", "ALS-XZ", 62},
    {"last-in-cage", "last in cage", 12},
    {"cage-combination", "cage combination", 15},
    {"rule-of-45", "rule of 45", 15},
    {"cage-pointing", "cage pointing", 26},
    {"cage-claiming", "cage claiming", 32},
    {"killer-pair", "killer pair", 36},
    {"cage-conflict", "cage conflict", 38},
    {"law-of-leftovers", "law of leftovers", 32},
    {"common-peers", "common peers", 30},
    {"direct-rule", "direct rule", 15},
    {"rule", "rule", 24},
    {"rule-pointing", "rule pointing", 32},
    {"rule-claiming", "rule claiming", 32},
    {"rule-combination", "rule combination", 36},
    {"rule-chain", "rule chain", 70},
});
static_assert(kTechniqueFacts.size() == static_cast<std::size_t>(Technique::RuleChain) + 1);

constexpr std::array<Rating, kBands.size()> kTopOfBand{15, 28, 44, 74, std::numeric_limits<Rating>::max()};

const TechniqueFacts& factsOf(Technique technique) {
  return kTechniqueFacts[static_cast<std::size_t>(technique)];
}

std::string withoutSeparators(std::string_view name) { return lowerAscii(join(splitWords(name, " -_"), "")); }

}  // namespace

std::vector<Technique> allTechniques() {
  std::vector<Technique> all;
  all.reserve(kTechniqueFacts.size());
  for (std::size_t index = 0; index < kTechniqueFacts.size(); ++index)
    all.push_back(static_cast<Technique>(index));
  return all;
}

std::string_view nameOf(Technique technique) { return factsOf(technique).name; }
std::string_view titleOf(Technique technique) { return factsOf(technique).title; }
Rating lowestRatingOf(Technique technique) { return factsOf(technique).lowest; }

std::optional<Technique> techniqueNamed(std::string_view name) {
  for (const Technique technique : allTechniques()) {
    if (withoutSeparators(nameOf(technique)) == withoutSeparators(name)) return technique;
  }
  return std::nullopt;
}

Band bandOf(Rating rating) {
  for (const Band band : kBands) {
    if (rating <= highestRatingOf(band)) return band;
  }
  return Band::Extreme;
}

Rating highestRatingOf(Band band) { return kTopOfBand[static_cast<std::size_t>(band)]; }

}  // namespace unriddle::sudoku
