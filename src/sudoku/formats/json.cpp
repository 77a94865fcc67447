// Finds the puzzles in a value. A field that is named as a puzzle must be one; any other is taken if it has
// the shape of one. A solution counts only where there is no puzzle beside it.

#include "sudoku/formats/json.h"

#include <algorithm>
#include <array>

#include "core/format.h"
#include "core/text.h"
#include "sudoku/formats/mention.h"
#include "sudoku/formats/variants/fpuzzles_decoration.h"
#include "sudoku/formats/variants/notations.h"
#include "sudoku/formats/words.h"

namespace unriddle::sudoku::formats {
namespace {

/// In the order in which they are preferred: a game in progress has its start and its board.
constexpr std::array<std::string_view, 16> kPuzzleFields{
    "puzzle", "fpuzzles", "canonical", "quizzes",  "quiz",     "question", "problem", "mission",
    "givens", "clues",    "initial",   "original", "unsolved", "sudoku",   "grid",    "board"};
/// Those whose words may name a variant.
constexpr std::array<std::string_view, 10> kLabelFields{"rules", "rule", "ruleset", "variant", "constraints",
                                                        "type",  "kind", "mode",    "title",   "name"};

bool isCellValue(const Literal& value) {
  return value.isNull() || std::holds_alternative<double>(value.value) ||
         (value.text() != nullptr && value.text()->size() <= 2);
}

bool isPlainCells(std::string_view text) {
  return text.size() == Grid9().size() && hasOnly(text, ".0123456789");
}

bool isRowValue(const Literal& value) {
  return value.isList() && std::ranges::all_of(value.items(), isCellValue);
}

void addCell(Line& line, const Literal& cell, Symbols symbols) {
  if (cell.text() != nullptr && trim(*cell.text()).size() == 1)
    return addCharacters(line, inUsualSymbols(trim(*cell.text()), symbols));
  const bool isBlank = cell.isNull() || (cell.text() != nullptr && trim(*cell.text()).empty());
  const std::optional<std::int64_t> number = isBlank                  ? 0
                                             : cell.text() != nullptr ? parseInteger(*cell.text())
                                                                      : cell.integer();
  const bool fits = number && *number >= -1 && *number <= kMaxSize;
  // Under hex, 0 is a digit.
  const int shift = symbols == Symbols::Hex && !isBlank ? 1 : 0;
  line.squares.push_back(
      {.digit = static_cast<Digit>(fits ? std::max<std::int64_t>(*number + shift, 0) : 0)});
  if (const char mark = number == 0 && !isBlank ? '0' : ' ';
      line.squares.back().digit == 0 && !isOneOf(mark, line.blanks))
    line.blanks += mark;
  if (fits || !line.fault.empty()) return;
  line.fault = format("cell {} is {}; write a digit, or 0, null or -1 for an empty cell", line.width(),
                      cell.describe());
}

/// Takes the fields `box` and `symbols`, with which our records say how their grids are written.
void takeNotation(const Literal& object, ReadOptions& options) {
  const auto textOf = [&](std::string_view name) {
    const Literal* field = object.find(name);
    return field != nullptr && field->text() != nullptr ? std::string_view(*field->text()) : "";
  };
  const std::string_view symbols = textOf("symbols");
  if (symbols == "hex") options.symbols = Symbols::Hex;
  if (symbols == "letters") options.symbols = Symbols::Letters;
  if (symbols == "numbers") options.symbols = Symbols::Numbers;
  const std::string_view box = textOf("box");
  for (int rows = 2; !box.empty() && rows <= kMaxSize; ++rows) {
    for (Shape shape{rows, 2}; shape.size() <= kMaxSize; ++shape.boxColumns) {
      const bool fits = options.shape.value_or(shape).size() == shape.size();
      if (fits && box == format("{}x{}", rows, shape.boxColumns)) options.shape = shape;
    }
  }
}

class ValueReader {
 public:
  ValueReader(const ReadOptions& options, const std::function<void(Entry)>& deliver)
      : options_{.shape = options.shape, .symbols = options.symbols, .takesRules = true},
        addedRules_(options.rules),
        deliver_(&deliver) {
    if (options.layout == Layout::Lines || options.layout == Layout::Rows) options_.layout = options.layout;
  }

  /// Whether it has the shape of a puzzle, sound or not, or has such a value in it.
  [[nodiscard]] bool holdsPuzzle(const Literal& value) const {
    if (value.text() != nullptr) return isPuzzleText(*value.text());
    if (value.isObject()) return isFPuzzles(value) || !within(value).partsOf(value).empty();
    return isOneGrid(value) ||
           std::ranges::any_of(value.items(), [this](const Literal& item) { return holdsPuzzle(item); });
  }

  /// Gives at least one entry.
  void read(const Literal& value) {
    if (value.text() != nullptr) return readText(*value.text(), value.line);
    if (value.isObject()) return within(value).readObject(value);
    if (isOneGrid(value)) return readGrid(value);
    if (!holdsPuzzle(value)) return refuse(value, format("found {} in place of a Sudoku", value.describe()));
    for (const Literal& item : value.items()) read(item);
  }

 private:
  /// What an object says of its puzzles holds only for a copy of the reader.
  [[nodiscard]] ValueReader within(const Literal& object) const {
    ValueReader inner = *this;
    takeNotation(object, inner.options_);
    return inner;
  }

  [[nodiscard]] bool isPuzzleText(std::string_view text) const {
    // Identifiers and hashes are mostly digits too, but shorter than a 9x9.
    constexpr std::size_t kShortestMistyped = 70;
    if (text.size() < kMinSize * kMinSize || hasAny(text, "[{")) return false;
    if (isPlainCells(text)) return true;
    if (text.size() >= kShortestMistyped && scanLine(text, options_.symbols).kind == Line::Kind::Puzzle)
      return true;
    if (const std::optional<Word> word = wordIn(text); word && word->notation != Word::Notation::Link)
      return true;
    return !hasAny(text, "(") && readAll(text, options_)[0].board.has_value();
  }

  /// A list of cells, of rows of cells, or of rows as strings.
  [[nodiscard]] bool isOneGrid(const Literal& list) const {
    constexpr std::size_t kFewestCells = 16;
    const std::span<const Literal> items = list.items();
    if (isRowValue(list)) return items.size() == kFewestCells || items.size() > kMaxSize;
    if (items.size() < kMinSize || items.size() > kMaxSize + 1) return false;
    const std::size_t width = items[0].text() != nullptr
                                  ? scanLine(*items[0].text(), options_.symbols).squares.size()
                                  : items[0].items().size();
    // Sixteen cells are a whole 4x4, unless there are sixteen of them.
    if (width < kMinSize - 1 || width > kMaxSize + 1 ||
        (width == kFewestCells && items.size() != kFewestCells))
      return false;
    if (items[0].isList()) return isRowValue(items[0]);
    return std::ranges::all_of(items, [this](const Literal& row) {
      const Line line = row.text() != nullptr ? scanLine(*row.text(), options_.symbols) : Line{};
      return line.kind == Line::Kind::Row || line.kind == Line::Kind::RuleOrRow;
    });
  }

  /// The fields to read as puzzles.
  [[nodiscard]] std::vector<const Literal*> partsOf(const Literal& object) const {
    for (const std::string_view name : kPuzzleFields) {
      const Literal* part = object.find(name);
      if (part != nullptr && (holdsPuzzle(*part) || (name == kPuzzleFields[0] && part->text() != nullptr)))
        return {part};
    }
    // Our own records tell of steps and cells, but hold no other puzzle.
    const bool isOwnRecord = object.find("verdict") != nullptr || object.find("error") != nullptr;
    for (const bool wantsSolution : {false, true}) {
      std::vector<const Literal*> parts;
      for (const auto& [name, part] : object.members()) {
        const bool wasTried = std::ranges::find(kPuzzleFields, lowerAscii(name)) != kPuzzleFields.end();
        const bool isSought =
            !wasTried && (wantsSolution ? namesSolution(name) : !namesSolution(name) && !isOwnRecord);
        if ((isSought && holdsPuzzle(part)) || (wantsSolution && name == "candidates" && isCandidates(part)))
          parts.push_back(&part);
      }
      if (!parts.empty()) return parts;
    }
    return {};
  }

  static bool isCandidates(const Literal& list) {
    return list.items().size() >= kMinSize * kMinSize && std::ranges::all_of(list.items(), isRowValue);
  }

  void readObject(const Literal& object) {
    if (isFPuzzles(object)) return deliver(entryOrError(object.line, [&] { return readFPuzzles(object); }));
    const std::vector<const Literal*> parts = partsOf(object);
    if (parts.empty()) return refuse(object, "found no Sudoku in this object; name its field 'puzzle'");
    for (const auto& [name, value] : object.members()) {
      const bool isPart = std::ranges::find(parts, &value) != parts.end();
      const bool isLabel = std::ranges::find(kLabelFields, lowerAscii(name)) != kLabelFields.end();
      if (!fpuzzles::isInUse(&value) || value.integer() == 0) continue;
      if (!isPart && namesRule(name, value, isLabel)) {
        return refuse(value, format("the field {} seems to be a rule, which cannot be read in this form; "
                                    "give the puzzle as f-puzzles JSON",
                                    inQuotes(name)));
      }
      const std::string text = isLabel && !isPart ? format("{}: {}", name, wordsOf(value)) : name;
      if (std::optional<Mention> mention = mentionIn(text, value.line))
        mentions_.push_back(*std::move(mention));
    }
    remarks_ = object.find("verdict") != nullptr || object.find("format") != nullptr ? object.find("remarks")
                                                                                     : nullptr;
    for (const Literal* part : parts)
      part == object.find("candidates") && isCandidates(*part) ? readCandidates(*part) : read(*part);
  }

  /// Such as "cages": [...], "diagonal": true or "constraints": [{...}].
  static bool namesRule(const std::string& name, const Literal& value, bool isLabel) {
    if (value.text() != nullptr && !isLayout(*value.text())) return false;
    if (isLabel)
      return value.isObject() ||
             std::ranges::any_of(value.items(), [](const Literal& item) { return item.text() == nullptr; });
    const std::string lower = lowerAscii(name);
    return !variantsNamedIn(name).empty() || lower == "regions" || lower == "layout" || lower == "jigmap";
  }

  static std::string wordsOf(const Literal& value) {
    std::string words = value.text() != nullptr ? *value.text() : "";
    for (const Literal& item : value.items()) words += (words.empty() ? "" : ", ") + wordsOf(item);
    return words;
  }

  void readText(std::string_view text, std::int64_t line) {
    // A string may hold JSON in turn, as a table's field does, but that JSON no further strings with escapes.
    if (hasAny(text, "\\") && hasAny(text, "[{("))
      return deliver({.line = line, .error = "found JSON within a string of JSON; give it as a value"});
    if (isPlainCells(text) && options_.symbols == Symbols::Usual) {
      Line cells = scanPuzzle(text);
      cells.number = line;
      return deliver(entryOf({&cells, 1}, options_));
    }
    for (Entry& entry : readAll(text, options_)) {
      entry.line = line;
      deliver(std::move(entry));
    }
  }

  void readGrid(const Literal& list) {
    std::vector<Line> lines;
    if (isRowValue(list)) {
      lines.push_back(*rowOf(list, options_.symbols));
      lines[0].kind = Line::Kind::Puzzle;
    } else if (list.items()[0].text() != nullptr) {
      std::string text;
      for (const Literal& row : list.items()) text += *row.text() + '\n';
      return readText(text, list.line);
    }
    for (const Literal& row : lines.empty() ? list.items() : std::span<const Literal>()) {
      std::optional<Line> line = rowOf(row, options_.symbols);
      if (!line || line->width() > kMaxSize)
        return refuse(row, format("row {} is not a list of up to 25 cells", lines.size() + 1));
      lines.push_back(*std::move(line));
    }
    // Where an empty cell is nothing between two commas, one more may follow the last comma.
    const bool hasOnlyHoles = std::ranges::all_of(
        lines, [](const Line& line) { return line.blanks.empty() || line.blanks == " "; });
    for (std::size_t row = 0; hasOnlyHoles && row < lines.size(); ++row) {
      const bool isFlat = lines[row].kind == Line::Kind::Puzzle;
      const Literal& written = isFlat ? list : list.items()[row];
      if (written.endsInComma && lines[row].squares.size() + 1 == (isFlat ? Grid9().size() : lines.size()))
        lines[row].squares.emplace_back();
    }
    Entry entry = entryOf(lines, options_);
    if (entry.board) entry.line = list.line;
    deliver(std::move(entry));
  }

  /// As `sudoku candidates` writes them.
  void readCandidates(const Literal& list) {
    Line line{.kind = Line::Kind::Puzzle, .number = list.line};
    for (const Literal& cell : list.items()) {
      Digits marks = 0;
      const Line digits = *rowOf(cell, Symbols::Usual);
      for (const Square& square : digits.squares) marks |= square.digit != 0 ? only(square.digit) : 0;
      if (marks == 0) return refuse(cell, format("cell {} has no candidates", line.width() + 1));
      line.squares.push_back(std::has_single_bit(marks)
                                 ? Square{.digit = static_cast<Digit>(lowestDigit(marks))}
                                 : Square{.marks = marks});
    }
    deliver(entryOf({&line, 1}, options_));
  }

  void refuse(const Literal& where, std::string cause) {
    deliver({.line = where.line, .error = std::move(cause)});
  }

  void deliver(Entry entry) {
    for (const Mention& mention : entry.board ? std::span(mentions_) : std::span<Mention>()) {
      Puzzle puzzle = entry.puzzle();
      puzzle.rules.constraints.insert(puzzle.rules.constraints.end(), addedRules_.begin(), addedRules_.end());
      if (std::optional<std::string> remark = mention.remarkFor(puzzle))
        entry.remarks.push_back(*std::move(remark));
    }
    for (const Literal& remark : remarks_ != nullptr ? remarks_->items() : std::span<const Literal>())
      entry.remarks.push_back(printable(wordsOf(remark)));
    (*deliver_)(std::move(entry));
  }

  ReadOptions options_;
  /// Those that the caller adds to each puzzle later.
  std::span<const Constraint> addedRules_;
  const std::function<void(Entry)>* deliver_;
  /// Of the objects around the value that is being read.
  std::vector<Mention> mentions_;
  /// Those of our own record, which still hold for its puzzle.
  const Literal* remarks_ = nullptr;
};

}  // namespace

bool namesSolution(std::string_view name) {
  const std::string lower = lowerAscii(name);
  const auto has = [&](std::string_view word) { return lower.find(word) != std::string::npos; };
  return has("solution") || (has("solved") && !has("unsolved")) || has("answer") || has("expected");
}

std::optional<Line> rowOf(const Literal& value, Symbols symbols) {
  if (!isRowValue(value)) return std::nullopt;
  Line line{.kind = Line::Kind::Row, .number = value.line};
  for (const Literal& cell : value.items()) addCell(line, cell, symbols);
  return line;
}

bool readValue(const Literal& value, const ReadOptions& options, const std::function<void(Entry)>& deliver) {
  ValueReader reader(options, deliver);
  if (!reader.holdsPuzzle(value)) return false;
  reader.read(value);
  return true;
}

}  // namespace unriddle::sudoku::formats
