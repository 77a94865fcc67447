#include "api/queens/input.h"

#include "core/format.h"
#include "core/text.h"
#include "unriddle/queens/read.h"

namespace unriddle::api {

Inputs boardSizeInput(int largest) {
  return {.kind = Inputs::Kind::Words,
          .usage = "N",
          .help = format("the number of queens, and the side of the board: 1 to {}", withCommas(largest))};
}

int boardSizeOf(const Call& call, int largest, std::string_view task) {
  const std::string word = call.words(1, 1, "the board's size, such as 8").front();
  const std::optional<std::int64_t> size = parseInteger(word);
  if (!size) {
    throw InputError(format("the board's size must be a whole number from 1 to {}, in digits alone, not {}",
                            largest, inQuotes(word)));
  }
  queens::requireSize(*size, largest, task);
  return static_cast<int>(*size);
}

std::vector<Option> withQueensBoardOptions(std::vector<Option> options) {
  options.insert(
      options.begin(),
      {Option::text("place", "CELL", "queens on the board, such as r1c2 r3c5").taking(Option::Count::List),
       Option::text("block", "CELL", "cells where no queen may stand").taking(Option::Count::List),
       Option::document("board",
                        "more of them, in a file or inline: rows as in [2,4,0,3], cells, a picture of "
                        "Q, x and dots, or JSON",
                        queens::looksLikeBoard),
       Option::integer("count-from",
                       "the number of the first row and column in that board, where it does not show", 0,
                       1)});
  return options;
}

std::vector<queens::Board> queensBoardsOf(Call& call, std::string_view task) {
  const Options& options = call.options;
  const int size = boardSizeOf(call, queens::kMaxSize, task);
  queens::BoardList list{.boards = {queens::Board{.size = size}}};
  if (const Document* document = options.document("board")) {
    std::optional<int> origin;
    if (options.has("count-from")) origin = static_cast<int>(options.integer("count-from"));
    list = document->parse([&](std::string_view text) { return queens::readBoards(text, size, origin); });
    if (!list.remark.empty()) call.sink.note(describe(PlacedError(InputError(list.remark), document->name)));
  }
  const auto cellsOf = [&](std::string_view name) {
    const std::string text = decodeText(join(options.texts(name), " "));
    return reading(format("--{}", name), [&] { return queens::readCells(text); });
  };
  const std::vector<Cell> placed = cellsOf("place");
  const std::vector<Cell> blocked = cellsOf("block");
  for (queens::Board& board : list.boards) {
    board.queens.insert(board.queens.end(), placed.begin(), placed.end());
    board.blocked.insert(board.blocked.end(), blocked.begin(), blocked.end());
    queens::validate(board);
  }
  return std::move(list.boards);
}

}  // namespace unriddle::api
