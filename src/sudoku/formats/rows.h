// Gathers rows into grids. A grid ends with its last row, or with anything that cannot be inside one, so a
// faulty grid gives one error and does not shift those that follow.

#pragma once

#include <functional>
#include <span>
#include <vector>

#include "sudoku/formats/line.h"

namespace unriddle::sudoku::formats {

int commonestWidth(std::span<const Line> rows);

class RowGatherer {
 public:
  RowGatherer(const ReadOptions& options, std::function<void(Entry)> deliver);

  /// Takes any line but a comment.
  void add(Line line);
  /// Delivers what has been gathered, complete or not.
  void close();

  [[nodiscard]] bool idle() const { return rows_.empty() && rulesOrRows_.empty(); }
  /// Whether the last puzzle had a line to itself.
  [[nodiscard]] bool readsLines() const { return readsLines_; }
  void noteWholeLine() { readsLines_ = true; }

 private:
  void addRow(Line row);
  void addRuleOrRow(Line line);
  void addBlank();
  bool takeAsSmallPuzzle(const Line& row);
  void checkGaps();
  void closeBefore(std::size_t row);
  void deliverAsLines();
  [[nodiscard]] int height() const;
  [[nodiscard]] bool mayHaveHeader() const;
  [[nodiscard]] bool mayBeSmallPuzzles() const;

  ReadOptions options_;
  std::function<void(Entry)> deliver_;
  std::vector<Line> rows_;
  /// Those that came before a grid's first sure row.
  std::vector<Line> rulesOrRows_;
  /// The rows from one blank line to the next, if this grid has any inside it, and the rows before the last.
  std::size_t gapEvery_ = 0;
  std::size_t rowsAtGap_ = 0;
  bool readsLines_ = false;
  /// Whether lines of sixteen cells have turned out to be 4x4 puzzles.
  bool readsSmallPuzzles_ = false;
};

}  // namespace unriddle::sudoku::formats
