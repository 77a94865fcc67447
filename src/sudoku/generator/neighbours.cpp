// The Metropolis algorithm on the number of solutions, inside an iterated local search on the grade.
//
// A neighbour has one given changed or moved, so it has as many givens. The inner search takes a neighbour
// with fewer solutions always, and one with k times as many with probability 1/k^3, until just one is left.
// That makes a pattern unique, and mends a puzzle that has lost a given which it needed.
//
// The outer search lets the inner one find the next unique puzzle, and goes on from there unless that is
// further from the grade asked for. Neighbours share most of their solving path, so a hard puzzle has hard
// neighbours.

#include "sudoku/generator/neighbours.h"

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <utility>
#include <vector>

#include "sudoku/generator/fill.h"

namespace unriddle::sudoku {
namespace {

/// Counting further would cost more than it tells.
constexpr std::uint64_t kMostCounted = 20'000;
/// Neighbours tried with no new low in the number of solutions, and puzzles graded with none in the distance.
constexpr int kInnerPatience = 20'000;
constexpr int kOuterPatience = 400;

class NeighbourSearch {
 public:
  NeighbourSearch(const Workbench& bench, int floor, SolutionIs solution)
      : bench_(&bench),
        request_(&bench.request),
        random_(&bench.random),
        floor_(floor),
        solution_(solution) {}

  std::optional<Generated> run(const Grid& grid) {
    Draft draft(*bench_, grid);
    if (wantsFullAndHard()) return pad(draft);
    if (!(hasPattern() ? fitPattern(draft) : fitNumber(draft))) return std::nullopt;
    Assessment assessment = draft.assess();
    int distance = distanceOf(draft, assessment);
    for (int left = kOuterPatience, nearest = distance; distance > 0; --left) {
      if (left == 0 || bench_->context.stopped()) return std::nullopt;
      Draft next = draft;
      if (!step(next, assessment)) return std::nullopt;
      Assessment nextAssessment = next.assess();
      const int nextDistance = distanceOf(next, nextAssessment);
      // Now and then a step back, to leave a dead end.
      constexpr int kStepsBackOneIn = 16;
      if (nextDistance > distance + (random_->below(kStepsBackOneIn) == 0 ? 1 : 0)) continue;
      draft = std::move(next);
      assessment = std::move(nextAssessment);
      distance = nextDistance;
      if (distance < nearest) left = kOuterPatience;
      nearest = std::min(nearest, distance);
    }
    return draft.finish(std::move(assessment));
  }

 private:
  bool hasPattern() const { return !request_->options->pattern.empty(); }

  bool wantsFullAndHard() const {
    return !hasPattern() && !request_->options->minimal && 2 * request_->givens.least > request_->cellCount &&
           bandOf(request_->target.least) > Band::Medium;
  }

  /// Nearly every puzzle that is half full is simple, and so are its neighbours. So this one is dug to the
  /// end, and then gets back those givens that leave its grade alone.
  std::optional<Generated> pad(Draft& draft) {
    const std::vector<const Orbit*> orbits = draft.shuffledOrbits();
    for (const Orbit* orbit : orbits) {
      draft.clear(*orbit);
      if (!bench_->referee.staysUnique(draft.givens, *orbit, draft.solution, bench_->context))
        draft.restore(*orbit);
    }
    if (draft.assess().fit != Fit::Right) return std::nullopt;
    for (const Orbit* orbit : orbits) {
      if (draft.holds(*orbit) || draft.givenCount() + std::ssize(*orbit) > request_->givens.most) continue;
      draft.restore(*orbit);
      Assessment assessment = draft.assess();
      if (assessment.fit != Fit::Right) {
        draft.clear(*orbit);
      } else if (draft.givenCount() >= request_->givens.least) {
        return draft.finish(std::move(assessment));
      }
    }
    return std::nullopt;
  }

  bool fitPattern(Draft& draft) {
    for (const Orbit& orbit : request_->orbits) {
      if (!request_->options->pattern[orbit.front()]) draft.clear(orbit);
    }
    std::uint64_t solutions = count(draft.givens, kMostCounted);
    if (solutions > 1 && solution_ == SolutionIs::Fixed) return false;
    while (solutions == kMostCounted && !bench_->context.stopped()) {
      if (!tighten(draft)) return false;
      solutions = count(draft.givens, kMostCounted);
    }
    return solutions == 1 || anneal(draft, solutions);
  }

  bool fitNumber(Draft& draft) {
    draft.digDownTo(floor_);
    while (draft.givenCount() > request_->givens.most) {
      // The orbit that is least missed goes.
      std::uint64_t fewest = kMostCounted;
      const Orbit* chosen = nullptr;
      for (const Orbit* orbit : draft.shuffledOrbits()) {
        if (!draft.maySpare(*orbit)) continue;
        draft.clear(*orbit);
        const std::uint64_t solutions = count(draft.givens, fewest);
        draft.restore(*orbit);
        if (solutions < fewest) chosen = orbit;
        fewest = solutions;
      }
      if (chosen == nullptr) return false;
      draft.clear(*chosen);
      if (fewest > 1 && !anneal(draft, fewest)) return false;
    }
    return true;
  }

  /// To another unique puzzle, with a given more or some fewer if that leads the right way.
  bool step(Draft& draft, const Assessment& assessment) {
    const bool minimal = request_->options->minimal;
    if (assessment.fit == Fit::TooHard && !minimal && random_->below(2) == 0 && draft.ease(assessment.open))
      return true;
    if (!anneal(draft, 1)) return false;
    if (draft.givenCount() > request_->givens.least && (minimal || assessment.fit == Fit::TooEasy))
      draft.digDownTo(minimal || draft.givenCount() <= floor_ ? 0 : floor_);
    return true;
  }

  /// 0 for a puzzle that meets the request.
  int distanceOf(const Draft& draft, const Assessment& assessment) const {
    const Target& target = request_->target;
    int distance = request_->options->minimal ? draft.spareGivens() : 0;
    if (assessment.fit == Fit::TooEasy) {
      distance += std::max(1, target.lowestWanted() - assessment.grade->rating);
    } else if (assessment.fit == Fit::TooHard) {
      // Only on the way to a simple puzzle is it progress to get stuck later.
      distance += bandOf(target.most) <= Band::Medium ? 1 + static_cast<int>(assessment.open.size()) / 2 : 1;
    }
    return distance;
  }

  /// Leaves the draft unique and changed, or returns false.
  bool anneal(Draft& draft, std::uint64_t solutions) {
    if (hasPattern() && solution_ == SolutionIs::Fixed) return false;
    Pacer pacer(bench_->context, 16);
    Grid next;
    std::uint64_t fewest = solutions;
    for (int left = kInnerPatience; left > 0 && !pacer.stopped(); --left) {
      next = draft.givens;
      if (!propose(next, draft.solution)) continue;
      // The largest of three fractions is below 1/k with probability 1/k^3.
      const double largest = std::max({random_->fraction(), random_->fraction(), random_->fraction(), 1e-3});
      const auto allowed =
          std::min(kMostCounted, static_cast<std::uint64_t>(static_cast<double>(solutions) / largest));
      const std::uint64_t found = count(next, allowed + 1);
      if (found == 0 || found > allowed) continue;
      std::swap(draft.givens, next);
      solutions = found;
      if (solutions < fewest) left = kInnerPatience;
      fewest = std::min(fewest, solutions);
      if (solutions > 1) continue;
      std::optional<Grid> solution = bench_->referee.solutionOf(draft.givens, bench_->context);
      if (solution) draft.solution = std::move(*solution);
      return solution.has_value();
    }
    return false;
  }

  /// Where the solutions are too many to count, fewer candidates stand in for fewer solutions.
  bool tighten(Draft& draft) {
    constexpr int kSteps = 300;
    const auto candidateCount = [&](const Grid& givens) {
      int total = 0;
      for (const Orbit& orbit : request_->orbits) {
        if (givens.cells[orbit.front()] == 0)
          total += techniques::sizeOf(bench_->referee.fitting(givens, orbit.front()));
      }
      return total;
    };
    const int before = candidateCount(draft.givens);
    int fewest = before;
    for (int left = kSteps; left > 0; --left) {
      Grid next = draft.givens;
      if (!propose(next, draft.solution)) continue;
      const int candidates = candidateCount(next);
      if (candidates > fewest || count(next, 1) == 0) continue;
      draft.givens = std::move(next);
      fewest = candidates;
    }
    return fewest < before;
  }

  /// Changes a given's digit, or moves an orbit to one of the same size. False if the draw came to nothing.
  bool propose(Grid& givens, const Grid& solution) {
    const auto isHeld = [&](const Orbit& orbit) { return givens.cells[orbit.front()] != 0; };
    if (givens.filledCount() == 0) return false;
    const Orbit* from = &random_->pick(request_->orbits);
    while (!isHeld(*from)) from = &random_->pick(request_->orbits);

    const int changesOneIn = from->size() == 1 ? 8 : 2;
    if (solution_ == SolutionIs::Free && (hasPattern() || random_->below(changesOneIn) == 0)) {
      const int cell = random_->pick(*from);
      return give(givens, cell, bench_->referee.fitting(givens, cell) & ~only(givens.cells[cell]));
    }
    // A given that stays in sight of its old cell, or keeps its digit, still does some of its old work.
    const bool staysNear = random_->below(2) == 0;
    const Orbit* to = nullptr;
    for (std::size_t left = request_->orbits.size(); left > 0 && to == nullptr; --left) {
      const Orbit& orbit = random_->pick(request_->orbits);
      if (!isHeld(orbit) && orbit.size() == from->size() && (!staysNear || isNear(*from, orbit))) to = &orbit;
    }
    if (to == nullptr) return false;
    Digits old = 0;
    for (const int cell : *from) old |= only(std::exchange(givens.cells[cell], 0));
    return std::all_of(to->begin(), to->end(), [&](int cell) {
      if (solution_ == SolutionIs::Fixed) return give(givens, cell, only(solution.cells[cell]));
      const Digits fitting = bench_->referee.fitting(givens, cell);
      return give(givens, cell, (fitting & old) != 0 && random_->below(2) == 0 ? fitting & old : fitting);
    });
  }

  bool isNear(const Orbit& one, const Orbit& other) const {
    const Shape shape = request_->blank.givens.shape;
    const int first = one.front();
    return std::any_of(other.begin(), other.end(), [&](int cell) {
      return shape.rowOf(cell) == shape.rowOf(first) || shape.columnOf(cell) == shape.columnOf(first) ||
             shape.boxOf(cell) == shape.boxOf(first);
    });
  }

  bool give(Grid& givens, int cell, Digits choices) {
    if (choices != 0) givens.cells[cell] = static_cast<Digit>(randomDigitOf(choices, *random_));
    return choices != 0;
  }

  std::uint64_t count(const Grid& givens, std::uint64_t limit) {
    return bench_->referee.count(givens, limit, bench_->context);
  }

  const Workbench* bench_;
  const Request* request_;
  Random* random_;
  int floor_;
  SolutionIs solution_;
};

}  // namespace

std::optional<Generated> searchNeighbours(const Workbench& bench, const Grid& grid, int floor,
                                          SolutionIs solution) {
  const Request& request = bench.request;
  const GivensRange range = request.givens;
  assert(range.least <= range.most);
  // A range with nothing else to go by is spread over the puzzles of a run.
  if (request.options->givens && request.target.isOpen())
    floor = bench.random.between(range.least, range.most);
  floor = request.options->minimal ? range.least : std::clamp(floor, range.least, range.most);
  return NeighbourSearch(bench, floor, solution).run(grid);
}

}  // namespace unriddle::sudoku
