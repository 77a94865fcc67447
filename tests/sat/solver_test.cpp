#include "sat/solver.h"

#include <gtest/gtest.h>

#include <numeric>
#include <vector>

namespace unriddle::sat {
namespace {

/// One more pigeon than holes: unsatisfiable, and exponentially hard to prove so.
Solver pigeonholes(int holes) {
  Solver solver;
  std::vector<std::vector<Literal>> byHole(holes);
  for (int pigeon = 0; pigeon <= holes; ++pigeon) {
    std::vector<Literal> somewhere(holes);
    std::iota(somewhere.begin(), somewhere.end(), solver.newVariables(holes));
    solver.addClause(somewhere);
    for (int hole = 0; hole < holes; ++hole) byHole[hole].push_back(somewhere[hole]);
  }
  for (const auto& pigeons : byHole) solver.addAtMostOne(pigeons);
  return solver;
}

TEST(Sat, ExactlyOneOfNHasNSolutions) {
  for (const int count : {1, 6, 7, 33}) {
    Solver solver;
    std::vector<Literal> literals(count);
    std::iota(literals.begin(), literals.end(), solver.newVariables(count));
    solver.addClause(literals);
    solver.addAtMostOne(literals);
    int solutions = 0;
    for (; solver.solve({}) == Result::Satisfiable; ++solutions) {
      std::vector<Literal> other;
      other.reserve(count);
      for (const Literal literal : literals) other.push_back(solver.holds(-literal) ? literal : -literal);
      solver.addClause(other);
    }
    EXPECT_EQ(solutions, count);
  }
}

TEST(Sat, GivesUpWhenToldAndOtherwiseProves) {
  EXPECT_EQ(pigeonholes(5).solve({}), Result::Unsatisfiable);
  EXPECT_EQ(pigeonholes(20).solve({}, 100), Result::Unknown);
  EXPECT_EQ(pigeonholes(20).solve(Context().withTimeout(0.02)), Result::Unknown);
}

}  // namespace
}  // namespace unriddle::sat
