#include "ladder/formats/word_list.h"

#include <algorithm>
#include <iterator>
#include <optional>

#include "core/format.h"
#include "core/lines.h"
#include "core/text.h"
#include "ladder/formats/entries.h"
#include "ladder/formats/headings.h"
#include "ladder/formats/layout.h"
#include "unriddle/core/error.h"

namespace unriddle::ladder {
namespace {

/// A list in source code starts within so many bytes, below any notice, imports and the like.
constexpr std::size_t kLongestPrologue = 4096;

bool opensAssignedList(std::string_view line) {
  return opensLiteral(line) && !trim(line).starts_with('[') && !trim(line).starts_with('{');
}

/// Nothing unless the text is JSON or source code. A bare `[none, nine]` or `[204, 704]` needs no parser.
std::optional<std::vector<Literal>> literalsIn(std::string_view text) {
  const std::string_view prologue = text.substr(0, kLongestPrologue);
  if (!std::ranges::any_of(splitLines(prologue), opensAssignedList)) {
    const bool hasStrings = prologue.find_first_of("\"':") != prologue.npos;
    return hasStrings && isLiteralText(prologue) ? std::optional(readLiterals(text)) : std::nullopt;
  }
  LiteralReader reader;
  std::vector<Literal> values;
  for (const auto [line, number] : EachLine(text)) {
    if (reader.isOpen() || opensAssignedList(line))
      std::ranges::move(reader.feed(line, number), std::back_inserter(values));
  }
  reader.finish();
  return values;
}

/// The part of `words = ("cat", "cot")` or `words = "cat cot".split()` that is in quotes; any other text
/// whole.
std::string_view withoutAssignment(std::string_view text) {
  const std::size_t equals = text.substr(0, kLongestPrologue).find('=');
  const std::size_t quote = text.find_first_of("\"'", equals);
  if (quote == text.npos || text.find('=', equals + 1) != text.npos) return text;
  const std::string_view call = trim(text.substr(equals + 1, quote - equals - 1));
  const std::string_view name = text.substr(0, equals);
  const auto isCode = [](std::string_view line) { return !isCommentLine(line) && !trim(line).empty(); };
  if (std::ranges::count_if(splitLines(name), isCode) != 1 || !(call.empty() || call.ends_with('(')))
    return text;
  text = text.substr(quote, text.find(".split(", quote) - quote);
  text = text.substr(0, text.find_last_of("\"'") + 1);
  return call.empty() ? trim(text, "\"'") : text;
}

void readEveryEntry(std::string_view text, std::int64_t firstLine, const WordVisitor& visit) {
  for (std::int64_t line = 1; line < firstLine; ++line) text.remove_prefix(text.find('\n') + 1);
  EntryReader reader(text, firstLine);
  reader.refuseTooMany();
  try {
    while (const std::optional<std::string_view> entry = reader.next()) {
      if (entry->find("\\u") != std::string_view::npos) {
        throw InputError(
            format("{} has an escape of JSON, but this text is not JSON; keep only the list itself",
                   inQuotes(*entry)));
      }
      visit(*entry, reader.line());
    }
  } catch (const InputError& error) {
    throw InputError(error.what(), reader.line());
  }
}

/// `fire/MS po:noun` gives `fire`. Lines that start with a blank or a slash are Hunspell's comments.
std::string_view stemOf(std::string_view line) {
  if (line.empty() || isBlank(line.front())) return {};
  line = line.substr(0, line.find_first_of("/\t"));
  const std::size_t colon = line.find(':');
  return colon == line.npos ? line : line.substr(0, line.rfind(' ', colon));
}

void readRows(std::string_view text, const Layout& layout, CellReader& words) {
  const bool hasQuotedCells = layout.delimiter == ',' || layout.delimiter == ';';
  std::int64_t quoteOpenedOn = 0;
  std::optional<bool> rowsAreIndented;
  for (const auto [line, number] : EachLine(text)) {
    if (number < layout.firstLine || trim(line).empty() || (quoteOpenedOn == 0 && isCommentLine(line)))
      continue;
    if (layout.kind == Layout::Kind::Hunspell) {
      words.read(stemOf(line), number);
      continue;
    }
    // A definition may go on in the next line: within quotes, or indented.
    if (!rowsAreIndented) rowsAreIndented = isBlank(line.front()) || layout.column > 0;
    const bool goesOn = quoteOpenedOn != 0 || (isBlank(line.front()) && !*rowsAreIndented);
    const bool wasQuoted = quoteOpenedOn != 0;
    if (hasQuotedCells && endsInQuotes(line, layout.delimiter, wasQuoted) != wasQuoted)
      quoteOpenedOn = wasQuoted ? 0 : number;
    if (goesOn) continue;
    const std::vector<std::string> cells = cellsOf(line, layout.delimiter);
    if (layout.column >= cells.size()) continue;
    const std::string_view cell = cells[layout.column];
    words.read(cell.substr(0, cell.find_first_of("([", 1)), number);
  }
  if (quoteOpenedOn != 0)
    throw InputError("the quotes that open on this line are never closed", quoteOpenedOn);
}

/// A list that is neither JSON nor source code.
std::vector<Remark> readLines(std::string_view text, std::string_view column, const WordVisitor& visit,
                              CellReader& cells) {
  const bool takesAll = column == kEveryColumn;
  const std::optional<WithoutHeadings> unnumbered = takesAll ? std::nullopt : withoutNumberedHeadings(text);
  if (unnumbered) text = unnumbered->text;
  Layout layout = layoutOf(text, column);
  const std::optional<WithoutHeadings> unlabelled = takesAll ? std::nullopt : withoutLabels(text, layout);
  if (unlabelled) text = unlabelled->text;
  layout.kind == Layout::Kind::Words ? readEveryEntry(text, layout.firstLine, visit)
                                     : readRows(text, layout, cells);
  if (unnumbered) layout.remarks.push_back(unnumbered->remark);
  if (unlabelled) layout.remarks.push_back(unlabelled->remark);
  return std::move(layout.remarks);
}

}  // namespace

void CellReader::read(std::string_view cell, std::int64_t line) {
  onLine(line, [&] {
    const std::vector<std::string> words = readEntries(cell);
    if (words.size() > 1 && !splitsPhrases_) {
      if (phrases_++ == 0) firstPhrase_ = {std::string(cell), line};
      return;
    }
    for (const std::string& word : words) {
      if (++words_ > kMaxEntries) refuseEntryBeyondLimit(line);
      (*visit_)(word, line);
    }
  });
}

void CellReader::addRemarkTo(std::vector<Remark>& remarks) const {
  if (phrases_ == 0) return;
  remarks.push_back({format("{} left out, such as {}; --word-column all reads every word",
                            counted(phrases_, "phrase is", "phrases are"), inQuotes(firstPhrase_.text)),
                     firstPhrase_.line});
}

std::vector<Remark> forEachWord(std::string_view text, std::string_view column, const WordVisitor& visit) {
  CellReader cells(visit);
  std::vector<Remark> remarks;
  if (const std::optional<std::vector<Literal>> values = literalsIn(text)) {
    if (column == kEveryColumn) cells.splitPhrases();
    readLiteralWords(*values, column, cells);
  } else if (const std::string_view quoted = withoutAssignment(text); quoted.size() != text.size()) {
    readEveryEntry(quoted, 1, visit);
  } else {
    remarks = readLines(text, column, visit, cells);
  }
  cells.addRemarkTo(remarks);
  return remarks;
}

std::vector<std::string> readAvoidedWords(std::string_view text) {
  std::vector<std::string> words;
  const WordVisitor add = [&](std::string_view word, std::int64_t /*line*/) { words.emplace_back(word); };
  if (!forEachWord(text, "", add).empty()) forEachWord(text, kEveryColumn, add);
  return words;
}

}  // namespace unriddle::ladder
