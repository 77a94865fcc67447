// A picture that is being repaired, with its clues and how far line reasoning gets on them. A solver's clues
// stay fixed, but here they change thousands of times a second, so a draft has a propagator of its own.
//
// Reasoning on from where the old clues got stuck is quick, and whatever it finds is true of the new picture.
// But the new clues may not lead to that point any more, so only `solve` proves that a picture is fair.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "nonogram/meter.h"
#include "unriddle/nonogram/grid.h"

namespace unriddle::nonogram {

struct Repaint {
  int cell = 0;  ///< its place in the picture, row by row
  Colour colour = kBlank;
};

/// The number of wrong candidates that are left; 0 when the puzzle is solved.
using Ambiguity = std::int64_t;

struct Prospect {
  Ambiguity gain = 0;
  int loss = 0;       ///< what the cell's two lines had found, and would not find with their new clues
  int looseness = 0;  ///< how much room a block of the cell's two lines must still lose, to overlap itself
};

class Draft {
 public:
  static std::unique_ptr<Draft> make(Picture picture, int colours, Meter& meter);

  Draft() = default;
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  virtual ~Draft() = default;

  [[nodiscard]] virtual const Picture& picture() const = 0;

  /// Changes the picture and its clues, and nothing else; `solve` comes next.
  virtual void paint(Repaint repaint) = 0;
  /// Reasons from an empty board.
  virtual Ambiguity solve() = 0;

  /// Paints, and reasons on.
  virtual Ambiguity goOn(Repaint repaint) = 0;
  /// What `goOn` would bring.
  virtual Prospect tryOut(Repaint repaint) = 0;

  [[nodiscard]] virtual std::vector<int> openCells() const = 0;
};

}  // namespace unriddle::nonogram
