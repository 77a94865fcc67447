#include "nonogram/formats/json.h"

#include <algorithm>
#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

#include "core/format.h"
#include "core/text.h"
#include "nonogram/formats/colour_table.h"
#include "nonogram/formats/each.h"
#include "nonogram/inks.h"

namespace unriddle::nonogram::formats {
namespace {

/// The first of these members that is there and not null.
const Literal* memberOf(const Literal& object, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    if (const Literal* member = object.find(name); member != nullptr && !member->isNull()) return member;
  }
  return nullptr;
}

std::string textAt(const Literal& object, std::initializer_list<std::string_view> names) {
  const Literal* member = memberOf(object, names);
  return member != nullptr && member->text() != nullptr ? *member->text() : "";
}

/// "row", "column" or nothing.
std::string_view kindOfClues(std::string_view name) {
  std::string word = lowerAscii(name);
  std::erase_if(word, [](char letter) { return !isLetter(letter); });
  for (const std::string_view ending : {"s", "clue", "hint", "constraint", "s"}) {
    if (word.ends_with(ending)) word.resize(word.size() - ending.size());
  }
  return word == "row" ? "row" : word == "col" || word == "column" ? "column" : "";
}

const Literal* cluesIn(const Literal& object, std::string_view kind) {
  for (const Literal::Member& member : object.members()) {
    if (member.value.isList() && kindOfClues(member.name) == kind) return &member.value;
  }
  const Literal* inner = memberOf(object, {"clues", "hints"});
  return inner == nullptr ? nullptr : cluesIn(*inner, kind);
}

/// The inks that the object declares, the blank's first.
Palette paletteIn(const Literal& object) {
  Palette palette = {blackAndWhite().front()};
  const Literal* declared = memberOf(object, {"palette", "colours", "colors"});
  if (declared == nullptr) return palette;
  const auto add = [&](const Literal& ink, std::string_view key, bool isFirst) {
    const std::string letter = key.empty() ? textAt(ink, {"letter", "char"}) : std::string(key);
    const std::string name = key.size() > 1 ? std::string(key) : textAt(ink, {"name"});
    const auto rgb =
        rgbOf(ink.text() != nullptr ? *ink.text() : textAt(ink, {"rgb", "hex", "colour", "color", "name"}));
    if (!rgb)
      throw InputError(R"(cannot read this colour; write it as in {"letter": "r", "rgb": "#ff0000"})",
                       ink.line);
    const bool isPaper = letter == "." || (isFirst && letter.empty() && *rgb == palette[kBlank].rgb);
    if (isPaper) {
      palette[kBlank] = {name, '.', *rgb};
    } else {
      palette.push_back({name, letter.size() == 1 ? letter[0] : ' ', *rgb});
    }
  };
  for (const Literal& ink : declared->items()) add(ink, "", &ink == declared->items().data());
  for (const Literal::Member& member : declared->members()) add(member.value, member.name, false);
  if (palette.size() > kMaxColours + 1)
    throw InputError(format("the palette has more than {} colours, which is the limit", kMaxColours),
                     declared->line);
  return palette;
}

class JsonClueReader {
 public:
  explicit JsonClueReader(const Literal& object) : object_(&object), palette_(paletteIn(object)) {
    colours_.declareBackground(".", palette_[kBlank].name, palette_[kBlank].rgb);
  }

  Entry read() {
    Entry entry{{.rows = clues("row", "height"), .columns = clues("column", "width")}};
    colours_.finish(entry);
    return entry;
  }

 private:
  std::vector<Clue> clues(std::string_view kind, std::string_view side) {
    const Literal* list = cluesIn(*object_, kind);
    if (list == nullptr)
      throw InputError(format("there is no list `{}s`; a nonogram needs `rows` and `columns`", kind),
                       object_->line);
    requireSide(list->items().size(), kind, list->line);
    if (const Literal* stated = memberOf(*object_, {side});
        stated != nullptr &&
        stated->integer().value_or(std::ssize(list->items())) != std::ssize(list->items())) {
      throw InputError(
          format("found {} {} clues, and the {} is {}", list->items().size(), kind, side, stated->describe()),
          list->line);
    }
    std::vector<Clue> found;
    found.reserve(list->items().size());
    for (const Literal& clue : list->items()) found.push_back(clueOfJson(clue));
    return found;
  }

  Clue clueOfJson(const Literal& value) {
    if (value.text() != nullptr) return clueOfText(value);
    Clue clue;
    if (!value.isList() && !value.isNull()) clue.push_back(blockOfJson(value));
    for (const Literal& block : value.items()) clue.push_back(blockOfJson(block));
    // Programs that need a rectangular array pad each clue with zeros at one end.
    const auto isBlock = [](Block block) { return block.length > 0; };
    clue.erase(std::find_if(clue.rbegin(), clue.rend(), isBlock).base(), clue.end());
    clue.erase(clue.begin(), std::find_if(clue.begin(), clue.end(), isBlock));
    return withoutZero(std::move(clue), value.line);
  }

  Clue clueOfText(const Literal& value) {
    return readClue({*value.text(), *value.text(), value.line},
                    [&](std::string_view suffix, std::int64_t line) { return colourNamed(suffix, line); });
  }

  Block blockOfJson(const Literal& value) {
    if (value.text() != nullptr) {
      if (const Clue blocks = clueOfText(value); blocks.size() <= 1)
        return blocks.empty() ? Block{} : blocks.front();
    }
    const auto pair = value.items();
    // Two bare numbers could be in either order, or be two blocks.
    const bool isPair = pair.size() == 2 && (pair[1].text() != nullptr || palette_.size() > 1);
    const Literal* length = value.isObject() ? memberOf(value, {"length", "count", "size"})
                            : isPair         ? pair.data()
                                             : &value;
    const Literal* colour = isPair ? &pair[1] : memberOf(value, {"colour", "color", "value"});
    if (length == nullptr || length->integer().value_or(-1) < 0) {
      throw InputError(
          format(R"({} is not a block; write its length, or in colour {{"length": 3, "colour": "r"}})",
                 value.describe()),
          value.line);
    }
    const int cells = readLength(std::to_string(*length->integer()), value.line);
    if (cells == 0) return {};
    if (colour == nullptr || colour->text() != nullptr)
      return {cells, colourNamed(colour == nullptr ? "" : *colour->text(), value.line)};
    const std::int64_t number = colour->integer().value_or(0);
    if (number < 1 || number >= std::ssize(palette_))
      throw InputError(
          format("the colour {} is not in the palette, where 0 is the blank", colour->describe()),
          value.line);
    return {cells, colourAt(number, value.line)};
  }

  /// By its letter, its name or its RGB. No name at all means the only ink, or else black.
  Colour colourNamed(std::string_view name, std::int64_t line) {
    if (name.empty() && palette_.size() == 2 && !guessed_) return colourAt(kFilled, line);
    if (name.empty()) name = "black";
    const bool isOneLetter = name.size() == 1;
    const auto rgb = rgbOf(name);
    for (const bool exactly : {true, false}) {
      for (std::size_t index = 1; index < palette_.size(); ++index) {
        const Ink& ink = palette_[index];
        if (exactly ? ink.name == name || (isOneLetter && ink.letter == name[0]) : ink.rgb == rgb)
          return colourAt(index, line);
      }
    }
    if (!rgb && !(isOneLetter && isLetter(name[0])))
      throw InputError(format("the colour {} is not in the palette", inQuotes(name)), line);
    palette_.push_back(
        {std::string(name), isOneLetter ? name[0] : ' ', rgb.value_or(spareRgb(name[0], palette_))});
    guessed_ = true;
    return colourAt(palette_.size() - 1, line);
  }

  Colour colourAt(std::size_t index, std::int64_t line) {
    const std::string key = std::to_string(index);
    const Ink& ink = palette_[index];
    if (!colours_.knows(key)) colours_.declare(key, ink.name, ink.letter, ink.rgb);
    return colours_.use(key, line);
  }

  const Literal* object_;
  Palette palette_;
  bool guessed_ = false;  ///< The palette has inks that only the clues name.
  ColourTable colours_;
};

Entry entryOfText(const Literal& text, const JsonReading& reading) try {
  StringSource source(*text.text());
  Reader reader(source, reading.format, reading.order);
  Entry entry = reader.next().value_or(Entry{});
  if (entry.puzzle.rows.empty() || reader.next()) throw InputError("it must hold exactly one puzzle");
  return entry;
} catch (const InputError& error) {
  throw InputError(format("in the puzzle's text, {}", error.what()), text.line);
}

/// The clues of a solution, as `solve --json` gives one.
Entry entryOfSolution(const Literal& object, const Literal& rows) {
  const Literal& first = rows.items().front();
  const std::size_t width = first.text() != nullptr ? first.text()->size() : first.items().size();
  requireSide(rows.items().size(), "row", rows.line);
  requireSide(width, "column", rows.line);
  Puzzle frame{std::vector<Clue>(rows.items().size()), std::vector<Clue>(width), paletteIn(object)};
  if (frame.colours() == 0) frame.palette = blackAndWhite();
  const auto picture = pictureOf(boardOfJson(rows, frame));
  if (!picture) throw InputError("the solution has open cells, so it does not give the clues", rows.line);
  labelInks(frame.palette);
  Entry entry{puzzleOf(*picture, frame.palette)};
  entry.puzzle.goal = picture;
  return entry;
}

const Literal* solutionMemberOf(const Literal& object) {
  const Literal* rows = memberOf(object, {"solution", "goal"});
  return rows != nullptr && !rows->items().empty() ? rows : nullptr;
}

/// The object's picture, if that meets the clues.
std::optional<Picture> solutionIn(const Literal& object, const Puzzle& puzzle) try {
  const Literal* rows = pictureIn(object);
  auto picture = rows == nullptr ? std::nullopt : pictureOf(boardOfJson(*rows, puzzle));
  return picture && solves(*picture, puzzle) ? picture : std::nullopt;
} catch (const InputError&) {
  return std::nullopt;
}

/// Only as rows of marks: among numbers, 0 could be a blank or a cell that is not given.
void takeGivenCells(const Literal& object, Entry& entry) {
  const Literal* rows = memberOf(object, {"given", "givens"});
  if (rows == nullptr || (rows->isList() && rows->items().empty())) return;
  const auto isText = [](const Literal& row) { return row.text() != nullptr; };
  if (!rows->isList() || !std::ranges::all_of(rows->items(), isText))
    throw InputError(R"(write the given cells as a string for each row, such as "#.??")", rows->line);
  if (entry.puzzle.colours() > 1) throw InputError("a colour puzzle cannot have given cells", rows->line);
  Board given = boardOfJson(*rows, entry.puzzle);
  if (entry.given && entry.given != given)
    throw InputError("`puzzle` has other given cells than `given`; take one of them out", rows->line);
  if (given != openBoard(entry.puzzle)) entry.given = std::move(given);
}

}  // namespace

bool namesClues(std::string_view name) { return !kindOfClues(name).empty(); }

bool holdsClues(const Literal& object) {
  return cluesIn(object, "row") != nullptr && cluesIn(object, "column") != nullptr;
}

bool isPuzzleText(const Literal& value) {
  const std::string* text = value.text();
  return text != nullptr && text->find_first_of("\n/") != std::string::npos &&
         std::ranges::any_of(*text, isDigit);
}

bool holdsPuzzle(const Literal& value) {
  const Literal* text = value.find("puzzle");
  return holdsClues(value) || (text != nullptr && isPuzzleText(*text)) || solutionMemberOf(value) != nullptr;
}

Entry readJsonPuzzle(const Literal& value, const JsonReading& reading) {
  const Literal* text = value.isObject() ? value.find("puzzle") : &value;
  Entry entry;
  if (text != nullptr && isPuzzleText(*text)) {
    const auto named = formatNamed(textAt(value, {"format"}));
    entry = entryOfText(*text,
                        {named ? named : reading.format, holdsClues(value) ? ReadingOrder{} : reading.order});
    const Puzzle listed = holdsClues(value) ? JsonClueReader(value).read().puzzle : entry.puzzle;
    if (listed.rows != entry.puzzle.rows || listed.columns != entry.puzzle.columns)
      throw InputError("`puzzle` has other clues than `rows` and `columns`; take one of them out",
                       value.line);
  } else if (holdsClues(value) || cluesIn(value, "column") != nullptr) {
    entry = JsonClueReader(value).read();
  } else {
    entry = entryOfSolution(value, *solutionMemberOf(value));
  }
  takeGivenCells(value, entry);
  if (!entry.puzzle.goal) entry.puzzle.goal = solutionIn(value, entry.puzzle);
  entry.puzzle.credits = creditsIn(value, entry.puzzle.credits);
  entry.line = value.line;
  return entry;
}

const Literal* pictureIn(const Literal& object) {
  for (const std::string_view name :
       {"solution", "goal", "picture", "image", "pixels", "grid", "cells", "board", "data"}) {
    if (const Literal* member = object.find(name); member != nullptr && !member->items().empty())
      return member;
  }
  return nullptr;
}

Credits creditsIn(const Literal& object, Credits credits) {
  const auto take = [&](std::string& credit, std::initializer_list<std::string_view> names) {
    if (std::string text = textAt(object, names); !text.empty()) credit = std::move(text);
  };
  take(credits.title, {"title", "name"});
  take(credits.author, {"author", "by"});
  take(credits.copyright, {"copyright"});
  take(credits.licence, {"licence", "license"});
  take(credits.description, {"description"});
  return credits;
}

Board boardOfJson(const Literal& rows, const Puzzle& puzzle) {
  const auto markOf = [&](const Literal& cell) -> std::string {
    if (cell.text() != nullptr) return cell.text()->empty() ? "?" : *cell.text();
    const std::int64_t number = cell.isNull()               ? -1
                                : cell.boolean() != nullptr ? static_cast<int>(*cell.boolean())
                                                            : cell.integer().value_or(-2);
    if (number < -1 || number > puzzle.colours()) {
      throw InputError(
          format(
              "a cell is {}; write 0 for a blank, null for an open cell, and a colour's number from 1 to {}",
              cell.describe(), puzzle.colours()),
          cell.line);
    }
    return {number < 0 ? '?' : puzzle.palette[number].letter};
  };
  std::vector<std::string> texts;
  for (const Literal& row : rows.items()) {
    std::string& text = texts.emplace_back(row.text() != nullptr ? *row.text() : "");
    for (const Literal& cell : row.items()) text += markOf(cell);
  }
  return boardOfRows(texts, puzzle);
}

}  // namespace unriddle::nonogram::formats
