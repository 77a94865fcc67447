// A step of a solve, for programs.

#pragma once

#include <string>
#include <vector>

#include "unriddle/api/fields.h"
#include "unriddle/sudoku/explain.h"

namespace unriddle::api::sudoku_ops {

/// A step, with the shape by which its cells are named.
struct NamedStep {
  sudoku::Shape shape;
  const sudoku::Step* step = nullptr;

  static void declare(Fields<NamedStep>& fields);
  /// All but `technique` and `rating`.
  static void declareDetails(Fields<NamedStep>& fields);
};

std::vector<NamedStep> named(const std::vector<sudoku::Step>& steps, sudoku::Shape shape);

/// For a pipe, where a step has one line even if it is a chain.
std::string onOneLine(std::string text);

}  // namespace unriddle::api::sudoku_ops
