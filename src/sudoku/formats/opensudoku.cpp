// OpenSudoku's XML: a <game data="..."/> for each puzzle, at the top or in folders; newer exports say
// `cells_data`. The data is 81 digits or, in an export, a version line and then "value|notes|editable|" for
// each cell. Later versions have more fields, but always the value first and the editable flag last.

#include <algorithm>
#include <pugixml.hpp>

#include "core/format.h"
#include "core/text.h"
#include "sudoku/formats/line.h"

namespace unriddle::sudoku::formats {
namespace {

/// In version 1 such as "1,5,", or "-" for none; later a number with a bit for each digit.
std::optional<Digits> notesOf(std::string_view notes, std::int64_t version) {
  if (notes == "-") return 0;
  Digits marks = 0;
  for (const std::string_view note : splitWords(notes, ",")) {
    const std::int64_t number = parseInteger(note).value_or(-1);
    if (version == 1 ? number < 1 || number > 9 : number < 0 || number > Shape{}.allDigits())
      return std::nullopt;
    marks |= version == 1 ? only(static_cast<int>(number)) : static_cast<Digits>(number);
  }
  return marks;
}

Line scanSavedGame(std::string_view data) {
  constexpr std::int64_t kNewestVersion = 5;
  constexpr std::size_t kCells = 81;
  const std::vector<std::string_view> words = splitWords(data.substr(data.find(':') + 1), " \n|");
  Line line{.kind = Line::Kind::Puzzle};
  const std::int64_t version = words.empty() ? 0 : parseInteger(words[0]).value_or(0);
  if (version < 1 || version > kNewestVersion) {
    line.fault = "only saved games of versions 1 to 5 can be read; give this one's puzzle as 81 digits";
    return line;
  }
  const std::size_t fields = version <= 3 ? 3 : std::max<std::size_t>(3, (words.size() - 1) / kCells);
  for (std::size_t word = 1; word + fields <= words.size() && line.squares.size() < kCells; word += fields) {
    const std::int64_t digit = parseInteger(words[word]).value_or(-1);
    // From version 4, a second set of notes follows the first.
    const std::optional<Digits> marks = notesOf(words[word + 1], version);
    const std::optional<Digits> more = fields > 3 ? notesOf(words[word + 2], version) : 0;
    const std::string_view editable = words[word + fields - 1];
    if (digit < 0 || digit > 9 || !marks || !more || (editable != "0" && editable != "1")) {
      line.fault = format("cell {} of this saved game is not value|notes|editable", line.width() + 1);
      break;
    }
    line.squares.push_back({static_cast<Digit>(digit), editable == "1", digit == 0 ? *marks | *more : 0});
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
    const std::string_view data =
        trim(game.attribute(game.attribute("cells_data").empty() ? "data" : "cells_data").value());
    if (!parsed && data.empty()) return;
    Line line = data.starts_with("version:") ? scanSavedGame(data) : scanPuzzle(join(splitWords(data), ""));
    line.number = lines.lineAt(game.offset_debug());
    entries.push_back(entryOf({&line, 1}, options));
  };
  const auto isGame = [](const pugi::xml_node& node) {
    return std::string_view(node.name()) == "game" || !node.attribute("cells_data").empty();
  };
  // After a fault, the document holds all that came before it.
  for (const pugi::xml_node& child : document.document_element().children()) {
    if (isGame(child)) readGame(child);
    for (const pugi::xml_node& game : child.children()) {
      if (isGame(game)) readGame(game);
    }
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
