#include "sudoku/formats/words.h"

#include <algorithm>
#include <utility>

#include "core/format.h"
#include "core/text.h"
#include "sudoku/formats/line.h"
#include "sudoku/formats/variants/notations.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku::formats {
namespace {

using enum Word::Notation;

constexpr std::size_t kNineByNine = 81;
constexpr std::size_t kSamuraiSide = 21;
constexpr std::size_t kLongestKiller = 1024;
constexpr std::size_t kLongestWord = 1 << 20;
constexpr std::string_view kArrowKillerLetters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij<>^v`',.";

std::string withoutBlanks(std::string_view text) { return join(splitWords(text), ""); }
std::string_view upTo(std::string_view text, std::string_view ends) {
  return text.substr(0, text.find_first_of(ends));
}
std::size_t countOf(std::string_view text, std::string_view letters) {
  return std::ranges::count_if(text, [&](char letter) { return isOneOf(letter, letters); });
}

/// Such as "3x3k:" or "9j#".
bool startsSolo(std::string_view text) {
  const std::size_t afterSize = text.find_first_not_of("0123456789");
  if (afterSize == 0 || afterSize > 2) return false;
  const std::size_t mark = text.find_first_not_of("0123456789abdeijkmrtux");
  if (mark == std::string_view::npos || !isOneOf(text[mark], ":#") || mark + 1 == text.size()) return false;
  const bool hasSize = text[afterSize] == 'j' || (text[afterSize] == 'x' && isDigit(text[afterSize + 1]));
  // "9x9:" may also be the label of a classic puzzle.
  const std::string_view description = upTo(text.substr(mark + 1), " \t,");
  return hasSize && !description.empty() &&
         (text[mark] == '#' || (!hasAny(description, ".") && !hasOnly(description, "0123456789x")));
}

bool startsIss(std::string_view text) {
  if (!text.starts_with('.')) return false;
  const std::string_view item = upTo(text.substr(std::min(text.find_first_not_of('.'), text.size())), ".\t");
  const std::string_view name = trim(upTo(item, "~"));
  if (name.empty()) return lowerAscii(item.substr(0, 2)) == "~r";
  const bool isName = name[0] >= 'A' && name[0] <= 'Z' && std::ranges::all_of(name, isLetter);
  // Without a tilde, only the mixed case tells a name from the digits of a large grid.
  return isName &&
         (hasAny(item, "~") ||
          (text[1] != '.' && std::ranges::count_if(name, [](char letter) { return letter >= 'a'; }) >= 2));
}

bool startsArrowKiller(std::string_view text) {
  constexpr std::size_t kShortest = 9;
  return text.size() >= kShortest && hasOnly(text, kArrowKillerLetters) &&
         (4 * countOf(text, "<>^") >= text.size() || (text.size() == kNineByNine && hasAny(text, "<>^v"))) &&
         countOf(text, "<>^") < text.size();
}

/// A row of the canvas, with '-' outside the grids where it has blanks.
std::string samuraiRow(std::string_view line) {
  std::string row(line.size() > kSamuraiSide ? withoutBlanks(line) : line);
  std::ranges::replace(row, ' ', '-');
  if (row.size() == kSamuraiSide - 6 && row.starts_with("------")) row += "------";
  return row;
}

bool startsSamurai(std::string_view line) {
  if (line.size() < kSamuraiSide || line.size() > 2 * kSamuraiSide) return false;
  const std::string row = samuraiRow(line);
  return row.size() == kSamuraiSide && row.substr(9, 3) == "---" &&
         countOf(row, ".0123456789") == kSamuraiSide - 3;
}

/// Givens and then a layout, in one field or two.
std::optional<Word> jigsawAt(std::string_view text) {
  constexpr std::string_view kBetween = " \t,;\"";
  std::string_view givens = upTo(text, kBetween);
  std::string_view layout = upTo(trim(text.substr(givens.size()), kBetween), kBetween);
  if (layout.size() != givens.size()) {
    layout = givens.substr(givens.size() / 2);
    givens = givens.substr(0, givens.size() / 2);
  }
  if (layout.size() != givens.size() || !hasAny(givens, ".0") || !isLayout(layout)) return std::nullopt;
  return Word{Jigsaw, std::string(givens).append(layout)};
}

/// `text` runs to the end of its line.
std::optional<Word> wordAt(std::string_view text, bool followsWords) {
  const std::string_view field = upTo(text, "\t\"");
  const std::string_view token = upTo(field, " ");
  const auto spaced = [&](Word::Notation notation) {
    return Word{notation, withoutBlanks(upTo(field, ",;#"))};
  };
  // A mail program turns a payload's '+' into blanks. A short link within a sentence only credits a source.
  if (isLink(token) && (!followsWords || token.size() > kNineByNine)) {
    return Word{Link, std::string(token.find("N4I") != std::string_view::npos ? trim(field) : token)};
  }
  if (token.starts_with("SumoCueV1")) return spaced(SumoCue);
  if (token.starts_with("3x3::k:") || token.starts_with("3x3:d:k:")) return spaced(PerfectSudoku);
  if (startsSolo(token)) return Word{Solo, std::string(token)};
  if (startsIss(field)) return spaced(Iss);
  if (isSamurai(upTo(token, ",;"))) return Word{Samurai, std::string(upTo(token, ",;"))};
  if (!followsWords && hasAny(field, "<>^v,")) {
    std::string cells = withoutBlanks(field);
    if (startsArrowKiller(cells)) return Word{ArrowKiller, std::move(cells)};
    if (cells.size() == 3 * kNineByNine + 1 && cells.find_first_not_of("0123456789") == kNineByNine &&
        cells.rfind(',') == kNineByNine) {
      return Word{SudokuWiki, std::move(cells)};
    }
  }
  return jigsawAt(text);
}

/// Our own words start with the size, and go on. ISS itself may write an item a line.
bool isOwnIss(std::string_view text) {
  return (text.starts_with(".Shape~") || text.starts_with(".Samurai")) && countOf(text, ".") > 1;
}

bool passesForWholeIss(std::string_view text) {
  constexpr std::size_t kFewestGivens = 17;
  return splitWords(text, ".").size() > 1 || (text.starts_with(".~") && countOf(text, "~") >= kFewestGivens);
}

bool isWhole(const Word& word) {
  const std::string& text = word.text;
  switch (word.notation) {
    case SumoCue:
      return countOf(text, "=+") >= kNineByNine && isDigit(text.back()) &&
             (!hasAny(text, "J") || countOf(text, "J") >= kNineByNine);
    case PerfectSudoku:
      return countOf(text, ":") + (text.ends_with(':') ? 0 : 1) >= kNineByNine + 3;
    case ArrowKiller:
      return text.size() >= kNineByNine;
    case Samurai:
      return text.size() >= kSamuraiSide * kSamuraiSide;
    case Iss:
      return passesForWholeIss(text) && !text.ends_with('~');
    default:
      return true;
  }
}

/// What a line adds to an unfinished word; nothing if it is no part of it.
std::string restOf(const Word& word, std::string_view line) {
  constexpr std::size_t kLongestNumber = 5;
  std::string rest = word.notation == Samurai ? samuraiRow(line) : withoutBlanks(line);
  const auto isOf = [&](std::string_view marks) {
    return hasOnly(rest, format("0123456789{}", marks)) &&
           (hasAny(rest, marks) || rest.size() <= kLongestNumber);
  };
  const bool fits = word.notation == SumoCue         ? isOf("=+J")
                    : word.notation == PerfectSudoku ? isOf(":")
                    : word.notation == Samurai
                        ? rest.size() == kSamuraiSide
                        : hasOnly(rest, kArrowKillerLetters) && word.text.size() + rest.size() <= kNineByNine;
  return fits ? rest : "";
}

Puzzle puzzleOfWord(const Word& word) {
  const std::string_view text = word.text;
  switch (word.notation) {
    case SumoCue:
      return readSumoCue(text);
    case PerfectSudoku:
      return readPerfectSudoku(text);
    case Solo:
      return readSolo(text);
    case ArrowKiller:
      return readArrowKiller(text);
    case SudokuWiki:
      return readSudokuWikiKiller(text);
    case Jigsaw:
      return readJigsaw(text.substr(0, text.size() / 2), text.substr(text.size() / 2));
    case Samurai:
      return readSamurai(text);
    default:
      return readIss(text);
  }
}

}  // namespace

std::string_view linkWrappedAt(std::string_view text) {
  std::size_t start = text.starts_with('<') ? 1 : 0;
  if (text.starts_with('[')) {
    const std::size_t close = text.find_first_of("[]", 1);
    if (close != std::string_view::npos && text.substr(close).starts_with("](")) start = close + 2;
  }
  if (start == 0) return {};
  const std::string_view link = trim(upTo(text.substr(start), ")>"), "<");
  return isLink(link) ? link : "";
}

std::optional<Word> wordIn(std::string_view line) {
  constexpr std::string_view kBetween = " \t,;\"";
  constexpr int kMostLabels = 6;
  if (startsSamurai(line)) return Word{Samurai, samuraiRow(line)};
  bool followsWords = false;
  std::size_t start = line.find_first_not_of(kBetween);
  for (int labels = 0; start != std::string_view::npos && labels <= kMostLabels; ++labels) {
    if (line[start] == '#' || line[start] == '%' || line.substr(start, 2) == "//") break;
    const std::string_view link = linkWrappedAt(line.substr(start));
    const std::string_view text = link.empty() ? line.substr(start) : link;
    if (std::optional<Word> word = wordAt(text, followsWords)) {
      word->start = text.data() - line.data();
      return word;
    }
    const std::size_t end = std::min(line.find_first_of(kBetween, start), line.size());
    if (end - start >= kNineByNine) break;  // a classic puzzle, whatever follows it
    start = line.find_first_not_of(kBetween, end);
    followsWords = start != std::string_view::npos && line[start - 1] != '\t';
  }
  return std::nullopt;
}

bool WordGatherer::start(Word word, std::int64_t line) {
  line_ = line;
  const bool isIss = word.notation == Iss;
  // In a list of whole strings, one of a single item is whole too.
  const bool standsAlone = isIss && (options_.layout == Layout::Lines || wholeIssLines_ > 1);
  if (!standsAlone && (!isWhole(word) || (isIss && options_.layout == Layout::Items))) {
    open_ = std::move(word);
    return true;
  }
  if (isIss && wholeIssLines_++ == 0) firstIssLine_ = word.text;
  return deliver(word);
}

bool WordGatherer::goOn(std::string_view line) {
  if (idle()) return false;
  if (!open_ || open_->notation == Iss) return goOnWithIss(trim(line));
  const std::string rest = restOf(*open_, line);
  open_->text += rest;
  if (rest.empty() || isWhole(*open_) || open_->text.size() > kLongestKiller) close();
  return !rest.empty();
}

/// ISS drops all white space, but a list has a puzzle on each line. So a line of several items is a puzzle,
/// unless it follows a line of one, or is the first and is followed by such a line.
bool WordGatherer::goOnWithIss(std::string_view line) {
  if (line.empty() || line.starts_with('#')) return true;
  const std::string text = withoutBlanks(line);
  const bool isBroken = text.starts_with('~') || (hasAny(text, "~") && isLetter(text[0]) && !wordIn(line)) ||
                        (open_ && open_->text.ends_with('~'));
  if (!isBroken && !startsIss(text)) {
    close();
    return false;
  }
  if (!open_) {
    const bool isPart =
        wholeIssLines_ == 1 && options_.layout != Layout::Lines && (isBroken || !passesForWholeIss(text));
    if (!isPart || !collector_->dropLast()) return false;
    open_ = Word{Iss, firstIssLine_};
  } else if (isOwnIss(text) && options_.layout != Layout::Items &&
             open_->text.find(".Shape~") != std::string::npos) {
    close();
    return false;
  }
  if (open_->text.size() <= kLongestWord) open_->text += text;
  return true;
}

void WordGatherer::close() {
  wholeIssLines_ = 0;
  if (open_) deliver(*std::exchange(open_, std::nullopt));
}

bool WordGatherer::deliver(const Word& word) {
  bool isPuzzle = true;
  Entry entry = entryOrError(line_, [&] {
    if (word.text.size() > kLongestWord) throw InputError("the puzzle's text is over the limit of 1 MB");
    if (word.notation != Link) return entryOf(puzzleOfWord(word));
    std::optional<Entry> linked = readLink(word.text, options_);
    isPuzzle = linked.has_value();
    return std::move(linked).value_or(Entry{});
  });
  if (isPuzzle) collector_->add(std::move(entry));
  return isPuzzle;
}

}  // namespace unriddle::sudoku::formats
