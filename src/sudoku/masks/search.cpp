// Chooses between two solvers. The vector search is by far the quicker on the grids that fit it, but one bad
// early guess can trap it in a barren subtree for hours. So when it has guessed for too long without a
// solution, clause learning takes the nodes that wait, until one has a solution. It also takes all other
// grids.

#include "sudoku/masks/search.h"

#include <cassert>
#include <utility>

#include "sudoku/masks/boxes/descent.h"
#include "sudoku/masks/harvest.h"
#include "sudoku/masks/learning/learner.h"
#include "sudoku/masks/matching.h"

namespace unriddle::sudoku {
namespace {

void searchByLearning(const Houses& houses, Candidates cells, Harvest& harvest) {
  if (settleByMatching(cells, houses)) learning::search(houses, cells, harvest);
}

void searchByVectors(const Houses& houses, Candidates start, Harvest& harvest) {
  boxes::Descent descent(houses.shape(), start, harvest);
  if (descent.resume()) return;
  // With no solution counted yet, clause learning does best with a free hand, from the start.
  if (harvest.count().solutions == 0) return searchByLearning(houses, std::move(start), harvest);
  do {
    const std::uint64_t before = harvest.count().solutions;
    while (!descent.isOver() && harvest.count().solutions == before) {
      searchByLearning(houses, descent.takeNode(), harvest);
    }
  } while (!descent.resume());
}

}  // namespace

Solutions searchMasks(const Houses& houses, Candidates start, const MaskQuery& query,
                      const Context& context) {
  assert(std::ssize(start) == houses.shape().cellCount());
  Harvest harvest(query, context);
  if (boxes::fits(houses.shape())) {
    searchByVectors(houses, std::move(start), harvest);
  } else {
    searchByLearning(houses, std::move(start), harvest);
  }
  return std::move(harvest).finish();
}

}  // namespace unriddle::sudoku
