// The readers skip many things: titles, comments, ratings, columns, fields. Rather than have each report what
// it skips, the puzzles are written again, and must account for every letter and digit of the text.

#include "api/sudoku/in_place.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle::api::sudoku_ops {
namespace {

using sudoku::Format;

/// Not so blanks, frames and the marks for empty cells.
bool carriesMeaning(char letter) {
  return (isDigit(letter) || isLetter(letter) || (letter & 0x80) != 0) && letter != '0' &&
         (letter | ' ') != 'x';
}

/// Takes `written` off the front of the text, if the two agree in all that carries meaning.
bool takeWritten(std::string_view& text, std::string_view written) {
  std::string_view rest = text;
  for (const char letter : written) {
    if (!carriesMeaning(letter)) continue;
    while (!rest.empty() && !carriesMeaning(rest.front())) rest.remove_prefix(1);
    if (rest.empty() || (rest.front() | ' ') != (letter | ' ')) return false;
    rest.remove_prefix(1);
  }
  text = rest;
  return true;
}

bool takeEntry(std::string_view& text, const sudoku::Entry& entry, sudoku::Symbols symbols) {
  using enum Format;
  for (const Format kind : {Line, Sdx, PencilMarks, OpenSudoku, FPuzzles, SudokuPad, Iss}) {
    if (kind == Line && (!entry.board->marks.empty() || !entry.decoration.empty())) continue;
    try {
      if (takeWritten(text, writeEntry(entry, kind, symbols))) return true;
    } catch (const InputError&) {
      continue;  // the text is not in a format that cannot hold its puzzle
    }
  }
  return false;
}

/// The same for f-puzzles JSON, whose fields may be in any order: each value in use must be written again.
/// Throws InputError if one is not.
bool takeFPuzzles(std::string_view& text, const sudoku::Entry& entry) {
  using Json = nlohmann::json;
  std::string_view own = trim(text);
  if (!own.starts_with('{')) return false;
  if (!Json::accept(own)) own = own.substr(0, own.find('\n'));
  const Json object = Json::parse(own, nullptr, false);
  const Json::json_pointer firstCell("/grid/0/0");
  if (!object.contains(firstCell) || !object.at(firstCell).is_object()) return false;
  const auto spelt = [](const Json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
  };
  const Json values = object.flatten();
  const Json written = Json::parse(writeEntry(entry, Format::FPuzzles)).flatten();
  for (const auto& item : values.items()) {
    const std::string value = spelt(item.value());
    if (value.empty() || value == "null" || value == "false" ||
        value == spelt(written.value(item.key(), Json())))
      continue;
    throw InputError(format("converting in place would lose or rewrite the field {}; write to another file",
                            inQuotes(item.key().substr(1))),
                     entry.line);
  }
  text.remove_prefix(own.data() + own.size() - text.data());
  return true;
}

/// What the format would leave out of this puzzle, if anything.
std::string_view lossOf(const sudoku::Entry& entry, Format to, sudoku::Symbols symbols) {
  const sudoku::FileParts parts = partsOf(to);
  const sudoku::Entry kept = sudoku::readEntry(
      format("{}{}{}", parts.opening, writeEntry(entry, to, symbols), parts.closing), {.symbols = symbols});
  const sudoku::Board& board = *entry.board;
  if (kept.board->givens.shape != board.givens.shape) return "the shape of its boxes";
  if (kept.board->givens != board.givens) return "which digits are givens";
  if (board.filled != board.givens && kept.board->filled != board.filled) return "the player's digits";
  for (std::size_t cell = 0; cell < board.marks.size(); ++cell) {
    if (board.marks[cell] != 0 && (kept.board->marks.empty() || kept.board->marks[cell] != board.marks[cell]))
      return "its pencil marks";
  }
  return kept.decoration != entry.decoration ? "its title, prose and drawings" : "";
}

}  // namespace

void requireNoLoss(std::string_view text, const sudoku::ReadOptions& options, Format to) {
  constexpr std::size_t kAnyLength = 1024;
  std::string_view rest = text;
  const auto refuseRest = [&] {
    std::size_t at = std::ranges::find_if(rest, carriesMeaning) - rest.begin() + (text.size() - rest.size());
    while (at > 0 && std::string_view("<[{\"").find(text[at - 1]) != std::string_view::npos) --at;
    const std::string_view lost = text.substr(at, text.find('\n', at) - at);
    throw InputError(format("converting in place would lose what stands beside the puzzles, from {} on; "
                            "write to another file",
                            inQuotes(lost)),
                     std::ranges::count(text.substr(0, at), '\n') + 1);
  };
  // The rules that the call adds are not in the text.
  sudoku::Reader reader(
      {.shape = options.shape, .layout = options.layout, .symbols = options.symbols, .takesRules = true},
      kAnyLength);
  reader.feed(text);
  reader.finish();
  takeWritten(rest, partsOf(Format::Csv).opening);
  const bool isXml = takeWritten(rest, partsOf(Format::OpenSudoku).opening);
  while (const std::optional<sudoku::Run> run = reader.take()) {
    for (std::size_t index = 0; index < run->size(); ++index) {
      const sudoku::Entry entry = run->entry(index);
      if (!entry.board) return;
      if (!takeFPuzzles(rest, entry) && !takeEntry(rest, entry, options.symbols)) refuseRest();
      const std::string_view loss =
          run->other || to == Format::PencilMarks ? lossOf(entry, to, options.symbols) : "";
      if (!loss.empty())
        throw InputError(
            format("in the format {}, this puzzle would lose {}; write to another file", nameOf(to), loss),
            entry.line);
    }
  }
  if (isXml) takeWritten(rest, partsOf(Format::OpenSudoku).closing);
  if (std::ranges::any_of(rest, carriesMeaning)) refuseRest();
}

}  // namespace unriddle::api::sudoku_ops
