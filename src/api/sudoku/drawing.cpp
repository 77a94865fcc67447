// A line is drawn between two rows, or two columns, only if a border runs there somewhere. So boxes stay
// compact, and a jigsaw or a killer gets a line everywhere.

#include "api/sudoku/drawing.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include <utility>
#include <vector>

#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::sudoku_ops {
namespace {

using sudoku::Cage;

bool hangsTogether(const Cage& cage, sudoku::Shape shape) {
  std::set<int> left(cage.cells.begin(), cage.cells.end());
  for (std::vector<int> reached{left.extract(left.begin()).value()}; !reached.empty();) {
    const int cell = reached.back();
    reached.pop_back();
    for (const int next : {cell - shape.size(), cell + shape.size(), cell - 1, cell + 1}) {
      const bool inLine =
          shape.rowOf(next) == shape.rowOf(cell) || shape.columnOf(next) == shape.columnOf(cell);
      if (inLine && left.erase(next) != 0) reached.push_back(next);
    }
  }
  return left.empty();
}

class Borders {
 public:
  /// Among cages, regions have the heavy lines, which are broken where a cage goes on across them.
  enum Line : std::uint8_t { None, Light, Heavy, Broken };

  explicit Borders(const sudoku::Puzzle& puzzle)
      : puzzle_(&puzzle),
        regions_(regionsOf(puzzle)),
        cages_(drawnCagesOf(puzzle)),
        hasCages_(std::ranges::count(cages_, nullptr) != std::ssize(cages_)) {}

  [[nodiscard]] Line above(int row, int column) const {
    return between(cellAt(row - 1, column), cellAt(row, column));
  }
  [[nodiscard]] Line leftOf(int row, int column) const {
    return between(cellAt(row, column - 1), cellAt(row, column));
  }

  /// At the cell's top left corner.
  [[nodiscard]] std::string_view junction(int row, int column) const {
    // Each is three bytes long. Its number in base 3 is its arms: up, down, left and right.
    constexpr std::string_view kJunctions =
        "╶╺╴─╼╸╾━╷┌┍┐┬┮┑┭┯╻┎┏┒┰┲┓┱┳"
        "╵└┕┘┴┶┙┵┷│├┝┤┼┾┥┽┿╽┟┢┧╁╆┪╅╈"
        "╹┖┗┚┸┺┛┹┻╿┞┡┦╀╄┩╃╇┃┠┣┨╂╊┫╉╋";
    std::size_t arms = 0;
    for (const Line arm :
         {leftOf(row - 1, column), leftOf(row, column), above(row, column - 1), above(row, column)}) {
      arms = 3 * arms + std::min(arm, Heavy);
    }
    return arms == 0 ? " " : kJunctions.substr(3 * (arms - 1), 3);
  }

  /// Of the cage that starts in the cell, if one does.
  [[nodiscard]] std::string sumAt(int row, int column) const {
    const int cell = cellAt(row, column);
    if (cell < 0 || cages_[cell] == nullptr || cell != std::ranges::min(cages_[cell]->cells)) return {};
    return cages_[cell]->sum == 0 ? "?" : std::to_string(cages_[cell]->sum);
  }

  /// -1 if there is none.
  [[nodiscard]] int cellAt(int row, int column) const {
    const sudoku::Shape shape = puzzle_->givens.shape;
    const int cell = shape.cellAt(row, column);
    return column >= 0 && column < shape.size() && puzzle_->hasCell(cell) ? cell : -1;
  }

  [[nodiscard]] bool hasCages() const { return hasCages_; }

 private:
  [[nodiscard]] Line between(int first, int second) const {
    if (first < 0 || second < 0) return first == second ? None : hasCages_ ? Heavy : Light;
    if (regions_[first] == regions_[second]) return cages_[first] == cages_[second] ? None : Light;
    if (!hasCages_) return Light;
    return cages_[first] != nullptr && cages_[first] == cages_[second] ? Broken : Heavy;
  }

  const sudoku::Puzzle* puzzle_;
  std::vector<int> regions_;
  std::vector<const Cage*> cages_;
  bool hasCages_;
};

class CellFrame {
 public:
  CellFrame(const sudoku::Puzzle& puzzle, int width, const Style& style)
      : borders_(puzzle),
        size_(puzzle.givens.shape.size()),
        width_(width),
        style_(style),
        hasBar_(size_ + 1),
        hasRule_(size_ + 1) {
    for (int line = 0; line <= size_; ++line) {
      for (int along = 0; along < size_; ++along) {
        if (borders_.hasCages() || borders_.leftOf(along, line) != Borders::None) hasBar_[line] = true;
        if (borders_.hasCages() || borders_.above(line, along) != Borders::None) hasRule_[line] = true;
      }
    }
  }

  [[nodiscard]] std::string header() const {
    std::string numbers;
    for (int column = 0; column < size_; ++column) {
      numbers += hasBar_[column] ? "  " : "";
      formatTo(numbers, "{:<{}}", width_ == 1 ? (column + 1) % 10 : column + 1,
               column + 1 < size_ ? width_ + 1 : 1);
    }
    return numbers;
  }

  [[nodiscard]] int columns() const {
    return size_ * (width_ + 1) + 2 * static_cast<int>(std::count(hasBar_.begin(), hasBar_.end(), true)) - 1;
  }

  [[nodiscard]] bool hasRuleAbove(int row) const { return hasRule_[row]; }

  [[nodiscard]] std::string ruleAbove(int row) const {
    constexpr std::array kDashes{" ", "─", "━", "╍"};
    std::string line;
    std::string dim;
    for (int column = 0; column < size_; ++column) {
      if (hasBar_[column]) dim += borders_.junction(row, column);
      const std::string sum = borders_.sumAt(row, column);
      if (!sum.empty())
        line += style_.paint(std::exchange(dim, {}), Ink::Dim) + style_.paint(sum, Ink::Magenta);
      const int length = width_ + (hasBar_[column] ? 2 : 1);
      for (int left = length - std::ssize(sum); left > 0; --left) dim += kDashes[borders_.above(row, column)];
    }
    return line + style_.paint(dim.append(borders_.junction(row, size_)), Ink::Dim);
  }

  [[nodiscard]] std::string cellsOf(int row, const std::function<std::string(int)>& textOf) const {
    constexpr std::array kBars{" ", "│", "┃", "╏"};
    std::string line;
    for (int column = 0; column <= size_; ++column) {
      if (hasBar_[column])
        line += style_.paint(kBars[borders_.leftOf(row, column)], Ink::Dim) + (column < size_ ? " " : "");
      const int cell = borders_.cellAt(row, column);
      if (column < size_) line += (cell < 0 ? std::string(width_, ' ') : textOf(cell)) + ' ';
    }
    return line;
  }

 private:
  Borders borders_;
  int size_;
  int width_;
  Style style_;
  std::vector<bool> hasBar_;
  std::vector<bool> hasRule_;
};

}  // namespace

std::vector<const Cage*> drawnCagesOf(const sudoku::Puzzle& puzzle) {
  std::vector<const Cage*> cages(puzzle.givens.cells.size());
  for (const bool hasSum : {true, false}) {
    for (const sudoku::Constraint& constraint : puzzle.rules.constraints) {
      const auto* cage = std::get_if<Cage>(&constraint);
      if (cage == nullptr || !cage->distinct || (cage->sum != 0) != hasSum || cage->sum > 999) continue;
      if (std::ranges::any_of(cage->cells, [&](int cell) { return cages[cell] != nullptr; })) continue;
      if (!hangsTogether(*cage, puzzle.givens.shape)) continue;
      for (const int cell : cage->cells) cages[cell] = cage;
    }
  }
  return cages;
}

std::string drawCells(const sudoku::Puzzle& puzzle, int width, const Style& style,
                      const std::function<std::string(int)>& textOf, bool labelled) {
  const CellFrame frame(puzzle, width, style);
  const auto label = [&](const std::string& text) {
    return labelled ? style.paint(format("{:>3} ", text), Ink::Dim) : "";
  };
  std::string drawing = labelled ? style.paint("    " + frame.header(), Ink::Dim) + '\n' : "";
  const int size = puzzle.givens.shape.size();
  for (int row = 0; row <= size; ++row) {
    if (frame.hasRuleAbove(row)) formatTo(drawing, "{}{}\n", label(""), frame.ruleAbove(row));
    if (row < size) formatTo(drawing, "{}{}\n", label(format("r{}", row + 1)), frame.cellsOf(row, textOf));
  }
  return drawing;
}

std::string drawGrid(const sudoku::Puzzle& puzzle, const sudoku::Grid& filled, const Style& style,
                     const std::function<Ink(int)>& highlight, sudoku::Symbols symbols) {
  const int width = std::ssize(spell(puzzle.digitCount(), symbols));
  return drawCells(puzzle, width, style, [&](int cell) {
    const int digit = filled.cells[cell];
    const Ink usual = digit == 0 ? Ink::Dim : puzzle.givens.cells[cell] != 0 ? Ink::Bold : Ink::Cyan;
    const Ink special = highlight ? highlight(cell) : Ink::Plain;
    return style.paint(format("{:>{}}", digit == 0 ? "·" : spell(digit, symbols), width),
                       special != Ink::Plain ? special : usual);
  });
}

int columnsOfCells(const sudoku::Puzzle& puzzle, int width) { return CellFrame(puzzle, width, {}).columns(); }

std::string drawPair(const sudoku::Puzzle& puzzle, const sudoku::Grid& first, const sudoku::Grid& second,
                     const Style& style, sudoku::Symbols symbols) {
  const auto highlight = [&](int cell) {
    return first.cells[cell] != second.cells[cell] ? Ink::Yellow : Ink::Plain;
  };
  const std::string left = drawGrid(puzzle, first, style, highlight, symbols);
  const std::string right = drawGrid(puzzle, second, style, highlight, symbols);
  const int width = std::ssize(spell(puzzle.digitCount(), symbols));
  if (2 * columnsOfCells(puzzle, width) + 2 > style.columns) return left + right;
  const std::vector<std::string_view> rightLines = splitLines(right);
  std::string both;
  std::size_t row = 0;
  for (const std::string_view line : splitLines(left)) formatTo(both, "{}  {}\n", line, rightLines[row++]);
  return both;
}

}  // namespace unriddle::api::sudoku_ops
