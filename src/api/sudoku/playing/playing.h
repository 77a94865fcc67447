// What the operations for people who play share: grade, explain, hint, check and draw.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/common/effort.h"
#include "api/sudoku/input.h"
#include "api/sudoku/outcome.h"
#include "unriddle/sudoku/check.h"
#include "unriddle/sudoku/grade.h"

namespace unriddle::api::sudoku_ops {

Option boardOption();
/// The board that option gives, or else the puzzle's own.
sudoku::Board playersBoard(const Call& call, const sudoku::Board& puzzle);

Option styleOption();
sudoku::HintStyle styleOf(const Options& options);

/// Steps write digits in the usual way. This notes so if the user's symbols are others.
void noteSpelling(sudoku::Symbols symbols, const Turn& turn, Batch& batch);

/// `verdict` and `reason`, and the two solutions of a puzzle that has several.
struct VerdictFields {
  const sudoku::Outcome* outcome = nullptr;
  sudoku::Symbols symbols = sudoku::Symbols::Usual;
  /// Otherwise a unique solution is not given away.
  bool showsSolution = false;

  static void declare(Fields<VerdictFields>& fields);
};
/// Why a puzzle has no grade and no steps, in a sentence that starts with its verdict.
std::string verdictSentence(const sudoku::Outcome& outcome);

/// Those of the verdict, and `solved`, `mistakes` and `empty`.
struct CheckedFields {
  const sudoku::Checked* checked = nullptr;
  sudoku::Symbols symbols = sudoku::Symbols::Usual;

  static void declare(Fields<CheckedFields>& fields);
};
Status statusOfCheck(const sudoku::Checked& checked);

/// The grid of a puzzle, and the rules that it does not show.
std::string drawGivens(const sudoku::Puzzle& puzzle, sudoku::Symbols symbols, const Style& style);

/// The highest that an option takes for a rating.
inline constexpr double kTopOfScale = 20;

/// `rating`, `at_least`, `band` and `techniques`, for Fields::includeOrNull.
void declareGrade(Fields<sudoku::Grade>& fields);
/// "7.2", or "9.5+" for a bound from below.
std::string ratingText(const sudoku::Grade& grade);
/// "hard, rated 4.2", and the techniques with their numbers of steps, for a terminal.
std::string describeGrade(const sudoku::Grade& grade, const Style& style);

/// For --stats: as two more columns, and as a line of its own. Both are empty without it.
std::string effortColumns(const std::optional<Effort>& effort);
std::string effortLine(const std::optional<Effort>& effort);

}  // namespace unriddle::api::sudoku_ops
