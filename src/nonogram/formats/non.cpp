// .non: a `key value` on each line, and the sections `rows` and `columns`. Colour comes in two dialects:
// nonogram-db puts a letter after a number (`3a,1b`), and the game Nonny a name before some (`red 3 1`).
// The keys are gathered first and the clues read afterwards, so their order does not matter.

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <set>

#include "core/format.h"
#include "core/text.h"
#include "nonogram/formats/colour_table.h"
#include "nonogram/formats/each.h"
#include "nonogram/formats/entities.h"
#include "nonogram/inks.h"

namespace unriddle::nonogram::formats {
namespace {

constexpr auto kNonCredits = std::to_array<std::pair<std::string_view, std::string Credits::*>>(
    {{"catalogue", &Credits::catalogue},
     {"title", &Credits::title},
     {"by", &Credits::author},
     {"copyright", &Credits::copyright},
     {"license", &Credits::licence},
     {"description", &Credits::description}});

constexpr auto kNonSynonyms =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"name", "title"},
                                                                  {"author", "by"},
                                                                  {"licence", "license"},
                                                                  {"colour", "color"},
                                                                  {"cols", "columns"},
                                                                  {"collection", "catalogue"}});

constexpr std::string_view kKeyEnds = " \t:=,;";

std::string keyOf(const Line& line) {
  std::string key = lowerAscii(line.text.substr(0, line.text.find_first_of(kKeyEnds)));
  for (const auto& [synonym, usual] : kNonSynonyms) {
    if (key == synonym) return std::string(usual);
  }
  return key;
}

std::string_view valueOf(const Line& line) {
  const std::size_t start = line.text.find_first_not_of(kKeyEnds, line.text.find_first_of(kKeyEnds));
  return line.text.substr(std::min(start, line.text.size()));
}

std::string_view unquoted(std::string_view value) {
  const bool quoted = value.size() > 1 && value.front() == '"' && value.back() == '"';
  return quoted ? value.substr(1, value.size() - 2) : value;
}

/// A key's line, and the lines that follow up to the next key.
struct Field {
  Line head;
  std::vector<Line> body;
};

class NonReader {
 public:
  /// With `ignoresNumbers`, lines of numbers after a section's last clue and a blank line count as unknown
  /// too.
  NonReader(Lines lines, bool ignoresNumbers)
      : start_(lines.front().number), ignoresNumbers_(ignoresNumbers) {
    colours_.declare("black", "black", '#', 0);
    for (const Line& line : lines) declareColour(line);
    gatherFields(lines);
  }

  Entry read() {
    Entry entry;
    Puzzle& puzzle = entry.puzzle;
    const auto width = side("width");
    const auto height = side("height");
    if (width && height && !fields_.contains("rows") && !fields_.contains("columns")) {
      declareColoursOfGoal(*width * *height);
      if (const auto goal = goalOf(*width, *height)) puzzle = puzzleOf(*goal);
    }
    if (puzzle.rows.empty()) {
      puzzle.rows = section("rows", "row", height);
      puzzle.columns = section("columns", "column", width);
    }
    puzzle.goal = goalOf(puzzle.width(), puzzle.height());
    entry.saved = grid("saved", puzzle.width(), puzzle.height());
    for (const auto& [key, credit] : kNonCredits) {
      if (const Field* found = field(key))
        puzzle.credits.*credit = decodeEntities(unquoted(valueOf(found->head)));
    }
    colours_.finish(entry);
    return entry;
  }

 private:
  void declareColour(const Line& line) {
    const std::string key = keyOf(line);
    if (key == "background") colours_.declareBackground("0", "", rgbOf(valueOf(line)).value_or(0xFFFFFF));
    if (key != "color") return;
    const auto words = splitWords(valueOf(line), " \t,;");
    const auto rgb = words.size() > 1 ? rgbOf(words[1]) : std::nullopt;
    if (!rgb) throw InputError("cannot read this colour; write it as in `color a #ff0000`", line.number);
    const std::string_view name = words[0].size() > 1 ? words[0] : "";
    const std::string_view letter = name.empty() ? words[0] : words.size() > 2 ? words[2] : " ";
    colours_.declare(words[0], name, letter.front(), rgb);
  }

  [[nodiscard]] bool namesColour(std::string_view word) const {
    return word.size() > 1 && colours_.knows(word);
  }

  /// Within a section, a line that starts with a word is a key, unless the word is a colour's name.
  [[nodiscard]] bool continues(std::string_view key, const Line& line) const {
    if (line.blank() || !isLetter(line.text.front())) return true;
    const auto words = splitWords(line.text, kClueSeparators);
    if (key == "goal" || key == "saved")
      return words.size() == 1 && keyOf(line) != "rows" && keyOf(line) != "columns";
    return namesColour(words.front());
  }

  void gatherFields(Lines lines) {
    std::string key;
    Field* open = nullptr;
    for (const Line& line : lines) {
      if (line.comment() && key != "saved") continue;
      if (continues(key, line)) {
        if (open != nullptr) open->body.push_back(line);
        continue;
      }
      const bool inClues = key == "rows" || key == "columns";
      if (inClues && line.text.find(',') == 1) readClue(line);  // refuses a clue that starts with a slip
      key = keyOf(line);
      const auto [place, isNew] = fields_.try_emplace(key, Field{line, {}});
      open = isNew ? &place->second : nullptr;
      if (!isNew && (key == "rows" || key == "columns" || key == "width" || key == "height")) {
        throw InputError(format("`{}` comes a second time; put a line ==== between two puzzles", key),
                         line.number);
      }
    }
  }

  [[nodiscard]] const Field* field(std::string_view key) const {
    const auto found = fields_.find(key);
    return found == fields_.end() ? nullptr : &found->second;
  }

  [[nodiscard]] std::optional<int> side(std::string_view key) const {
    const Field* found = field(key);
    if (found == nullptr) return std::nullopt;
    return readSide(unquoted(valueOf(found->head)), key, found->head.number);
  }

  std::vector<Clue> section(std::string_view key, std::string_view kind, std::optional<int> count) {
    const Field* found = field(key);
    if (found == nullptr) {
      throw InputError(format("there is no `{}` section; a .non file needs `rows` and `columns`", key),
                       start_);
    }
    const std::int64_t start = found->head.number;
    const auto lines =
        count ? clueLines(sizedSection(*found, *count), *count, kind, start) : unsizedSection(*found);
    requireSide(lines.size(), kind, start);
    std::vector<Clue> clues;
    clues.reserve(lines.size());
    for (const Line& line : lines) clues.push_back(clueOn(line));
    return clues;
  }

  [[nodiscard]] bool isClueLike(const Line& line) const {
    return std::ranges::all_of(splitWords(line.text, kClueSeparators), [&](std::string_view word) {
      return namesColour(word) || isDigits(word) ||
             (isDigits(word.substr(0, word.size() - 1)) && isLetter(word.back()));
    });
  }

  /// Without the unknown lines that follow its clues, which the format says to ignore.
  [[nodiscard]] Lines sizedSection(const Field& section, int count) const {
    const Lines body = section.body;
    int written = 0;
    for (int index = 0; index < std::ssize(body); ++index) {
      const Line& line = body[index];
      const bool isOver =
          line.blank() ? ignoresNumbers_ && written == count : index >= count && !isClueLike(line);
      if (isOver) return body.first(index);
      written += line.blank() ? 0 : 1;
    }
    return body;
  }

  [[nodiscard]] std::vector<Line> unsizedSection(const Field& section) const {
    const auto last = std::adjacent_find(
        section.body.begin(), section.body.end(),
        [&](const Line& line, const Line& next) { return line.blank() && !isClueLike(next); });
    auto lines = withoutComments(withoutTrailingBlanks({section.body.begin(), last}));
    const auto blank =
        std::find_if(lines.begin(), lines.end(), [](const Line& line) { return line.blank(); });
    if (blank == lines.end()) return lines;
    throw InputError("this blank line may be an empty clue or nothing; give `width` and `height`, or write 0",
                     blank->number);
  }

  Clue clueOn(const Line& line) {
    std::string_view name = "black";
    const ColourOfSuffix colourOfSuffix = [&](std::string_view suffix, std::int64_t number) {
      return suffix.empty() ? colours_.use(name, number) : lettered(suffix, number);
    };
    Clue clue;
    for (const std::string_view word : splitWords(line.text, kClueSeparators)) {
      if (namesColour(word)) {
        name = word;
        continue;
      }
      const Clue blocks = readClue({word, word, line.number}, colourOfSuffix);
      clue.push_back(blocks.empty() ? Block{} : blocks.front());
    }
    return withoutZero(std::move(clue), line.number);
  }

  Colour lettered(std::string_view letter, std::int64_t line) {
    if (letter.size() > 1 || !isLetter(letter.front())) {
      throw InputError(
          format("found {} after a number; only a colour's letter may stand there", inQuotes(letter)), line);
    }
    if (!colours_.knows(letter)) colours_.declare(letter, "", letter.front(), std::nullopt);
    return colours_.use(letter, line);
  }

  static std::string marksOfGrid(const Field& grid, std::size_t cells) {
    std::string marks;
    const auto add = [&](std::string_view text) {
      std::ranges::copy_if(text, std::back_inserter(marks),
                           [](char mark) { return mark != '"' && !isBlank(mark); });
    };
    add(valueOf(grid.head));
    for (const Line& line : grid.body) {
      if (marks.size() == cells && !isDigits(line.text)) break;
      add(line.text);
    }
    return marks;
  }

  /// With no clues to say so, letters are colours if the goal has several inks; a lone one is just a filled
  /// cell.
  void declareColoursOfGoal(std::size_t cells) {
    const Field* goal = field("goal");
    std::set<char> inks;
    for (const char mark : goal == nullptr ? "" : marksOfGrid(*goal, cells)) {
      if (mark != '0' && mark != '.') inks.insert(mark);
    }
    for (const char& ink : inks) {
      if (inks.size() > 1 && isLetter(ink) && !colours_.knows({&ink, 1}))
        colours_.declare({&ink, 1}, "", ink, std::nullopt);
    }
  }

  /// A grid of another size says nothing about these clues, and is left out.
  std::optional<Board> grid(std::string_view key, int width, int height) {
    const Field* found = field(key);
    if (found == nullptr) return std::nullopt;
    Board board(width, height);
    const std::string marks = marksOfGrid(*found, board.cells().size());
    if (marks.size() != board.cells().size()) return std::nullopt;
    std::transform(marks.begin(), marks.end(), board.cells().begin(), [&](const char& mark) {
      if (mark == '?') return anyOf(kMaxColours);
      if (mark == '0' || mark == '.') return only(kBlank);
      const std::string_view letter(&mark, 1);
      return only(colours_.use(colours_.knows(letter) ? letter : "black", found->head.number));
    });
    return board;
  }

  std::optional<Picture> goalOf(int width, int height) {
    const auto board = grid("goal", width, height);
    return board ? pictureOf(*board) : std::nullopt;
  }

  std::int64_t start_;
  bool ignoresNumbers_;
  ColourTable colours_;
  std::map<std::string, Field, std::less<>> fields_;
};

/// Nonny's dialect, for more colours than there are letters. It has no goal.
std::string cluesWithNamedColours(const Puzzle& puzzle) {
  std::string text;
  const Palette palette = withAsciiLetters(puzzle.palette);
  for (int colour = 1; colour <= puzzle.colours(); ++colour)
    formatTo(text, "color ink{} {:06X} {}\n", colour, palette[colour].rgb, palette[colour].letter);
  for (const auto& [key, clues] : {std::pair("rows", &puzzle.rows), std::pair("columns", &puzzle.columns)}) {
    formatTo(text, "\n{}\n", key);
    for (const Clue& clue : *clues) {
      for (const Block block : clue) formatTo(text, "ink{} {} ", block.colour, block.length);
      text.replace(text.size() - (clue.empty() ? 0 : 1), 1, clue.empty() ? "0\n" : "\n");
    }
  }
  return text;
}

}  // namespace

bool looksLikeNon(Lines lines) {
  return std::any_of(lines.begin(), lines.end(), [](const Line& line) {
    if (line.blank() || !isLetter(line.text.front())) return false;
    const std::string key = keyOf(line);
    return key == "rows" || key == "columns" || key == "width";
  });
}

Entry readNon(Lines lines) {
  try {
    return NonReader(lines, false).read();
  } catch (const InputError&) {
    // Numbers to spare are a clue too many, unless the clues add up without them.
    Entry entry = NonReader(lines, true).read();
    if (!totalsAgree(entry.puzzle)) throw;
    return entry;
  }
}

std::string writeNon(const Puzzle& puzzle) {
  std::string text;
  for (const auto& [key, credit] : kNonCredits) {
    const std::string value = encodeEntities(puzzle.credits.*credit, false);
    const bool bare = key == "license" && value.find(' ') == std::string::npos;  // an SPDX name
    if (!value.empty()) formatTo(text, "{0} {1}{2}{1}\n", key, bare ? "" : "\"", value);
  }
  formatTo(text, "width {}\nheight {}\n", puzzle.width(), puzzle.height());

  const Palette palette = withNonLetters(puzzle.palette);
  const Palette* letters =
      puzzle.colours() > 1 || (puzzle.colours() == 1 && palette[kFilled].rgb != 0) ? &palette : nullptr;
  if (palette[kBlank].rgb != 0xFFFFFF) formatTo(text, "background #{:06x}\n", palette[kBlank].rgb);
  if (puzzle.colours() > kMostNonLetters) return text + cluesWithNamedColours(puzzle);
  for (const Ink& ink : std::span(palette).subspan(1)) {
    if (letters != nullptr) formatTo(text, "color {} #{:06x}\n", ink.letter, ink.rgb);
  }
  formatTo(text, "\nrows\n{}\ncolumns\n{}", writeClues(puzzle.rows, ",", "0", letters),
           writeClues(puzzle.columns, ",", "0", letters));
  if (!puzzle.goal) return text;
  text += "\ngoal \"";
  for (const Colour colour : puzzle.goal->cells()) {
    text += colour == kBlank ? '0' : letters != nullptr ? palette[colour].letter : '1';
  }
  return text + "\"\n";
}

}  // namespace unriddle::nonogram::formats
