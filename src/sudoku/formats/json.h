// Sudokus in JSON and in arrays from source code: strings, rows of numbers, and objects that hold either.

#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/literal.h"
#include "sudoku/formats/line.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku::formats {

/// Hands over each puzzle of a value, and returns whether there was any.
bool readValue(const Literal& value, const ReadOptions& options, const std::function<void(Entry)>& deliver);

/// Whether a field or a variable of this name holds a solution, and not a puzzle.
bool namesSolution(std::string_view name);

/// A list of numbers, blanks or characters as one row. Nothing for any other value.
std::optional<Line> rowOf(const Literal& value, Symbols symbols);

/// Gathers the lines of a value. Brackets also frame grids that are drawn as text, so lines that turn out to
/// be no value are given back.
class ValueGatherer {
 public:
  struct Handlers {
    std::function<void(Entry)> deliver;
    std::function<void(Line)> addRow;
    std::function<void(std::string_view line, std::int64_t number)> giveBack;
  };

  ValueGatherer(const ReadOptions& options, Handlers handlers)
      : options_(options), handlers_(std::move(handlers)) {}

  /// Takes a line while it is not idle, or one for which `opensLiteral` holds. False if the line is not its
  /// own after all.
  bool add(std::string_view line, std::int64_t number);
  void close();

  [[nodiscard]] bool idle() const { return !reader_.isOpen() && !skipsRest_; }

 private:
  void readValues(const std::vector<Literal>& values);
  void fail(const InputError& error);
  void giveBack();

  ReadOptions options_;
  Handlers handlers_;
  LiteralReader reader_;
  /// The value's first lines, where they start, and the length of all.
  std::vector<std::string> lines_;
  std::int64_t firstLine_ = 0;
  std::size_t size_ = 0;
  bool hasQuotes_ = false;
  /// After a fault, what is left of the value must not be taken for puzzles.
  bool skipsRest_ = false;
  bool sawPuzzle_ = false;
};

}  // namespace unriddle::sudoku::formats
