// One attempt at a puzzle: fill a grid, dig it, and keep the result if it is what was asked for. Each
// attempt has a number and draws its own random numbers, so it comes out the same on any thread.

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "sudoku/generator/dig.h"
#include "unriddle/sudoku/generate.h"

namespace unriddle::sudoku {

class Attempts {
 public:
  /// Throws InputError for a request that no puzzle can meet. The options must outlive this.
  explicit Attempts(const GenerateOptions& options);

  /// The puzzles from `count` attempts, in order; nothing if the context stopped them.
  std::optional<std::vector<Generated>> run(std::uint64_t first, int count, BatchSolver& solver,
                                            const Context& context) const;

 private:
  Pit start(std::uint64_t number) const;
  void digAlone(Pit& pit, const Context& context) const;
  void digLarge(Pit& pit, const Context& context) const;
  bool isMinimal(Pit& pit, const Context& context) const;
  bool isWanted(const Grade& grade) const;

  const GenerateOptions* options_;
  std::shared_ptr<const techniques::Layout> layout_;
  std::vector<Orbit> orbits_;
  std::optional<Band> band_;
  techniques::Ceiling ceiling_;
  int fewestGivens_ = 0;
};

}  // namespace unriddle::sudoku
