// The shapes in which programs print boards, here for N = 4:
//
//     [2, 4, 1, 3]       [".Q..", "...Q", ...]   [[0, 1, 0, 0], [0, 0, 0, 1], ...]
//     ["r1c2", "r2c4"]   [[0, 1], [1, 3], ...]   {"solution": ...}, or a list of any of these
#include "core/literal.h"

#include <algorithm>

#include "core/format.h"
#include "core/text.h"
#include "queens/formats/boards.h"
#include "unriddle/core/error.h"
#include "unriddle/queens/read.h"

namespace unriddle::queens {
namespace {

bool isCellName(const Literal& value) { return value.text() != nullptr && cellNamed(*value.text()); }
bool isNumberOrBlank(const Literal& value) { return value.isNull() || value.integer(); }

/// What a picture has for this item of a matrix; empty if it is no single cell.
std::string_view markOf(const Literal& cell) {
  if (cell.text() != nullptr) {
    const std::string_view text = trim(*cell.text());
    return text.empty() ? "." : displayWidth(text) == 1 ? text : "";
  }
  if (cell.boolean() != nullptr) return *cell.boolean() ? "Q" : ".";
  if (cell.isNull() || cell.integer() == 0 || cell.integer() == -1) return ".";
  return cell.integer() == 1 ? "Q" : "";
}

class LiteralBoardReader {
 public:
  LiteralBoardReader(int size, std::optional<int> origin) : size_(size), origin_(origin) {}

  void read(const Literal& value) {
    const std::span<const Literal> items = value.items();
    const auto all = [&](const auto& holds) { return std::ranges::all_of(items, holds); };
    if (value.isObject()) return readObject(value);
    if (value.text() != nullptr && !isLiteralText(*value.text())) return add(readBoard(*value.text(), size_));
    if (!value.isList())
      throw InputError(format("expected a board, but found {}", value.describe()), value.line);
    if (items.empty()) throw InputError("there is no board here, only an empty list", value.line);
    if (all(isCellName)) return add({size_, cellsOf(value)});
    if (all(isNumberOrBlank)) return readRows(value);
    if (all([](const Literal& item) { return item.text() != nullptr; })) return readPicture(items);
    if (std::ssize(items) == size_ && all([&](const Literal& row) { return isMatrixRow(row); }))
      return readPicture(items);
    if (size_ != 2 && all(isPair)) return add({size_, cellsOf(value)});
    for (const Literal& item : items) read(item);
  }

  BoardList take() { return std::move(list_); }

 private:
  static bool isPair(const Literal& value) {
    return value.items().size() == 2 && value.items()[0].integer() && value.items()[1].integer();
  }

  [[nodiscard]] bool isMatrixRow(const Literal& row) const {
    return std::ssize(row.items()) == size_ &&
           std::ranges::none_of(row.items(), [](const Literal& cell) { return markOf(cell).empty(); });
  }

  void add(Board board) { list_.boards.push_back(std::move(board)); }

  void readObject(const Literal& object) {
    for (const std::string_view name :
         {"solution", "solutions", "board", "boards", "grid", "rows", "queens"}) {
      const Literal* boards = object.find(name);
      if (boards == nullptr || (!boards->isList() && boards->text() == nullptr)) continue;
      const std::size_t before = list_.boards.size();
      read(*boards);
      if (const Literal* blocked = object.find("blocked")) {
        for (Board& board : std::span(list_.boards).subspan(before)) board.blocked = cellsOf(*blocked);
      }
      return;
    }
    throw InputError("this JSON has no list named 'solution', 'board' or 'queens'", object.line);
  }

  void readRows(const Literal& list) {
    RowList rows{.line = list.line};
    for (const Literal& item : list.items()) {
      const std::int64_t row = item.integer().value_or(RowList::kNoRow);
      if (row < RowList::kNoRow || row > size_) {
        throw InputError(format("{} is not a row; give 1 to {}, or 0 for an empty column", row, size_),
                         item.line);
      }
      rows.rows.push_back(static_cast<int>(row));
    }
    if (list.endsInComma && std::ssize(rows.rows) == size_ - 1) rows.rows.push_back(RowList::kNoRow);
    addBoardOfRows(rows, size_, origin_, list_);
  }

  void readPicture(std::span<const Literal> rows) {
    std::vector<std::string> texts;
    for (const Literal& row : rows) {
      std::string& text = texts.emplace_back(row.text() != nullptr ? *row.text() : "");
      for (const Literal& cell : row.items()) text += markOf(cell);
    }
    std::vector<NumberedLine> lines;
    lines.reserve(rows.size());
    for (const Literal& row : rows) lines.push_back({texts[lines.size()], row.line});
    add(boardOfPicture(lines, size_));
  }

  /// Names such as "r1c2", or pairs of a row and a column.
  [[nodiscard]] std::vector<Cell> cellsOf(const Literal& list) {
    std::vector<Cell> cells;
    for (const Literal& item : list.items()) {
      if (isCellName(item)) {
        cells.push_back(*cellNamed(*item.text()));
      } else if (isPair(item)) {
        if (!origin_) origin_ = originOfPairs(list);
        const auto place = [&](const Literal& number) {
          return static_cast<int>(std::clamp<std::int64_t>(*number.integer() - *origin_, -1, kMaxSize));
        };
        cells.push_back({place(item.items()[0]), place(item.items()[1])});
      } else {
        throw InputError(format("expected a cell such as \"r3c7\" or [3, 7], but found {}", item.describe()),
                         item.line);
      }
    }
    return cells;
  }

  [[nodiscard]] int originOfPairs(const Literal& list) const {
    for (const Literal& pair : list.items()) {
      for (const Literal& number : pair.items()) {
        if (number.integer() == 0) return 0;
        if (number.integer() == size_) return 1;
      }
    }
    throw InputError("these cells may count from 0 or from 1; say which with --count-from", list.line);
  }

  int size_;
  std::optional<int> origin_;
  BoardList list_;
};

}  // namespace

BoardList readLiteralBoards(std::string_view text, int size, std::optional<int> origin) {
  std::vector<Literal> values = readLiterals(text);
  LiteralBoardReader reader(size, origin);
  // A matrix may be printed a row at a time, with no brackets round the whole.
  const std::int32_t line = values.empty() ? 0 : values.front().line;
  reader.read(values.size() == 1 ? std::move(values.front()) : Literal{std::move(values), line});
  return reader.take();
}

}  // namespace unriddle::queens
