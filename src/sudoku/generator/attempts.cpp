#include "sudoku/generator/attempts.h"

#include <algorithm>

#include "sudoku/generator/fill.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku {
namespace {

using techniques::Ceiling;
using techniques::Engine;
using techniques::Keep;

void refuseImpossibleShape(Shape shape) {
  if (shape.boxRows < 2 || shape.boxColumns < 2 || shape.boxRows > kMaxSize / shape.boxColumns) {
    throw InputError(
        format("boxes of {}x{} make no Sudoku; each side must be at least 2, and the grid at most {}x{}",
               shape.boxRows, shape.boxColumns, kMaxSize, kMaxSize));
  }
}

void refuseImpossibleTechnique(Technique technique, std::optional<Band> band,
                               const techniques::Layout& layout) {
  if (technique == Technique::Trial)
    throw InputError("trial is not a technique for people; ask for the band extreme");
  if (!appliesTo(technique, layout) || technique > gradingCeiling(layout).technique) {
    throw InputError(
        format("{} is graded only on grids up to 10x10; choose a smaller size or another technique",
               nameOf(technique)));
  }
  if (technique == Technique::DirectClaiming && layout.shape() == Shape{}) {
    throw InputError(
        "no 9x9 needs direct-claiming, as direct-pointing or a single always does the same; ask for "
        "claiming");
  }
  const Band lowest = bandOf(lowestRatingOf(technique));
  if (band && *band < lowest) {
    throw InputError(
        format("a puzzle that needs {} is at least {}, so it cannot be {}; ask for a harder band or for none",
               nameOf(technique), nameOf(lowest), nameOf(*band)));
  }
}

void refuseImpossible(const GenerateOptions& options, const techniques::Layout& layout) {
  if (options.technique) refuseImpossibleTechnique(*options.technique, options.band, layout);
  const bool beyondSingles = options.band > Band::Easy || options.technique > Technique::HiddenSingle;
  if (layout.size() == kMinSize && beyondSingles) {
    throw InputError(
        "every 4x4 Sudoku falls to hidden singles, so all are easy; ask for easy or for a larger size");
  }
}

/// A sparse grid is slow going even when every step is simple, so the lower bands keep more givens.
int fewestGivensFor(std::optional<Band> band, Shape shape) {
  if (band == Band::Easy) return shape.cellCount() * 4 / 9;
  return band == Band::Medium ? shape.cellCount() * 3 / 8 : 0;
}

}  // namespace

Attempts::Attempts(const GenerateOptions& options) : options_(&options), band_(options.band) {
  refuseImpossibleShape(options.shape);
  layout_ = techniques::Layout::of(options.shape);
  refuseImpossible(options, *layout_);
  orbits_ = orbitsOf(options.shape, options.symmetry);
  if (!band_ && options.technique == Technique::FullHouse) band_ = Band::Easy;
  if (!options.minimal) fewestGivens_ = fewestGivensFor(band_, options.shape);
  ceiling_ = gradingCeiling(*layout_);
  if (band_) {
    ceiling_.rating = highestRatingOf(*band_);
  } else if (options.technique) {
    ceiling_.technique = *options.technique;
  }
}

std::optional<std::vector<Generated>> Attempts::run(std::uint64_t first, int count, BatchSolver& solver,
                                                    const Context& context) const {
  std::vector<Pit> pits;
  pits.reserve(count);
  for (int index = 0; index < count; ++index) pits.push_back(start(first + index));
  if (options_->shape == Shape{}) {
    digTogether(pits, fewestGivens_, solver);
  } else {
    for (Pit& pit : pits) digAlone(pit, context);
  }
  std::vector<Generated> made;
  for (Pit& pit : pits) {
    if (options_->minimal && options_->symmetry != Symmetry::None && !isMinimal(pit, context)) continue;
    std::optional<Grade> grade;
    if (band_ || options_->technique || options_->graded) {
      Engine engine({*layout_, pit.puzzle.cells}, Keep::BestMove, context);
      engine.finish(ceiling_);
      grade = engine.grade();
      if (!isWanted(*grade)) continue;
    }
    made.push_back({std::move(pit.puzzle), std::move(pit.solution), std::move(grade)});
  }
  if (context.stopped()) return std::nullopt;
  return made;
}

Pit Attempts::start(std::uint64_t number) const {
  Random random = Random::forItem(options_->seed, number);
  const Grid solution = randomSolution(layout_->houses(), random);
  Pit pit{solution, solution, {}};
  pit.order.reserve(orbits_.size());
  for (const Orbit& orbit : orbits_) pit.order.push_back(&orbit);
  random.shuffle(pit.order);
  return pit;
}

void Attempts::digAlone(Pit& pit, const Context& context) const {
  if (!layout_->isSmall()) {
    digLarge(pit, context);
    return;
  }
  for (const Orbit* orbit : pit.order) {
    if (pit.puzzle.filledCount() > fewestGivens_) digOrbit(pit, *orbit, layout_->houses(), context);
  }
}

/// A large grid that is dug to the end takes long to check and is nearly always extreme. So logic digs
/// first, and the search goes on only for a minimal puzzle, or until the puzzle is hard enough.
void Attempts::digLarge(Pit& pit, const Context& context) const {
  const Ceiling withoutChains{ceiling_.rating, std::min(ceiling_.technique, Technique::HiddenQuad)};
  digByLogic(pit, fewestGivens_, *layout_, withoutChains, context);
  const bool needsChains = band_ >= Band::Expert || options_->technique > Technique::HiddenQuad;
  if (!needsChains && !options_->minimal) return;
  const Ceiling tooEasy =
      band_ == Band::Extreme ? Ceiling{.rating = highestRatingOf(Band::Expert)} : withoutChains;
  for (const Orbit* orbit : pit.order) {
    if (context.stopped()) return;
    if (!digOrbit(pit, *orbit, layout_->houses(), context) || options_->minimal) continue;
    if (!Engine({*layout_, pit.puzzle.cells}, Keep::BestMove, context).finish(tooEasy)) return;
  }
}

/// Symmetric digging takes away whole orbits, so a single given may still be spare.
bool Attempts::isMinimal(Pit& pit, const Context& context) const {
  for (const int cell : layout_->cells()) {
    if (digOrbit(pit, {cell}, layout_->houses(), context)) return false;
  }
  return true;
}

bool Attempts::isWanted(const Grade& grade) const {
  if (band_ && grade.band() != band_) return false;
  if (!options_->technique) return true;
  const auto isAskedFor = [&](TechniqueUse use) { return use.technique == options_->technique; };
  return (band_ || !grade.atLeast) &&
         std::any_of(grade.techniques.begin(), grade.techniques.end(), isAskedFor);
}

}  // namespace unriddle::sudoku
