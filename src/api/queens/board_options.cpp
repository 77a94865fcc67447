// The options that put queens and blocked cells on a board.

#include "api/queens/operations.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/queens/read.h"

namespace unriddle::api {
namespace {

/// The `solution` of a record that `solve --json` wrote; any other text as it is.
std::string_view solutionOrText(std::string_view text) {
  if (!trim(text).starts_with('{')) return text;
  const std::size_t name = text.find("\"solution\"");
  const std::size_t start = text.find_first_not_of(": \t\n", text.find(':', name));
  if (start == std::string_view::npos || text[start] != '[')
    throw InputError("this JSON has no list named 'solution'");
  return text.substr(start, text.find(']', start) - start);
}

}  // namespace

std::vector<Option> withQueensBoardOptions(std::vector<Option> options) {
  options.insert(
      options.begin(),
      {Option::text("place", "CELL", "queens on the board, such as r1c2 r3c5").taking(Option::Count::List),
       Option::text("block", "CELL", "cells where no queen may stand").taking(Option::Count::List),
       Option::document("board",
                        "more of them, in a file or inline: rows as in [2,4,0,3], cells, or a picture of "
                        "Q, x and dots",
                        queens::looksLikeBoard)});
  return options;
}

queens::Board queensBoardOf(const Call& call, std::string_view task) {
  const int size = boardSizeOf(call, queens::kMaxSize, task);
  queens::Board board{.size = size};
  if (const Document* document = call.options.document("board")) {
    board = document->parse(
        [&](const std::string& text) { return queens::readBoard(solutionOrText(text), size); });
  }
  for (const auto& [name, cells] : {std::pair{"place", &board.queens}, std::pair{"block", &board.blocked}}) {
    const std::string text = decodeText(join(call.options.texts(name), " "));
    const std::vector<Cell> named = reading(format("--{}", name), [&] { return queens::readCells(text); });
    cells->insert(cells->end(), named.begin(), named.end());
  }
  queens::validate(board);
  return board;
}

}  // namespace unriddle::api
