// A SAT encoding, for clause learning. A variable for each open cell of the demands: at least one holds in
// each demand, and at most one on each row, column and diagonal.

#include <map>

#include "queens/complete/demands.h"
#include "sat/solver.h"

namespace unriddle::queens {

Attempt serveByClauses(const std::vector<Demand>& demands, int size, int conflicts, const Context& context) {
  sat::Solver solver;
  std::map<Cell, sat::Literal> queenOn;
  for (const Demand& demand : demands) {
    if (context.stopped()) return {};
    std::vector<sat::Literal> choices;
    for (const Cell cell : demand.cells) {
      sat::Literal& queen = queenOn[cell];
      if (queen == 0) queen = solver.newVariable();
      choices.push_back(queen);
    }
    solver.addClause(choices);
  }
  for (const Direction direction : kDirections) {
    std::map<int, std::vector<sat::Literal>> lines;
    for (const auto& [cell, queen] : queenOn) lines[lineThrough(cell, direction, size)].push_back(queen);
    for (const auto& [line, queens] : lines) {
      if (context.stopped()) return {};
      solver.addAtMostOne(queens);
    }
  }

  const sat::Result result = solver.solve(context, conflicts);
  if (result == sat::Result::Unknown) return {};
  if (result == sat::Result::Unsatisfiable) return {.verdict = Verdict::None};
  Attempt attempt{.verdict = Verdict::Found};
  for (const auto& [cell, queen] : queenOn) {
    if (solver.holds(queen)) attempt.queens.push_back(cell);
  }
  return attempt;
}

}  // namespace unriddle::queens
