#include "sudoku/generator/target.h"

#include <algorithm>
#include <utility>

namespace unriddle::sudoku {
namespace {

/// Too easy if the engine fills the grid, and too hard if not.
Assessment walk(const techniques::Layout& layout, const Grid& givens, techniques::Ceiling ceiling,
                HintStyle style, const Context& context) {
  techniques::Engine engine({layout, givens.cells}, techniques::Keep::BestMove, context, style);
  if (engine.finish(ceiling)) return {Fit::TooEasy, engine.grade()};
  Assessment assessment{Fit::TooHard, engine.grade()};
  for (const int cell : layout.cells()) {
    if (engine.position().candidates(cell) != 0) assessment.open.push_back(cell);
  }
  return assessment;
}

}  // namespace

Target::Target(const GenerateOptions& options) : technique(options.technique) {
  std::optional<Band> band = options.band;
  // No puzzle gets by with these alone.
  if (!band && (technique == Technique::FullHouse || technique == Technique::LastInCage)) band = Band::Easy;
  if (band) {
    most = highestRatingOf(*band);
    if (band != Band::Easy) least = highestRatingOf(kBands[static_cast<std::size_t>(*band) - 1]) + 1;
  }
  least = std::max(least, options.minRating.value_or(0));
  most = std::min(most, options.maxRating.value_or(kNoLimit));
  isRated = band || options.minRating || options.maxRating;
}

std::optional<Band> Target::topBand() const {
  if (most == kNoLimit && bandOf(least) != Band::Extreme) return std::nullopt;
  return bandOf(most);
}

Rating Target::lowestWanted() const { return std::max(least, technique ? lowestRatingOf(*technique) : 0); }

techniques::Ceiling Target::ceilingOn(const techniques::Layout& layout) const {
  techniques::Ceiling ceiling = gradingCeiling(layout);
  ceiling.rating = most;
  if (technique && !isRated) ceiling.technique = *technique;
  return ceiling;
}

bool Target::acceptsRating(const Grade& grade) const {
  if (grade.rating < least || grade.rating > most) return false;
  return !grade.atLeast || (most == kNoLimit && (isRated || !technique));
}

bool Target::acceptsTechniques(const Grade& grade) const {
  const auto isAskedFor = [&](TechniqueUse use) { return use.technique == technique; };
  return !technique || std::any_of(grade.techniques.begin(), grade.techniques.end(), isAskedFor);
}

Assessment Target::assess(const techniques::Layout& layout, const Grid& givens,
                          const Context& context) const {
  if (technique && techniques::isPopularOnly(*technique)) return assessPopularly(layout, givens, context);
  Assessment assessment = walk(layout, givens, ceilingOn(layout), HintStyle::Explainer, context);
  if (acceptsRating(*assessment.grade) && acceptsTechniques(*assessment.grade)) assessment.fit = Fit::Right;
  return assessment;
}

/// The rating is that of the scale, which does not know the pattern. The techniques are the popular style's.
Assessment Target::assessPopularly(const techniques::Layout& layout, const Grid& givens,
                                   const Context& context) const {
  techniques::Ceiling onScale = gradingCeiling(layout);
  onScale.rating = most;
  const auto rate = [&] { return walk(layout, givens, onScale, HintStyle::Explainer, context); };
  Assessment rated;
  if (isRated) {
    rated = rate();
    if (!acceptsRating(*rated.grade)) return rated;
  }
  const techniques::Ceiling ceiling{.technique = isRated ? Technique::Trial : *technique};
  Assessment popular = walk(layout, givens, ceiling, HintStyle::Popular, context);
  if ((!isRated && popular.fit == Fit::TooHard) || !acceptsTechniques(*popular.grade)) return popular;
  if (!isRated) rated = rate();
  rated.fit = Fit::Right;
  rated.grade->techniques = std::move(popular.grade->techniques);
  return rated;
}

}  // namespace unriddle::sudoku
