#include "nonogram/artwork/art_lines.h"

#include <algorithm>
#include <set>

#include "core/format.h"
#include "core/lines.h"
#include "core/saved_text.h"
#include "core/text.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"
#include "unriddle/nonogram/puzzle.h"

namespace unriddle::nonogram {
namespace {

using Rows = std::vector<ArtLine>;

bool isOnly(std::string_view line, std::string_view marks) {
  return line.find_first_not_of(marks) == std::string_view::npos;
}

bool anyHas(std::span<const ArtLine> rows, char mark) {
  return std::ranges::any_of(rows,
                             [&](const ArtLine& row) { return row.text.find(mark) != std::string::npos; });
}

void dropAtTheEnds(Rows& rows, std::string_view marks) {
  const auto isKept = [&](const ArtLine& row) { return !isOnly(row.text, marks); };
  rows.erase(std::find_if(rows.rbegin(), rows.rend(), isKept).base(), rows.end());
  rows.erase(rows.begin(), std::find_if(rows.begin(), rows.end(), isKept));
}

/// Words are told from a row by their letters, which the picture does not use, and by their length.
bool startsWithTitle(const Rows& rows) {
  constexpr std::size_t kFewestLetters = 3;
  if (rows.size() < 3 || rows[0].text.size() == rows[1].text.size()) return false;
  std::set<char> letters;
  for (const char mark : rows[0].text) {
    if (isLetter(mark)) letters.insert(mark);
  }
  std::erase_if(letters, [&](char letter) { return anyHas(std::span(rows).subspan(1), letter); });
  return letters.size() >= kFewestLetters;
}

/// The cells of a table with one mark or none in each, where 0 is none.
std::optional<Rows> asTable(const Rows& rows, char separator) {
  const auto width = std::ranges::count(rows.front().text, separator) + 1;
  if (width < 3 || rows.size() < 2) return std::nullopt;
  Rows table;
  bool inked = false;
  for (const ArtLine& row : rows) {
    if (std::ranges::count(row.text, separator) + 1 != width) return std::nullopt;
    std::string cells;
    for (const std::string_view field : split(row.text, separator)) {
      const std::string_view mark = trim(field, "\" ");
      std::string_view rest = mark;
      if (!rest.empty()) takeCodePoint(rest);
      if (!rest.empty()) return std::nullopt;
      cells += mark.empty() || mark == "0" ? "." : mark;
    }
    inked = inked || !isOnly(cells, ".");
    table.push_back({std::move(cells), row.number});
  }
  return inked ? std::optional(std::move(table)) : std::nullopt;
}

void undoSpreadsheet(Rows& rows) {
  for (const char separator : {',', ';', '\t'}) {
    if (auto table = asTable(rows, separator)) rows = std::move(*table);
  }
  for (const char separator : {',', ';'}) {
    if (!anyHas(rows, separator)) continue;
    Rows inner = rows;
    dropAtTheEnds(inner, {&separator, 1});
    if (!inner.empty() && !anyHas(inner, separator)) rows = std::move(inner);
  }
  const auto isQuoted = [](const ArtLine& row) {
    return row.text.size() > 2 && row.text.starts_with('"') && row.text.find('"', 1) == row.text.size() - 1;
  };
  if (!std::ranges::all_of(rows, isQuoted)) return;
  for (ArtLine& row : rows) row.text = asTyped(row.text);
}

/// A picture that draws its blanks as dots has no use for spaces around it, or for empty lines within.
void dropSpace(Rows& rows) {
  std::size_t indent = std::string::npos;
  for (ArtLine& row : rows) {
    row.text.erase(row.text.find_last_not_of(kBlanks) + 1);
    indent = std::min(indent, row.text.find_first_not_of(' '));
  }
  dropAtTheEnds(rows, "");
  std::vector<std::string_view> texts;
  for (ArtLine& row : rows) texts.emplace_back(row.text.erase(0, indent));
  if (isDoubleSpaced(texts)) std::erase_if(rows, [](const ArtLine& row) { return row.text.empty(); });
}

}  // namespace

ArtLines linesOfArt(std::string_view text) {
  constexpr std::size_t kRoom = 16 * kMaxSide;  // for wide characters, separators and empty lines
  const std::size_t start = std::min(text.find_first_not_of('\n'), text.size());
  ArtLines art;
  for (const auto [line, below] : EachLine(trim(text, "\n"))) {
    const std::int64_t number = static_cast<std::int64_t>(start) + below;
    if (line.size() > kRoom || art.rows.size() > kRoom)
      throw InputError(format("text art may be at most {0} characters wide and {0} lines high", kMaxSide),
                       number);
    art.rows.push_back({std::string(line), number});
  }
  if (startsWithTitle(art.rows)) {
    art.title = trim(art.rows.front().text);
    art.rows.erase(art.rows.begin());
    dropAtTheEnds(art.rows, "");
  }
  if (!art.rows.empty()) undoSpreadsheet(art.rows);
  if (anyHas(art.rows, '.')) dropSpace(art.rows);
  return art;
}

bool looksLikeBits(const ArtLines& art) {
  const auto hasOnlyBits = [](const ArtLine& row) { return isOnly(row.text, "01 \t,;[]"); };
  return std::ranges::all_of(art.rows, hasOnlyBits) && anyHas(art.rows, '0') && anyHas(art.rows, '1');
}

}  // namespace unriddle::nonogram
