#include "api/hexapawn/terminal/drawing.h"

#include <algorithm>
#include <utility>

#include "api/io/columns.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/hexapawn/notation.h"

namespace unriddle::api::hexapawn_ops {
namespace {

constexpr std::size_t kGap = 3;

Ink inkOf(Colour colour) {
  constexpr std::array<Ink, kColours> kInks{Ink::Red, Ink::Blue, Ink::Yellow, Ink::Green};
  return kInks[static_cast<std::size_t>(colour)];
}

std::size_t widthOf(const Lines& lines) {
  std::size_t width = 0;
  for (const std::string& line : lines) width = std::max<std::size_t>(width, columnsTakenBy(line));
  return width;
}

/// Adds a drawing to the right of another, starting at a column.
void placeAt(Lines& page, std::size_t column, const Lines& drawing) {
  page.resize(std::max(page.size(), drawing.size()));
  for (std::size_t row = 0; row < drawing.size(); ++row) {
    page[row] += std::string(column - columnsTakenBy(page[row]), ' ') + drawing[row];
  }
}

std::string fileLetters(int columns, std::string_view gap) {
  std::string letters;
  for (int file = 0; file < columns; ++file) formatTo(letters, "{}{}", gap, static_cast<char>('a' + file));
  return letters;
}

}  // namespace

std::string Pen::pawn(std::optional<Side> side) const {
  if (!side) return style_.paint(".", Ink::Dim);
  return *side == Side::White ? style_.paint("W", Ink::Bold) : style_.paint("B", Ink::Magenta);
}

Lines Pen::smallBoard(const Position& position) const {
  Lines lines;
  for (int rank = position.rows() - 1; rank >= 0; --rank) {
    lines.push_back(style_.paint(std::to_string(rank + 1), Ink::Dim));
    for (int file = 0; file < position.columns(); ++file)
      lines.back() += ' ' + pawn(position.at({file, rank}));
  }
  lines.push_back(' ' + style_.paint(fileLetters(position.columns(), " "), Ink::Dim));
  return lines;
}

Lines Pen::board(const Position& position, std::optional<Move> last) const {
  if (!terminal_) return smallBoard(position);
  const auto rule = [&](std::string_view left, std::string_view middle, std::string_view right) {
    const Lines cells(position.columns(), "───");
    return style_.paint(format("  {}{}{}", left, join(cells, middle), right), Ink::Dim);
  };
  const std::string wall = style_.paint("│", Ink::Dim);
  Lines lines{rule("┌", "┬", "┐")};
  for (int rank = position.rows() - 1; rank >= 0; --rank) {
    std::string line = format("{} {}", rank + 1, wall);
    for (int file = 0; file < position.columns(); ++file) {
      const Square square{file, rank};
      const std::string mark = position.at(square) ? pawn(position.at(square)) : " ";
      line += (last && last->to == square ? format("[{}]", mark) : format(" {} ", mark)) + wall;
    }
    lines.push_back(line);
    lines.push_back(rank > 0 ? rule("├", "┼", "┤") : rule("└", "┴", "┘"));
  }
  lines.push_back(' ' + fileLetters(position.columns(), "   "));
  return lines;
}

Lines Pen::box(const Robot& robot, const Box& box, bool mirrored) const {
  Lines beads;
  for (const Bead& bead : box.beads) {
    const int count = robot.beads(box, bead.colour);
    const std::string_view dot = count > 0 ? "●" : "○";
    std::string line =
        format("{}{} {:6} {}", terminal_ ? dot : "", count, nameOf(bead.colour), nameOf(bead.move));
    if (mirrored) formatTo(line, ", played as {}", nameOf(box.position.mirrored(bead.move)));
    beads.push_back(style_.paint(line, count > 0 ? inkOf(bead.colour) : Ink::Dim));
  }
  Lines lines = smallBoard(box.position);
  placeAt(lines, widthOf(lines) + 1, beads);
  const std::string title = format("Box {}, move {}{}", box.number, box.ply, mirrored ? ", mirrored" : "");
  lines.insert(lines.begin(), style_.paint(title, Ink::Bold));
  return lines;
}

std::string Pen::boxes(const Robot& robot) const {
  std::vector<Lines> cards;
  std::size_t width = 0;
  for (const Box& one : robot.boxes()) {
    cards.push_back(box(robot, one));
    width = std::max(width, widthOf(cards.back()));
  }
  const auto inRow = std::max<std::ptrdiff_t>((style_.columns + kGap) / (width + kGap), 1);
  std::string text;
  for (auto first = cards.begin(); first != cards.end();) {
    const auto last = first + std::min(inRow, cards.end() - first);
    text += abreast({first, last}, width) + '\n';
    first = last;
  }
  return text;
}

std::string Pen::colour(Colour colour) const { return style_.paint(nameOf(colour), inkOf(colour)); }

std::string Pen::paragraph(const std::string& text) const {
  return (terminal_ ? wrapped(text, style_.columns) : text) + '\n';
}

std::string Pen::abreast(const std::vector<Lines>& drawings, std::size_t leastWidth) const {
  std::string text;
  Lines page;
  std::size_t column = 0;
  for (const Lines& drawing : drawings) {
    if (column > 0 && column + widthOf(drawing) > static_cast<std::size_t>(style_.columns)) {
      text += join(std::exchange(page, {}), "\n") + '\n';
      column = 0;
    }
    placeAt(page, column, drawing);
    column += std::max(widthOf(drawing), leastWidth) + kGap;
  }
  return text + join(page, "\n") + '\n';
}

}  // namespace unriddle::api::hexapawn_ops
