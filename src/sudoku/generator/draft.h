// A puzzle in the making: givens that have one solution, and that go and come back an orbit at a time.

#pragma once

#include <span>
#include <vector>

#include "sudoku/generator/referee.h"
#include "sudoku/generator/request.h"
#include "unriddle/core/random.h"

namespace unriddle::sudoku {

/// What one attempt works with.
struct Workbench {
  const Request& request;
  Referee& referee;
  Random& random;
  const Context& context;
};

class Draft {
 public:
  /// Starts with every cell given. The workbench must outlive the draft and its copies.
  Draft(const Workbench& bench, const Grid& grid);

  [[nodiscard]] int givenCount() const { return givenCount_; }
  [[nodiscard]] bool holds(const Orbit& orbit) const { return givens.cells[orbit.front()] != 0; }
  /// The orbits that it holds, in a random order.
  [[nodiscard]] std::vector<const Orbit*> shuffledOrbits() const;

  /// Whether the request's number of givens would still be within reach without the orbit.
  [[nodiscard]] bool maySpare(const Orbit& orbit) const;
  /// These two ask no question.
  void clear(const Orbit& orbit);
  void restore(const Orbit& orbit);

  /// Takes the orbit away if it may be spared and the solution stays unique, and says whether it did.
  bool dig(const Orbit& orbit);
  /// Tries every orbit once, while there are more givens than `floor`. Returns those that it did not get to.
  std::vector<const Orbit*> digDownTo(int floor);
  /// Gives one of these empty cells back, with its orbit. False if the request allows no more givens.
  bool ease(std::span<const int> cells);

  /// How many single givens could go.
  [[nodiscard]] int spareGivens() const;
  /// With a grade, unless the request takes any.
  [[nodiscard]] Assessment assess() const;
  /// With a grade, if the request wants one.
  [[nodiscard]] Generated finish(Assessment assessment) const;

  Grid givens;
  Grid solution;

 private:
  const Workbench* bench_;
  OrbitTally held_;
  int givenCount_;
};

}  // namespace unriddle::sudoku
