// The attempts at classic puzzles.

#include "sudoku/generator/attempts.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "sudoku/generator/dig.h"
#include "sudoku/generator/fill.h"
#include "sudoku/generator/neighbours.h"

namespace unriddle::sudoku {
namespace {

using techniques::Ceiling;
using techniques::Engine;
using techniques::Keep;

/// A sparse grid is slow going even when every step is simple, so the lower bands keep more givens.
int fewestGivensFor(const Request& request) {
  const std::optional<Band> band = request.options->minimal ? std::nullopt : request.target.topBand();
  if (band == Band::Easy) return request.cellCount * 4 / 9;
  return band == Band::Medium ? request.cellCount * 3 / 8 : 0;
}

class DiggingAttempts final : public Attempts {
 public:
  explicit DiggingAttempts(const Request& request)
      : request_(&request),
        options_(request.options),
        layout_(techniques::Layout::of(options_->shape)),
        fewestGivens_(fewestGivensFor(request)),
        referee_(request.blank) {}

  std::vector<Generated> run(std::uint64_t first, int count, const Context& context) override {
    std::vector<Digging> diggings;
    diggings.reserve(count);
    for (int index = 0; index < count; ++index) diggings.push_back(start(first + index));
    if (options_->shape == Shape{}) {
      digTogether(diggings, fewestGivens_, solver_);
    } else {
      for (Digging& digging : diggings) digAlone(digging, context);
    }
    std::vector<Generated> made;
    for (Digging& digging : diggings) {
      if (context.cancelled()) break;
      if (options_->minimal && options_->symmetry != Symmetry::None && !isMinimal(digging, context)) continue;
      Assessment assessment;
      if (!request_->target.isOpen() || options_->graded)
        assessment = request_->target.assess(*layout_, digging.puzzle, context);
      if (assessment.fit == Fit::Right)
        made.push_back({std::move(digging.puzzle), std::move(digging.solution), std::move(assessment.grade)});
    }
    return made;
  }

 private:
  Digging start(std::uint64_t number) const {
    Random random = Random::forItem(request_->seed, number);
    const Grid solution = randomSolution(layout_->houses(), random);
    Digging digging{solution, solution, {}};
    digging.order.reserve(request_->orbits.size());
    for (const Orbit& orbit : request_->orbits) digging.order.push_back(&orbit);
    random.shuffle(digging.order);
    return digging;
  }

  /// Takes the orbit away if the solution stays unique, and says whether it did.
  bool digOrbit(Digging& digging, const Orbit& orbit, const Context& context) {
    if (digging.puzzle.cells[orbit.front()] == 0) return false;
    digging.clear(orbit);
    if (referee_.staysUnique(digging.puzzle, orbit, digging.solution, context)) return true;
    digging.restore(orbit);
    return false;
  }

  void digAlone(Digging& digging, const Context& context) {
    if (!layout_->isSmall()) return digLarge(digging, context);
    for (const Orbit* orbit : digging.order) {
      if (digging.puzzle.filledCount() > fewestGivens_) digOrbit(digging, *orbit, context);
    }
  }

  /// A large grid that is dug to the end takes long to check and is nearly always extreme. So logic digs
  /// first, and the search goes on only for a minimal puzzle, or until the puzzle is hard enough.
  void digLarge(Digging& digging, const Context& context) {
    const Target& target = request_->target;
    const Ceiling ceiling = target.ceilingOn(*layout_);
    const Ceiling withoutChains{ceiling.rating, std::min(ceiling.technique, Technique::HiddenQuad)};
    digByLogic(digging, fewestGivens_, *layout_, withoutChains, context);
    const bool needsChains = bandOf(target.least) >= Band::Expert || target.technique > Technique::HiddenQuad;
    if (!needsChains && !options_->minimal) return;
    const bool needsLongChains = target.least > lowestRatingOf(Technique::XCycle);
    const Ceiling tooEasy = needsLongChains ? Ceiling{.rating = target.least - 1} : withoutChains;
    for (const Orbit* orbit : digging.order) {
      if (context.stopped()) return;
      if (!digOrbit(digging, *orbit, context) || options_->minimal) continue;
      if (!Engine({*layout_, digging.puzzle.cells}, Keep::BestMove, context).finish(tooEasy)) return;
    }
  }

  /// Symmetric digging takes away whole orbits, so a single given may still be spare.
  bool isMinimal(Digging& digging, const Context& context) {
    for (const int cell : layout_->cells()) {
      if (digOrbit(digging, {cell}, context)) return false;
    }
    return true;
  }

  const Request* request_;
  const GenerateOptions* options_;
  std::shared_ptr<const techniques::Layout> layout_;
  int fewestGivens_;
  BatchSolver solver_;
  Referee referee_;
};

class SearchingAttempts final : public Attempts {
 public:
  explicit SearchingAttempts(const Request& request)
      : request_(&request), houses_(request.options->shape), referee_(request.blank) {}

  std::vector<Generated> run(std::uint64_t first, int count, const Context& context) override {
    std::vector<Generated> made;
    for (int index = 0; index < count; ++index) {
      Random random = Random::forItem(request_->seed, first + index);
      const Grid grid = randomSolution(houses_, random);
      std::optional<Generated> puzzle = searchNeighbours({*request_, referee_, random, context}, grid,
                                                         fewestGivensFor(*request_), SolutionIs::Free);
      if (puzzle) made.push_back(std::move(*puzzle));
    }
    return made;
  }

 private:
  const Request* request_;
  Houses houses_;
  Referee referee_;
};

}  // namespace

std::unique_ptr<Attempts> diggingAttempts(const Request& request) {
  return std::make_unique<DiggingAttempts>(request);
}

std::unique_ptr<Attempts> searchingAttempts(const Request& request) {
  return std::make_unique<SearchingAttempts>(request);
}

}  // namespace unriddle::sudoku
