// The operations for people who play: grade, explain, hint, check and draw.

#pragma once

#include <optional>
#include <string>

#include "api/sudoku/puzzles.h"
#include "unriddle/sudoku/grade.h"

namespace unriddle::api::sudoku_ops {

Operation gradeOperation();
Operation explainOperation();
Operation hintOperation();
Operation checkOperation();
Operation drawOperation();

Option boardOption();
/// The board that option gives, or else the puzzle's own.
sudoku::Board playersBoard(const Call& call, const sudoku::Board& puzzle);

/// `verdict` and `reason`, and the two solutions of a puzzle that has several. A unique one is not given
/// away.
void writeVerdict(JsonWriter& json, const sudoku::Outcome& outcome);
/// Why a puzzle has no grade and no steps, in a sentence that starts with its verdict.
std::string verdictSentence(const sudoku::Outcome& outcome);

/// `rating`, `at_least`, `band` and `techniques`; all null without a grade.
void writeGrade(JsonWriter& json, const std::optional<sudoku::Grade>& grade);
/// "7.2", or "9.5+" for a bound from below.
std::string ratingText(const sudoku::Grade& grade);
/// "hard, rated 4.2", and the techniques with their numbers of steps, for a terminal.
std::string describeGrade(const sudoku::Grade& grade, const Style& style);

/// The seconds since it was made, if the call asks for --stats.
class StatsWatch {
 public:
  explicit StatsWatch(const Call& call) : wanted_(call.options.has("stats")) {}

  void write(JsonWriter& json, const sudoku::Outcome& outcome) const;
  /// As two more columns.
  [[nodiscard]] std::string plain(const sudoku::Outcome& outcome) const;
  /// As a line of its own.
  [[nodiscard]] std::string line(const sudoku::Outcome& outcome) const;

 private:
  bool wanted_;
  Stopwatch watch_;
};

}  // namespace unriddle::api::sudoku_ops
