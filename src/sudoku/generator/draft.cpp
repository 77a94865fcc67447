#include "sudoku/generator/draft.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace unriddle::sudoku {

Draft::Draft(const Workbench& bench, const Grid& grid)
    : givens(grid),
      solution(grid),
      bench_(&bench),
      held_(bench.request.tally),
      givenCount_(bench.request.cellCount) {}

std::vector<const Orbit*> Draft::shuffledOrbits() const {
  std::vector<const Orbit*> orbits;
  orbits.reserve(bench_->request.orbits.size());
  for (const Orbit& orbit : bench_->request.orbits) {
    if (holds(orbit)) orbits.push_back(&orbit);
  }
  bench_->random.shuffle(orbits);
  return orbits;
}

bool Draft::maySpare(const Orbit& orbit) const {
  if (bench_->request.givens.least == 0) return true;
  OrbitTally rest = held_;
  rest.add(orbit, -1);
  return rest.reaches(bench_->request.givens);
}

void Draft::clear(const Orbit& orbit) {
  assert(holds(orbit));
  for (const int cell : orbit) givens.cells[cell] = 0;
  held_.add(orbit, -1);
  givenCount_ -= static_cast<int>(orbit.size());
}

void Draft::restore(const Orbit& orbit) {
  assert(!holds(orbit));
  for (const int cell : orbit) givens.cells[cell] = solution.cells[cell];
  held_.add(orbit);
  givenCount_ += static_cast<int>(orbit.size());
}

bool Draft::dig(const Orbit& orbit) {
  if (!maySpare(orbit)) return false;
  clear(orbit);
  if (bench_->referee.staysUnique(givens, orbit, solution, bench_->context)) return true;
  restore(orbit);
  return false;
}

std::vector<const Orbit*> Draft::digDownTo(int floor) {
  std::vector<const Orbit*> untried = shuffledOrbits();
  for (; !untried.empty() && givenCount_ > floor && !bench_->context.stopped(); untried.pop_back())
    dig(*untried.back());
  return untried;
}

bool Draft::ease(std::span<const int> cells) {
  if (cells.empty()) return false;
  const int cell = bench_->random.pick(cells);
  const std::vector<Orbit>& orbits = bench_->request.orbits;
  const Orbit& orbit = *std::find_if(orbits.begin(), orbits.end(), [&](const Orbit& each) {
    return std::find(each.begin(), each.end(), cell) != each.end();
  });
  if (givenCount_ + std::ssize(orbit) > bench_->request.givens.most) return false;
  restore(orbit);
  return true;
}

int Draft::spareGivens() const {
  Grid fewer = givens;
  int spare = 0;
  for (int cell = 0; cell < givens.shape.cellCount() && !bench_->context.stopped(); ++cell) {
    if (std::exchange(fewer.cells[cell], 0) == 0) continue;
    spare += bench_->referee.staysUnique(fewer, {&cell, 1}, solution, bench_->context) ? 1 : 0;
    fewer.cells[cell] = givens.cells[cell];
  }
  return spare;
}

Assessment Draft::assess() const {
  const Target& target = bench_->request.target;
  return target.isOpen() ? Assessment{} : target.assess(bench_->referee.layout(), givens, bench_->context);
}

Generated Draft::finish(Assessment assessment) const {
  assert(assessment.fit == Fit::Right);
  if (!assessment.grade && bench_->request.options->graded)
    assessment = bench_->request.target.assess(bench_->referee.layout(), givens, bench_->context);
  return {givens, solution, std::move(assessment.grade), bench_->referee.rules()};
}

}  // namespace unriddle::sudoku
