#include "api/nonogram/terminal/drawing.h"

#include <algorithm>

#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::nonogram_ops {
namespace {

using nonogram::Block;
using nonogram::Candidates;
using nonogram::Clue;
using nonogram::kBlank;

constexpr std::uint32_t kMarkedInk = 0xD07000;
constexpr std::uint32_t kMarkedPaper = 0xFFE080;
constexpr std::uint32_t kOpenGrey = 0xA0A0A0;

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int time = 0; time < times; ++time) all += text;
  return all;
}

std::string rightAligned(const std::string& text, int width) {
  return repeated(" ", width - static_cast<int>(text.size())) + text;
}

class Drawing {
 public:
  Drawing(const nonogram::Puzzle& puzzle, const nonogram::Board& board, const Style& style,
          const std::vector<Cell>& marked)
      : puzzle_(&puzzle),
        board_(&board),
        style_(style),
        marked_(board.width(), board.height()),
        painted_(style.colour && puzzle.colours() > 1) {
    for (const Cell cell : marked) marked_.at(cell.row, cell.column) = 1;
    for (const Clue& clue : puzzle.rows) margin_ = std::max(margin_, widthOf(clue));
    for (const Clue& clue : puzzle.columns) {
      for (const Block block : clue)
        widestLabel_ = std::max(widestLabel_, static_cast<int>(labelOf(block).size()));
    }
  }

  [[nodiscard]] std::string draw() const {
    // Cells two characters wide are square, and colour can tell the columns apart where their numbers touch.
    const bool square = widestLabel_ == 1 || (widestLabel_ == 2 && style_.colour && !painted_);
    for (int width = square ? 2 : 3; width >= 1; --width) {
      if (margin_ + (width * board_->width()) <= style_.columns) return columnClues(width) + rows(width);
    }
    return pictureAlone();
  }

 private:
  [[nodiscard]] std::string labelOf(Block block) const {
    std::string label = std::to_string(block.length);
    if (puzzle_->colours() > 1 && !painted_) label += puzzle_->palette[block.colour].letter;
    return label;
  }

  [[nodiscard]] int widthOf(const Clue& clue) const {
    int width = 0;
    for (const Block block : clue) width += static_cast<int>(labelOf(block).size()) + 1;
    return std::max(width, 2);
  }

  /// Black or white on the colour, whichever can be read.
  [[nodiscard]] std::string onInk(std::string_view text, nonogram::Colour colour) const {
    const std::uint32_t rgb = puzzle_->palette[colour].rgb;
    const bool light = (3 * (rgb >> 16)) + (6 * ((rgb >> 8) & 0xff)) + (rgb & 0xff) > 1280;
    return style_.onColour(style_.inColour(text, light ? 0x000000 : 0xFFFFFF), rgb);
  }

  /// A column's clue from the top. Numbers too wide for the cells are written downwards, with dots between.
  [[nodiscard]] std::vector<std::string> stackOf(const Clue& clue, int width, bool odd) const {
    const bool downwards = widestLabel_ > width;
    std::vector<std::string> stack;
    for (const Block block : clue.empty() ? Clue{{0, kBlank}} : clue) {
      const std::string label = block.length == 0 ? "0" : labelOf(block);
      if (downwards && !stack.empty()) stack.push_back(rightAligned(".", width));
      for (std::size_t at = 0; at < label.size(); at += downwards ? 1 : label.size()) {
        const std::string text = rightAligned(downwards ? label.substr(at, 1) : label, width);
        const bool crowded = widestLabel_ >= width && odd;  // every other column is told from its neighbours
        stack.push_back(painted_ && block.length > 0 ? onInk(text, block.colour)
                                                     : style_.paint(text, crowded ? Ink::Cyan : Ink::Plain));
      }
    }
    return stack;
  }

  [[nodiscard]] std::string columnClues(int width) const {
    std::vector<std::vector<std::string>> stacks;
    std::size_t depth = 0;
    for (const Clue& clue : puzzle_->columns) {
      stacks.push_back(stackOf(clue, width, stacks.size() % 2 == 1));
      depth = std::max(depth, stacks.back().size());
    }
    std::string text;
    for (; depth > 0; --depth) {
      text += repeated(" ", margin_);
      for (const auto& stack : stacks)
        text += depth <= stack.size() ? stack[stack.size() - depth] : repeated(" ", width);
      text.resize(text.find_last_not_of(' ') + 1);
      text += '\n';
    }
    return text;
  }

  [[nodiscard]] std::string cellAt(int row, int column, int width) const {
    const Candidates cell = board_->at(row, column);
    const bool marked = marked_.at(row, column) != 0;
    if (!nonogram::isDecided(cell))
      return style_.paint(rightAligned("?", width), marked ? Ink::Yellow : Ink::Dim);
    const nonogram::Colour colour = nonogram::colourOf(cell);
    if (painted_) return onInk(repeated(marked ? "*" : " ", width), colour);
    if (colour != kBlank && puzzle_->colours() > 1) {
      std::string letters(width, puzzle_->palette[colour].letter);
      if (marked) letters.front() = '*';
      return letters;
    }
    if (marked) return style_.paint(repeated(colour == kBlank ? "░" : "▓", width), Ink::Yellow);
    return colour == kBlank ? repeated(" ", width - 1) + style_.paint("·", Ink::Dim) : repeated("█", width);
  }

  [[nodiscard]] std::string rows(int width) const {
    std::string text;
    for (int row = 0; row < board_->height(); ++row) {
      const Clue& clue = puzzle_->rows[row];
      text += repeated(" ", margin_ - widthOf(clue)) + (clue.empty() ? "0 " : "");
      for (const Block block : clue)
        text += (painted_ ? onInk(labelOf(block), block.colour) : labelOf(block)) + ' ';
      for (int column = 0; column < board_->width(); ++column) text += cellAt(row, column, width);
      text += '\n';
    }
    return text;
  }

  [[nodiscard]] std::uint32_t rgbAt(int row, int column) const {
    const Candidates cell = board_->at(row, column);
    if (!nonogram::isDecided(cell)) return kOpenGrey;
    if (marked_.at(row, column) != 0) return cell == nonogram::only(kBlank) ? kMarkedPaper : kMarkedInk;
    return puzzle_->palette[nonogram::colourOf(cell)].rgb;
  }

  /// Two cells, one above the other, in one character.
  [[nodiscard]] std::string pairAt(int upper, int lower, int column) const {
    const bool single = lower >= board_->height();
    if (painted_) {
      const std::string top = style_.inColour("▀", rgbAt(upper, column));
      return single ? top : style_.onColour(top, rgbAt(lower, column));
    }
    const Candidates top = board_->at(upper, column);
    const Candidates bottom = single ? nonogram::only(kBlank) : board_->at(lower, column);
    if (!nonogram::isDecided(top) || !nonogram::isDecided(bottom)) return "?";
    if (marked_.at(upper, column) != 0 || (!single && marked_.at(lower, column) != 0))
      return style_.paint("*", Ink::Yellow);
    if (puzzle_->colours() > 1) return {puzzle_->palette[nonogram::colourOf(top)].letter};
    if (top == nonogram::only(kBlank)) return top == bottom ? " " : "▄";
    return top == bottom ? "█" : "▀";
  }

  [[nodiscard]] std::string pictureAlone() const {
    const int stride = ((board_->width() - 1) / std::max(1, style_.columns)) + 1;
    std::string text;
    for (int row = 0; row < board_->height(); row += 2 * stride) {
      for (int column = 0; column < board_->width(); column += stride)
        text += pairAt(row, row + stride, column);
      text += '\n';
    }
    const std::string remark = format("({}x{}: too wide to show {})", board_->width(), board_->height(),
                                      stride > 1 ? "every cell" : "the clues");
    return text + style_.paint(remark, Ink::Dim) + '\n';
  }

  const nonogram::Puzzle* puzzle_;
  const nonogram::Board* board_;
  Style style_;
  nonogram::Grid<std::uint8_t> marked_;
  bool painted_;  ///< in the puzzle's own colours
  int margin_ = 0;
  int widestLabel_ = 1;
};

}  // namespace

std::string drawHeading(const nonogram::Puzzle& puzzle, const Style& style) {
  const nonogram::Credits& credits = puzzle.credits;
  std::vector<std::string> parts;
  if (!credits.title.empty()) parts.push_back(style.paint(printable(credits.title), Ink::Bold));
  if (!credits.author.empty()) parts.push_back("by " + printable(credits.author));
  return parts.empty() ? "" : join(parts, " ") + '\n';
}

std::string drawBoard(const nonogram::Puzzle& puzzle, const nonogram::Board& board, const Style& style,
                      const std::vector<Cell>& marked) {
  return Drawing(puzzle, board, style, marked).draw();
}

std::string verdictLine(Verdict verdict, const std::string& sentence, const Style& style) {
  const Ink ink = verdict == Verdict::Unique ? Ink::Green : verdict == Verdict::None ? Ink::Red : Ink::Yellow;
  const std::string_view name = nameOf(verdict);
  return format("{}: {}\n", style.paint(name, ink),
                wrapped(sentence, style.columns, static_cast<int>(name.size()) + 2));
}

std::vector<Cell> cellsAmiss(const nonogram::Checked& checked) {
  std::vector<Cell> cells;
  cells.reserve(checked.mistakes.size());
  for (const Mistake& mistake : checked.mistakes) cells.push_back(mistake.cell);
  return cells;
}

}  // namespace unriddle::api::nonogram_ops
