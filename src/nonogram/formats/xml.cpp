// webpbn's XML. pugixml skips a DOCTYPE and has no means to fetch anything, and entities are decoded from our
// own fixed list, so a document is only ever its own bytes.

#include <algorithm>
#include <array>
#include <map>
#include <pugixml.hpp>

#include "core/format.h"
#include "core/text.h"
#include "nonogram/formats/colour_table.h"
#include "nonogram/formats/each.h"
#include "nonogram/formats/entities.h"
#include "nonogram/inks.h"

namespace unriddle::nonogram::formats {
namespace {

constexpr auto kXmlCredits =
    std::to_array<std::pair<const char*, std::string Credits::*>>({{"source", &Credits::catalogue},
                                                                   {"title", &Credits::title},
                                                                   {"author", &Credits::author},
                                                                   {"copyright", &Credits::copyright},
                                                                   {"description", &Credits::description}});

// The format has no element for a licence, so it travels in the note.
constexpr std::string_view kLicenceNote = "License: ";

constexpr std::string_view kBlotRefusal =
    "a count of 0 is a blot, a block of unknown length, and blots are not supported; an empty line has no "
    "<count>";

class LineFinder {
 public:
  LineFinder(std::string_view text, std::int64_t firstLine) : firstLine_(firstLine) {
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (text[at] == '\n') ends_.push_back(static_cast<std::ptrdiff_t>(at));
    }
  }

  [[nodiscard]] std::int64_t at(std::ptrdiff_t offset) const {
    return firstLine_ + (std::lower_bound(ends_.begin(), ends_.end(), offset) - ends_.begin());
  }
  [[nodiscard]] std::int64_t of(pugi::xml_node node) const { return at(node.offset_debug()); }

 private:
  std::int64_t firstLine_;
  std::vector<std::ptrdiff_t> ends_;
};

std::string textOf(pugi::xml_node element) {
  std::string text;
  for (const pugi::xml_node part : element.children()) {
    text += part.type() == pugi::node_cdata ? part.value() : decodeEntities(part.value());
  }
  return std::string(trim(text));
}

std::string attributeOf(pugi::xml_node element, const char* name, const char* otherwise = "") {
  return decodeEntities(element.attribute(name).as_string(otherwise));
}

Credits creditsOf(pugi::xml_node element, Credits credits) {
  for (const auto& [tag, credit] : kXmlCredits) {
    if (const auto child = element.child(tag)) credits.*credit = textOf(child);
  }
  const std::string note = textOf(element.child("note"));
  if (note.starts_with(kLicenceNote)) credits.licence = note.substr(kLicenceNote.size());
  return credits;
}

class XmlPuzzleReader {
 public:
  XmlPuzzleReader(pugi::xml_node element, const LineFinder& lines) : element_(element), lines_(&lines) {}

  Entry read(const Credits& ofTheSet) {
    const std::string type = attributeOf(element_, "type", "grid");
    if (type == "triddler") refuse(element_, std::string(kTriddlerRefusal));
    if (type != "grid")
      refuse(element_, format("the puzzle's type is {}; only `grid` is supported", inQuotes(type)));
    declareColours();

    Entry entry{.line = lines_->of(element_), .format = Format::Xml};
    Puzzle& puzzle = entry.puzzle;
    const auto drawn = image("goal");
    const auto goal = drawn ? pictureOf(*drawn) : std::nullopt;
    if (goal && element_.child("clues").empty()) {
      puzzle = puzzleOf(*goal);
    } else {
      puzzle.rows = clues("rows", "row");
      puzzle.columns = clues("columns", "column");
    }
    const auto fits = [&](const auto& grid) {
      return grid && grid->width() == puzzle.width() && grid->height() == puzzle.height();
    };
    if (fits(goal)) puzzle.goal = goal;
    refuseBlots(puzzle);
    for (const char* kind : {"solution", "saved"}) {
      if (const auto board = image(kind); fits(board)) entry.saved = board;
    }
    puzzle.credits = creditsOf(element_, ofTheSet);
    colours_.finish(entry);
    return entry;
  }

 private:
  [[noreturn]] void refuse(pugi::xml_node node, const std::string& message) const {
    throw InputError(message, lines_->of(node));
  }

  void declareColours() {
    const std::string background = attributeOf(element_, "backgroundcolor", "white");
    const auto declare = [&](const std::string& name, const std::string& mark,
                             std::optional<std::uint32_t> rgb) {
      colours_.declare(name, name, mark.size() == 1 ? mark.front() : ' ', rgb);
      if (name == background) colours_.declareBackground(name, name, rgb.value_or(0xFFFFFF));
      if (mark.size() == 1) namesByMark_[mark.front()] = name;
    };
    declare("black", "X", 0x000000);
    declare("white", ".", 0xFFFFFF);
    for (const pugi::xml_node colour : element_.children("color")) {
      declare(attributeOf(colour, "name"), attributeOf(colour, "char"), rgbOf(textOf(colour)));
    }
  }

  std::vector<Clue> clues(const char* type, std::string_view kind) {
    const pugi::xml_node group = element_.find_child_by_attribute("clues", "type", type);
    if (group.empty()) refuse(element_, format("the puzzle has no <clues type=\"{}\">", type));
    const std::string usual = attributeOf(element_, "defaultcolor", "black");
    std::vector<Clue> found;
    for (const pugi::xml_node line : group.children("line")) {
      if (!textOf(line).empty()) refuse(line, "a <line> holds bare text; put each number in a <count>");
      Clue clue;
      for (const pugi::xml_node count : line.children("count")) clue.push_back(blockOf(count, usual));
      if (std::erase(clue, Block{}) > 0) {
        if (!clue.empty()) refuse(line, std::string(kBlotRefusal));
        (kind == "row" ? rowZero_ : columnZero_) = line;
      }
      found.push_back(std::move(clue));
    }
    requireSide(found.size(), kind, lines_->of(group));
    return found;
  }

  /// Some programs write an empty line as a count of 0. It is surely not a blot if the totals leave no cell
  /// over for one, or if the picture meets the clues without.
  void refuseBlots(const Puzzle& puzzle) const {
    if (rowZero_.empty() && columnZero_.empty()) return;
    const bool oneSided = rowZero_.empty() || columnZero_.empty();
    if ((oneSided && totalsAgree(puzzle)) || (puzzle.goal && solves(*puzzle.goal, puzzle))) return;
    refuse(rowZero_.empty() ? columnZero_ : rowZero_, std::string(kBlotRefusal));
  }

  Block blockOf(pugi::xml_node count, const std::string& usual) {
    const int length = readLength(textOf(count), lines_->of(count));
    if (length == 0) return {};
    const std::string name = count.attribute("color").empty() ? usual : attributeOf(count, "color");
    if (!colours_.knows(name)) refuse(count, format("the colour {} has no <color> element", inQuotes(name)));
    const Colour colour = colours_.use(name, lines_->of(count));
    if (colour == kBlank) refuse(count, format("a block has the background's colour, {}", inQuotes(name)));
    return {length, colour};
  }

  /// Nothing if there is no such image, or if it is not a rectangle of known marks.
  std::optional<Board> image(std::string_view kind) {
    const pugi::xml_node solution = element_.find_child([&](pugi::xml_node child) {
      return std::string_view(child.name()) == "solution" && attributeOf(child, "type", "goal") == kind;
    });
    const std::string text = textOf(solution.child("image"));
    const auto pieces = split(text, '|');
    std::vector<std::vector<Candidates>> rows;
    for (std::size_t piece = 1; piece + 1 < pieces.size(); piece += 2) rows.push_back(cellsOf(pieces[piece]));
    if (rows.empty() || rows.front().empty()) return std::nullopt;
    requireSide(rows.size(), "row", lines_->of(solution));
    requireSide(rows.front().size(), "column", lines_->of(solution));

    Board board(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()));
    auto next = board.cells().begin();
    for (const auto& row : rows) {
      if (row.size() != rows.front().size()) return std::nullopt;
      next = std::copy(row.begin(), row.end(), next);
    }
    return board;
  }

  /// Empty if a mark is unknown.
  std::vector<Candidates> cellsOf(std::string_view row) {
    std::vector<Candidates> cells;
    bool inBrackets = false;
    for (const char mark : row) {
      if (const auto named = namesByMark_.find(mark); named != namesByMark_.end()) {
        if (!inBrackets) cells.push_back(0);
        cells.back() |= only(colours_.use(named->second, lines_->of(element_)));
      } else if (mark == '?' || mark == '[') {
        cells.push_back(mark == '?' ? anyOf(kMaxColours) : 0);
        inBrackets = mark == '[';
      } else if (mark == ']') {
        inBrackets = false;
      } else if (!isBlank(mark)) {
        return {};
      }
    }
    return cells;
  }

  pugi::xml_node element_;
  const LineFinder* lines_;
  pugi::xml_node rowZero_;  ///< a line whose only count is 0
  pugi::xml_node columnZero_;
  ColourTable colours_;
  std::map<char, std::string> namesByMark_;
};

void writeXmlClues(std::string& text, std::string_view type, const std::vector<Clue>& clues,
                   const Palette& palette) {
  formatTo(text, "<clues type=\"{}\">\n", type);
  for (const Clue& clue : clues) {
    text += "<line>";
    for (const Block block : clue) {
      const std::string colour =
          block.colour + 1U == palette.size() ? "" : format(" color=\"{}\"", palette[block.colour].name);
      formatTo(text, "<count{}>{}</count>", colour, block.length);
    }
    text += "</line>\n";
  }
  text += "</clues>\n";
}

}  // namespace

std::vector<std::variant<Entry, InputError>> readXml(std::string_view text, std::int64_t firstLine) {
  const LineFinder lines(text, firstLine);
  pugi::xml_document document;
  const auto parsed = document.load_buffer(text.data(), text.size(), pugi::parse_cdata, pugi::encoding_utf8);
  if (!parsed) {
    throw InputError(format("the XML is damaged or cut short: {}", lowerAscii(parsed.description())),
                     lines.at(parsed.offset));
  }
  std::vector<std::variant<Entry, InputError>> entries;
  const auto add = [&](pugi::xml_node puzzle, const Credits& ofTheSet) {
    try {
      entries.emplace_back(XmlPuzzleReader(puzzle, lines).read(ofTheSet));
    } catch (const InputError& error) {
      entries.emplace_back(error);
    }
  };
  for (const pugi::xml_node root : document.children()) {
    if (std::string_view(root.name()) == "puzzle") add(root, {});
    const Credits ofTheSet = creditsOf(root, {});
    for (const pugi::xml_node puzzle : root.children("puzzle")) add(puzzle, ofTheSet);
  }
  if (entries.empty())
    throw InputError("the XML has no <puzzle>; only webpbn's format is supported", firstLine);
  return entries;
}

std::string writeXml(const Puzzle& puzzle) {
  Palette palette = puzzle.palette;
  labelInks(palette);
  if (puzzle.colours() == 1) palette[kFilled].letter = 'X';
  for (Ink& ink : palette) ink.name = encodeEntities(ink.name);

  std::string text = format("<puzzle type=\"grid\" defaultcolor=\"{}\" backgroundcolor=\"{}\">\n",
                            palette.back().name, palette[kBlank].name);
  for (const auto& [tag, credit] : kXmlCredits) {
    const std::string& value = puzzle.credits.*credit;
    if (!value.empty()) formatTo(text, "<{0}>{1}</{0}>\n", tag, encodeEntities(value));
  }
  if (!puzzle.credits.licence.empty()) {
    formatTo(text, "<note>{}{}</note>\n", kLicenceNote, encodeEntities(puzzle.credits.licence));
  }
  for (const Ink& ink : palette) {
    formatTo(text, "<color name=\"{}\" char=\"{}\">{:06X}</color>\n", ink.name,
             encodeEntities({&ink.letter, 1}), ink.rgb);
  }
  writeXmlClues(text, "columns", puzzle.columns, palette);
  writeXmlClues(text, "rows", puzzle.rows, palette);
  if (puzzle.goal) {
    text += "<solution type=\"goal\"><image>\n";
    for (const std::string& row : rowsOf(*puzzle.goal, palette))
      formatTo(text, "|{}|\n", encodeEntities(row));
    text += "</image></solution>\n";
  }
  return text + "</puzzle>\n";
}

}  // namespace unriddle::nonogram::formats
