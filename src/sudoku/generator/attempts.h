// An attempt fills a grid, takes clues away, and keeps the result if it is what was asked for. Each attempt
// has a number and draws its own random numbers, so it comes out the same on any thread.

#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "sudoku/generator/request.h"

namespace unriddle::sudoku {

/// One thread's way of making attempts, with the solvers and tables that they share.
class Attempts {
 public:
  virtual ~Attempts() = default;

  /// The puzzles from `count` attempts, in order. They are worthless if the context has stopped.
  virtual std::vector<Generated> run(std::uint64_t first, int count, const Context& context) = 0;
};

// The request must outlive each of these.

/// Classic puzzles by generate and test: each attempt digs once.
std::unique_ptr<Attempts> diggingAttempts(const Request& request);
/// Classic puzzles by a search among neighbours.
std::unique_ptr<Attempts> searchingAttempts(const Request& request);
std::unique_ptr<Attempts> variantAttempts(const Request& request);

}  // namespace unriddle::sudoku
