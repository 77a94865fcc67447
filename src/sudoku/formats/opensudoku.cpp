// OpenSudoku's XML: a <game data="..."/> for each puzzle, at the top or in folders. The data is 81 digits or,
// in an export, a version line and then "value|notes|editable|" for each cell.

#include <algorithm>
#include <pugixml.hpp>

#include "core/format.h"
#include "core/text.h"
#include "sudoku/formats/line.h"

namespace unriddle::sudoku::formats {
namespace {

/// Such as "1,5,", or "-" for none.
std::optional<Digits> notesOf(std::string_view notes) {
  if (notes == "-") return 0;
  Digits marks = 0;
  for (const std::string_view note : splitWords(notes, ",")) {
    const std::int64_t number = parseInteger(note).value_or(-1);
    if (number < 1 || number > 9) return std::nullopt;
    marks |= only(static_cast<int>(number));
  }
  return marks;
}

Line scanSavedGame(std::string_view data) {
  const std::vector<std::string_view> words = splitWords(data, " \n|");
  Line line{.kind = Line::Kind::Puzzle};
  if (words.size() < 2 || words[1] != "1") {
    line.fault = "only saved games of version 1 can be read; give this one's puzzle as 81 digits";
    return line;
  }
  for (std::size_t word = 2; word + 2 < words.size() && line.width() < 81; word += 3) {
    const std::int64_t digit = parseInteger(words[word]).value_or(-1);
    const std::optional<Digits> marks = notesOf(words[word + 1]);
    const std::string_view editable = words[word + 2];
    if (digit < 0 || digit > 9 || !marks || (editable != "0" && editable != "1")) {
      line.fault = format("cell {} of this saved game is not value|notes|editable", line.width() + 1);
      break;
    }
    line.squares.push_back({static_cast<Digit>(digit), editable == "1", digit == 0 ? *marks : 0});
  }
  return line;
}

/// Turns offsets, asked for in rising order, into line numbers.
class LineCounter {
 public:
  LineCounter(std::string_view text, std::int64_t firstLine) : text_(text), line_(firstLine) {}

  std::int64_t lineAt(std::ptrdiff_t offset) {
    const std::ptrdiff_t end = std::clamp(offset, counted_, std::ssize(text_) - 1);
    line_ += std::count(text_.begin() + counted_, text_.begin() + end, '\n');
    counted_ = end;
    return line_;
  }

 private:
  std::string_view text_;
  std::int64_t line_;
  std::ptrdiff_t counted_ = 0;
};

}  // namespace

std::vector<Entry> readOpenSudoku(std::string_view xml, std::int64_t firstLine, const ReadOptions& options) {
  pugi::xml_document document;
  const pugi::xml_parse_result parsed =
      document.load_buffer(xml.data(), xml.size(), pugi::parse_default, pugi::encoding_utf8);
  LineCounter lines(xml, firstLine);
  std::vector<Entry> entries;
  const auto readGame = [&](const pugi::xml_node& game) {
    const std::string_view data = trim(game.attribute("data").value());
    if (!parsed && data.empty()) return;
    Line line = data.starts_with("version:") ? scanSavedGame(data) : scanPuzzle(join(splitWords(data), ""));
    line.number = lines.lineAt(game.offset_debug());
    entries.push_back(entryOf({&line, 1}, options));
  };
  // After a fault, the document holds all that came before it.
  for (const pugi::xml_node& child : document.document_element().children()) {
    if (std::string_view(child.name()) == "game") readGame(child);
    for (const pugi::xml_node& game : child.children("game")) readGame(game);
  }
  if (!parsed) {
    entries.push_back(
        {.line = lines.lineAt(parsed.offset),
         .error = format("the XML is broken from here on: {}", lowerAscii(parsed.description()))});
  } else if (entries.empty()) {
    entries.push_back(
        {.line = firstLine, .error = "found XML without OpenSudoku's <game data=\"...\"/> elements"});
  }
  return entries;
}

}  // namespace unriddle::sudoku::formats
