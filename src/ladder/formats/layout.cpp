#include "ladder/formats/layout.h"

#include <algorithm>
#include <map>
#include <optional>
#include <span>

#include "core/csv.h"
#include "core/format.h"
#include "core/lines.h"
#include "core/text.h"
#include "ladder/formats/entries.h"
#include "ladder/formats/sample.h"
#include "ladder/formats/title.h"
#include "unriddle/core/error.h"

namespace unriddle::ladder {
namespace {

/// `fire/MS`, below a count of the words or on many lines.
bool isHunspell(Sample rows) {
  const auto flagged = std::ranges::count_if(rows, [](const SampleRow& row) {
    const std::size_t slash = row.head().find('/');
    return slash != 0 && slash != std::string::npos && !isFigure(row.head().substr(0, slash));
  });
  return flagged > 0 && (isFigure(rows.front().head()) || 3 * flagged >= std::ssize(rows));
}

/// What most often follows the first cell of a row.
char delimiterOf(Sample rows) {
  std::map<char, int> votes{{' ', 0}};
  for (const SampleRow& row : rows) {
    if (isLone(row)) continue;
    const std::string_view text = trim(row.line.text);
    const std::size_t afterQuotes = text.starts_with('"') ? text.find('"', 1) : 0;
    const std::size_t gap = text.find_first_not_of(' ', text.find_first_of(" \t,;|", afterQuotes));
    ++votes[gap != text.npos && std::string_view("\t,;|").find(text[gap]) != text.npos ? text[gap] : ' '];
  }
  return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
}

/// Without the lines on which a quoted cell goes on.
std::vector<SampleRow> tableRowsOf(Sample lines, char delimiter) {
  std::vector<SampleRow> rows;
  bool isQuoted = false;
  for (const SampleRow& line : lines) {
    if (!isQuoted) rows.push_back(line);
    isQuoted = delimiter != ' ' && endsInQuotes(line.line.text, delimiter, isQuoted);
  }
  return rows;
}

/// The sample as a table, whether or not it is one.
class TableGuess {
 public:
  explicit TableGuess(Sample rows) : delimiter_(delimiterOf(rows)), rows_(tableRowsOf(rows, delimiter_)) {
    for (const SampleRow& row : rows_) cells_.push_back(cellsOf(row.line.text, delimiter_));
  }

  /// For a column that the user has chosen, by its number or its name.
  [[nodiscard]] Layout chosen(std::string_view column) const {
    if (const auto number = parseInteger(column); number && *number > 0) {
      const auto index = static_cast<std::size_t>(std::min<std::int64_t>(*number, kMaxEntries) - 1);
      return table(index,
                   index < cells_[0].size() && cells_[0].size() > 1 && namesWords(cells_[0][index]) ? 1 : 0);
    }
    const auto named =
        headerCell([&](const std::string& cell) { return lowerAscii(cell) == lowerAscii(column); });
    if (named) return table(*named, 1);
    throw InputError(
        format("no column is named {}; --word-column takes a name from this line, a number from 1, or all",
               inQuotes(column)),
        rows_.front().line.number);
  }

  /// Nothing if every entry seems to be a word.
  [[nodiscard]] std::optional<Layout> guessed() const {
    const std::optional<std::size_t> named = wordsInHeader();
    const std::optional<std::size_t> column = named ? named : firstColumnOfText();
    if (!column) return std::nullopt;
    const std::size_t first = named ? 1 : 0;
    if (mostAre(&TableGuess::isCounted, *column)) {
      std::size_t start = first;  // whatever its language, a header has no count
      if (!named && !isLone(rows_[0]) && !isCounted(0, *column)) start = 1;
      return table(*column, start);
    }
    const Sample body = Sample(rows_).subspan(first);
    if (mostAre(&TableGuess::isDefined, *column) || (named && isRegular())) {
      if (named || *column != 0 || !mayBeLabelledLists()) return table(*column, first);
    } else if (*column != 0 || !(seemsDefined(body) || (isTwoColumns() && hasEvenHeads(body)))) {
      return std::nullopt;
    }
    Layout layout = table(0, first);
    layout.remarks.push_back(
        {"only the first word of each line is read, as the rest looks like its definition; "
         "--word-column all reads every word"});
    return layout;
  }

  [[nodiscard]] bool isTwoColumns() const {
    return delimiter_ != ' ' && std::ranges::all_of(cells_, [](const auto& row) { return row.size() == 2; });
  }

 private:
  /// `Animals: cat, dog` has the form of a definition.
  [[nodiscard]] bool mayBeLabelledLists() const {
    return delimiter_ == ' ' && mostOf(rows_, [](const SampleRow& row) {
             return caseOf(row.head()) == LetterCase::Title ||
                    row.line.text.find_first_of(",;") != std::string_view::npos;
           });
  }

  [[nodiscard]] Layout table(std::size_t column, std::size_t firstRow) const {
    return {Layout::Kind::Table, rows_.front().line.number + static_cast<std::int64_t>(firstRow), delimiter_,
            column};
  }

  [[nodiscard]] std::optional<std::size_t> headerCell(const auto& matches) const {
    const auto found = std::ranges::find_if(cells_[0], matches);
    return found == cells_[0].end() ? std::nullopt : std::optional<std::size_t>(found - cells_[0].begin());
  }

  [[nodiscard]] std::optional<std::size_t> wordsInHeader() const {
    constexpr std::size_t kMostSpacedNames = 4;  // more are a definition
    const std::vector<std::string>& names = cells_[0];
    if (names.size() < 2 || std::ranges::any_of(names, isFigure)) return std::nullopt;
    if (delimiter_ == ' ' && names.size() > kMostSpacedNames) return std::nullopt;
    return headerCell(namesWords);
  }

  [[nodiscard]] std::optional<std::size_t> firstColumnOfText() const {
    for (std::size_t column = 0; column < cells_.back().size(); ++column) {
      if (mostOf(cells_, [&](const auto& row) { return isText(row, column); })) return column;
    }
    return std::nullopt;
  }

  static bool isText(const std::vector<std::string>& row, std::size_t column) {
    return column < row.size() && !row[column].empty() && !isFigure(row[column]);
  }

  /// Whether all rows have as many cells as the header, and are no mere grid of words of one length.
  [[nodiscard]] bool isRegular() const {
    return std::ranges::all_of(cells_, [&](const auto& row) { return row.size() == cells_[0].size(); }) &&
           !haveOneLength(rows_);
  }

  /// Of the rows with more than a word, since not every word need have a note.
  [[nodiscard]] bool mostAre(bool (TableGuess::*test)(std::size_t, std::size_t) const,
                             std::size_t column) const {
    std::size_t passed = 0;
    std::size_t failed = 0;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      if ((this->*test)(row, column)) {
        ++passed;
      } else if (!isLone(rows_[row])) {
        ++failed;
      }
    }
    return passed >= 2 && passed > failed;
  }

  /// `the 911`, `1. the` or `1,the,article,911`.
  [[nodiscard]] bool isCounted(std::size_t row, std::size_t column) const {
    return isText(cells_[row], column) && std::ranges::any_of(cells_[row], isFigure);
  }

  /// `bolt,a metal pin`, `bolt: pin`, `bolt - a pin`, `bolt (n.) pin` or `BOLT a pin`.
  [[nodiscard]] bool isDefined(std::size_t row, std::size_t column) const {
    const std::vector<std::string>& cells = cells_[row];
    const auto isPhrase = [](const std::string& cell) { return cell.find(' ') != cell.npos; };
    if (!isText(cells, column) || isPhrase(cells[column]) || cells.size() < 2) return false;
    const std::string_view text = rows_[row].line.text;
    const std::string_view tail = text.substr(
        std::min(text.find(cells[column]), text.size() - cells[column].size()) + cells[column].size());
    const bool isCapitalised =
        caseOf(cells[column]) == LetterCase::Upper && caseOf(tail) != LetterCase::Upper;
    if (isCapitalised && rows_[row].isMixed()) return true;
    if (delimiter_ != ' ') return std::ranges::any_of(cells, isPhrase);

    const auto opensWith = [&](std::initializer_list<std::string_view> marks) {
      return std::ranges::any_of(marks, [&](std::string_view mark) { return trim(tail).starts_with(mark); });
    };
    const bool isSetApart = tail.starts_with("  ") && cells.size() > 2 && trim(tail).find("  ") == tail.npos;
    return opensWith({":", "= "}) ||
           (rows_[row].isMixed() && (isSetApart || opensWith({"- ", "-- ", "–", "—", "(", "[", "<"})));
  }

  char delimiter_;
  std::vector<SampleRow> rows_;
  std::vector<std::vector<std::string>> cells_;
};

/// Says that every entry counts, where a reader might expect otherwise.
std::optional<Remark> doubtAbout(Sample rows) {
  if (startOfLoneWords(rows) == 0) {
    if (namesWords(rows.front().head())) {
      return Remark{
          format("{} is read as a word; if it is a header, start it with #", inQuotes(rows.front().head())),
          rows.front().line.number};
    }
    if (std::ranges::all_of(rows, isLone)) return std::nullopt;
  }
  const auto mixed =
      TableGuess(rows).isTwoColumns() ? rows.begin() : std::ranges::find_if(rows, &SampleRow::isMixed);
  if (mixed == rows.end() || isFigure(mixed->head())) return std::nullopt;
  return Remark{"every word on a line is read; --word-column 1 reads only the first", mixed->line.number};
}

Layout layoutBelowTitle(Sample rows, std::string_view column) {
  if (!column.empty()) return TableGuess(rows).chosen(column);
  Layout layout{.firstLine = rows.front().line.number};
  if (rows.size() < 2) return layout;
  const auto hasNoCells = [](const SampleRow& row) {
    return isLone(row) && row.head().find_first_of(":=") == std::string::npos;
  };
  if (auto table = std::ranges::all_of(rows, hasNoCells) ? std::nullopt : TableGuess(rows).guessed())
    return *table;
  if (const std::optional<Remark> doubt = doubtAbout(rows)) layout.remarks.push_back(*doubt);
  return layout;
}

}  // namespace

Layout layoutOf(std::string_view text, std::string_view column) {
  if (column == kEveryColumn) return {};
  const std::vector<SampleRow> sample = sampleOf(text);
  const Sample rows = sample;
  if (rows.empty()) return {};
  if (rows.size() == 1) return layoutBelowTitle(rows, column);
  if (column.empty() && isHunspell(rows)) {
    return {.kind = Layout::Kind::Hunspell,
            .firstLine = rows[isFigure(rows.front().head()) ? 1 : 0].line.number,
            .remarks = {{"this is a Hunspell dictionary, so only its stems are read; Hunspell's unmunch "
                         "lists every form"}}};
  }
  const bool hasChosenHeader =
      !column.empty() && isLone(rows[0]) && lowerAscii(rows[0].head()) == lowerAscii(column);
  const std::size_t title = hasChosenHeader                            ? 0
                            : column.empty() && isTitleOfNumbers(rows) ? 1
                                                                       : titleRows(rows);
  Layout layout = layoutBelowTitle(rows.subspan(title), column);
  if (title > 0) {
    layout.remarks.push_back({format("{} left out as a title; --word-column all reads every word",
                                     title == 1 ? "this line is" : format("{} lines from here are", title)),
                              rows.front().line.number});
  }
  return layout;
}

std::vector<std::string> cellsOf(std::string_view line, char delimiter) {
  if (delimiter != ' ') return csvFields(line, delimiter);
  std::vector<std::string> cells;
  for (const std::string_view cell : splitWords(line, " \t:=")) {
    const bool isBullet = cell.find_first_not_of("-*") == cell.npos || cell == "•";
    if (!isBullet) cells.emplace_back(trim(cell, "\""));
  }
  return cells;
}

bool endsInQuotes(std::string_view line, char delimiter, bool startsInQuotes) {
  if (std::ranges::count(line, '"') % 2 == 0) return startsInQuotes;
  return !startsInQuotes && (line.starts_with('"') || line.find(std::string{delimiter, '"'}) != line.npos);
}

bool isCommentLine(std::string_view line) {
  line = trim(line);
  return line.starts_with('#') || line.starts_with("//") || line.starts_with(";;; ") ||
         line.starts_with("```") || line.starts_with("sep=");
}

}  // namespace unriddle::ladder
