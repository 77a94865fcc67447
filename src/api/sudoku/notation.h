// The fields with which a record reads back as the puzzle that it is about. Each is left out where it would
// say what is usual, so the records of classic puzzles have none.

#pragma once

#include "unriddle/api/fields.h"
#include "unriddle/sudoku/rules.h"
#include "unriddle/sudoku/symbols.h"

namespace unriddle::api::sudoku_ops {

/// `box` and `symbols`, as the options of those names take them.
struct Notation {
  /// Null for a classic 9x9.
  const sudoku::Puzzle* puzzle = nullptr;
  sudoku::Symbols symbols = sudoku::Symbols::Usual;

  static void declare(Fields<Notation>& fields);
};

/// For a record that has no `puzzle` of its own: a variant's one word, and then the notation.
struct VariantAndNotation {
  Notation notation;

  static void declare(Fields<VariantAndNotation>& fields);
};

}  // namespace unriddle::api::sudoku_ops
