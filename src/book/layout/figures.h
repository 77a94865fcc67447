// Each kind of puzzle as the book shows it, drawn at the size that its place allows.
#pragma once

#include <string>
#include <vector>

#include "book/layout/style.h"
#include "unriddle/sudoku/explain.h"

namespace unriddle::book {

/// A drawing is measured at this cell size.
inline constexpr double kTrialCell = 100;

struct Room {
  double width = 0;
  double height = 0;
};

/// A puzzle, measured once so that any room can be tried without drawing it. The entry must outlive it.
class Figure {
 public:
  /// `withRules` puts a variant's rules below it. A colour nonogram always has its key there.
  Figure(const Entry& entry, const Style& style, bool withRules = false);

  /// The size of its cells against the size that is pleasant to write in; 0 if it cannot be read.
  [[nodiscard]] double comfortIn(Room room) const;
  /// The room that it takes at a comfort of 1.
  [[nodiscard]] Room pleasantRoom() const;
  /// It must be legible there.
  [[nodiscard]] scene::Scene drawnIn(Room room, bool solved = false) const;

 private:
  /// A drawing's size is `perCell` times its cell's, plus `perType` times its type's, plus a frame.
  struct Measure {
    Room perCell;
    Room perType;
    double mostType = 0;  ///< for each point of the cell
    bool letters = false;
  };
  struct Fit {
    double cell = 0;  ///< 0 if it cannot be read
    double type = 0;
    bool letters = false;
  };

  [[nodiscard]] Fit fitIn(Room room) const;
  [[nodiscard]] Fit fitOf(const Measure& measure, Room room) const;
  [[nodiscard]] scene::Scene legend(double width, bool letters) const;
  [[nodiscard]] double pleasantCell() const;

  const Entry* entry_;
  const Style* style_;
  std::string rules_;
  std::vector<Measure> measures_;  ///< the best first
};

/// In one ink.
scene::Scene drawSudoku(const sudoku::Rules& rules, const sudoku::Board& board, double cell,
                        const sudoku::Step* step = nullptr);
scene::Scene drawLadder(const ladder::Ladder& rungs, bool solved, double cell);

/// Raises smaller type to `least`. Its place stays as it was, so this serves for small steps only.
void enlargeSmallType(scene::Scene& scene, double least);

/// "a 30x30 nonogram"
std::string describe(const Solved& solved);

}  // namespace unriddle::book
