// What SadMan Sudoku and Simple Sudoku save after a puzzle's grid: the player's board, or the player's moves.

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/formats/collector.h"
#include "sudoku/formats/line.h"

namespace unriddle::sudoku::formats {

class SavedGame {
 public:
  explicit SavedGame(Collector& collector) : collector_(&collector) {}

  /// Whether the line is a heading, a move, or part of a section other than the puzzle.
  bool take(std::string_view text, std::int64_t number);
  void close();

  [[nodiscard]] bool idle() const { return section_ == Section::None || section_ == Section::Puzzle; }

 private:
  enum class Section : std::uint8_t { None, Puzzle, State, PencilMarks, Moves, Other };

  void closeSection();
  void applyState(Board& board);
  void applyPencilMarks(Board& board);
  void applyMove(std::string_view move, std::int64_t number);

  Collector* collector_;
  Section section_ = Section::None;
  /// The rows of the section so far, and where it starts.
  std::vector<std::string> rows_;
  std::int64_t sectionLine_ = 0;
  /// The candidates that moves have struck out of each cell.
  std::vector<Digits> struck_;
};

}  // namespace unriddle::sudoku::formats
