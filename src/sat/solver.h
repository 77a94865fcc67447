// A thin wrapper over CaDiCaL, for the puzzles whose hard cases are won by learning clauses.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>

#include "unriddle/core/context.h"

namespace unriddle::sat {

/// A variable's number, from 1, or its negative for the variable being false.
using Literal = int;

enum class Result : std::uint8_t { Satisfiable, Unsatisfiable, Unknown };

/// Incremental: clauses may be added between calls to `solve`, and what was learnt is kept.
class Solver {
 public:
  Solver();
  Solver(Solver&&) noexcept;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  /// The first of `count` consecutive new variables.
  Literal newVariables(int count);
  Literal newVariable() { return newVariables(1); }

  void addClause(std::span<const Literal> literals);
  void addClause(std::initializer_list<Literal> literals) { addClause({literals.begin(), literals.size()}); }
  void addAtMostOne(std::span<const Literal> literals);

  /// `Unknown` if the context stops it, or after `conflicts` conflicts if that is not negative.
  Result solve(const Context& context, int conflicts = -1);

  /// The literal's value in the solution just found.
  [[nodiscard]] bool holds(Literal literal) const;

 private:
  struct Engine;
  std::unique_ptr<Engine> engine_;
  int variables_ = 0;
};

}  // namespace unriddle::sat
