#include "api/sudoku/playing/terminal.h"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <vector>

#include "api/sudoku/drawing.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::sudoku_ops {
namespace {

constexpr int kRowLabelWidth = 4;

struct RoleLook {
  Ink ink;
  char sign;
};
constexpr std::array<RoleLook, 4> kRoleLooks{
    {{Ink::Plain, ' '}, {Ink::Yellow, '*'}, {Ink::Green, '+'}, {Ink::Red, '!'}}};

RoleLook lookOf(Role role) { return kRoleLooks.at(static_cast<std::size_t>(role)); }

std::string signOf(Role role, const Style& style) {
  return std::string(style.colour ? 0 : 1, lookOf(role).sign);
}

std::string drawDigit(const sudoku::Board& board, int cell, Role role, const Style& style) {
  const int digit = board.filled.cells[cell];
  const std::string symbol = digit == 0 ? "·" : std::string(1, sudoku::symbolOf(digit));
  if (role != Role::None)
    return style.paint(style.paint(symbol, Ink::Inverse), lookOf(role).ink) + signOf(role, style);
  const Ink usual = digit == 0 ? Ink::Dim : board.givens.cells[cell] != 0 ? Ink::Bold : Ink::Cyan;
  return style.paint(symbol, usual) + signOf(role, style);
}

sudoku::Digits digitsAt(const std::vector<sudoku::Candidate>& candidates, int cell) {
  sudoku::Digits digits = 0;
  for (const sudoku::Candidate each : candidates) digits |= each.cell == cell ? sudoku::only(each.digit) : 0;
  return digits;
}

Role roleIn(const sudoku::Step& step, int cell) {
  if (digitsAt(step.place, cell) != 0) return Role::Placed;
  if (digitsAt(step.eliminate, cell) != 0) return Role::Struck;
  return std::binary_search(step.cells.begin(), step.cells.end(), cell) ? Role::Reason : Role::None;
}

std::string drawMarks(const sudoku::Board& board, const sudoku::Step& step, int cell, const Style& style) {
  const bool isReason = std::binary_search(step.cells.begin(), step.cells.end(), cell);
  const Role role = roleIn(step, cell);
  const sudoku::Digits changed = digitsAt(step.place, cell) | digitsAt(step.eliminate, cell);
  std::string text;
  for (sudoku::Digits left = board.marks[cell]; left != 0; left &= left - 1) {
    const int digit = sudoku::lowestDigit(left);
    const std::string symbol(1, sudoku::symbolOf(digit));
    text += (changed & sudoku::only(digit)) != 0
                ? style.paint(style.paint(symbol, Ink::Inverse), lookOf(role).ink)
                : style.paint(symbol, isReason ? lookOf(Role::Reason).ink : Ink::Dim);
  }
  return text + signOf(role, style);
}

/// Nothing if the terminal is too narrow.
std::optional<std::string> drawWithMarks(const sudoku::Puzzle& puzzle, const sudoku::Board& board,
                                         const sudoku::Step& step, const Style& style) {
  int most = 1;
  for (const sudoku::Digits marks : board.marks) most = std::max(most, std::popcount(marks));
  const int width = most + (style.colour ? 0 : 1);
  if (kRowLabelWidth + columnsOfCells(puzzle, width) > style.columns) return std::nullopt;
  const auto textOf = [&](int cell) {
    if (board.filled.cells[cell] != 0)
      return drawDigit(board, cell, roleIn(step, cell), style) + std::string(most - 1, ' ');
    return drawMarks(board, step, cell, style) + std::string(most - std::popcount(board.marks[cell]), ' ');
  };
  return drawCells(puzzle, width, style, textOf, true);
}

bool needsMarks(sudoku::Technique technique) {
  return technique >= sudoku::Technique::Pointing && technique != sudoku::Technique::LastInCage;
}

/// Each numbered line of a chain hangs from its number.
std::string wrappedLines(std::string_view text, int columns) {
  std::string lines;
  for (const std::string_view line : splitLines(text)) {
    const std::size_t indent = isDigit(line.front()) ? line.find(' ') + 1 : 0;
    formatTo(lines, "{}{}\n", line.substr(0, indent),
             wrapped(line.substr(indent), columns, static_cast<int>(indent)));
  }
  return lines;
}

}  // namespace

std::string drawRoles(const sudoku::Puzzle& puzzle, const sudoku::Board& board, const Style& style,
                      const std::function<Role(int)>& roleOf) {
  const int width = style.colour ? 1 : 2;
  const auto textOf = [&](int cell) { return drawDigit(board, cell, roleOf(cell), style); };
  return drawCells(puzzle, width, style, textOf, true);
}

std::string drawMistakes(const sudoku::Puzzle& puzzle, const sudoku::Board& board,
                         const sudoku::Checked& checked, const Style& style) {
  sudoku::Board shown = markedUp(puzzle, board);
  std::vector<Role> roles(puzzle.givens.cells.size());
  for (const Mistake& mistake : checked.mistakes) {
    const int cell = puzzle.givens.shape.cellAt(mistake.cell.row, mistake.cell.column);
    roles[cell] = Role::Struck;
    shown.filled.cells[cell] = board.filled.cells[cell];
  }
  return drawRoles(puzzle, shown, style, [&](int cell) { return roles[cell]; });
}

std::string drawStep(const sudoku::Puzzle& puzzle, const sudoku::Board& board, const sudoku::Step& step,
                     const Style& style) {
  std::optional<std::string> drawing;
  if (needsMarks(step.technique)) drawing = drawWithMarks(puzzle, board, step, style);
  if (!drawing) {
    sudoku::Board after = board;
    carryOut(step, puzzle, after);
    drawing = drawRoles(puzzle, after, style, [&](int cell) { return roleIn(step, cell); });
  }
  return format("{} ({:.1f})\n{}{}", style.paint(titleOf(step.technique), Ink::Bold),
                sudoku::toNumber(step.rating), wrappedLines(step.text, style.columns), *drawing);
}

std::string stepLegend(const Style& style) {
  const auto entry = [&](Role role, std::string_view meaning) {
    return style.colour ? style.paint(meaning, lookOf(role).ink)
                        : format("{} {}", lookOf(role).sign, meaning);
  };
  return format("{}, {}, {}\n", entry(Role::Reason, "the reason"), entry(Role::Placed, "placed"),
                entry(Role::Struck, "removed"));
}

}  // namespace unriddle::api::sudoku_ops
