#include "nonogram/artwork/art_lines.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <set>
#include <span>
#include <utility>

#include "core/csv.h"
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

/// Words are told from rows by their letters, which the picture does not use.
bool areWords(std::span<const ArtLine> lines, std::span<const ArtLine> picture) {
  constexpr std::size_t kFewestLetters = 3;
  std::set<char> letters;
  for (const ArtLine& line : lines) {
    for (const char mark : line.text) {
      if (isLetter(mark)) letters.insert(mark);
    }
  }
  std::erase_if(letters, [&](char letter) { return anyHas(picture, letter); });
  return letters.size() >= kFewestLetters;
}

bool startsWithTitle(const Rows& rows) {
  return rows.size() >= 3 && rows[0].text.size() != rows[1].text.size() &&
         areWords(std::span(rows).first(1), std::span(rows).subspan(1));
}

/// A caption is words below an empty line, or one line of them below a rectangle. Returns its first line.
std::string takeCaption(Rows& rows) {
  constexpr std::size_t kMostLines = 3;
  const auto isEmpty = [](const ArtLine& row) { return isOnly(row.text, kBlanks); };
  const auto last = std::find_if_not(rows.rbegin(), rows.rend(), isEmpty);
  const auto gap = std::find_if(last, rows.rend(), isEmpty);
  const bool isSetOff = gap != rows.rend() && std::cmp_less_equal(gap - last, kMostLines);
  if (rows.rend() - last < 3) return "";
  const auto start = isSetOff ? gap.base() : last.base() - 1;
  const auto end = std::find_if_not(std::make_reverse_iterator(start), rows.rend(), isEmpty).base();
  if (end - rows.begin() < 2) return "";
  // The first line may be a title, with the same letters.
  const std::span<const ArtLine> picture(rows.begin() + 1, end);
  const std::size_t width = picture.back().text.size();
  const bool isRectangle =
      !anyHas(picture, ',') && !anyHas(picture, ';') && !anyHas(picture, '\t') &&
      std::ranges::all_of(picture, [&](const ArtLine& row) { return row.text.size() == width; });
  const bool mayBeRow =
      start->text.size() == width && (!isSetOff || start->text.find(' ') == std::string::npos);
  const bool standsApart = isSetOff || (isRectangle && picture.size() > 1);
  if (mayBeRow || !standsApart || !areWords({start, rows.end()}, picture)) return "";
  std::string caption(trim(start->text));
  rows.erase(end, rows.end());
  return caption;
}

/// Rows such as `1 .##.` or `2: #..#`, without their numbers. Nothing unless all count up from 0 or 1.
std::optional<Rows> withoutRowNumbers(std::span<const ArtLine> numbered) {
  constexpr std::string_view kDigits = "0123456789";
  Rows rows(numbered.begin(), numbered.end());
  if (rows.size() < 2) return std::nullopt;
  std::vector<std::size_t> cuts;
  for (std::size_t number = trim(rows[0].text).starts_with('0') ? 0 : 1; const ArtLine& row : rows) {
    const std::string text = row.text + "  ";
    const std::size_t start = std::min(text.find_first_not_of(' '), row.text.size());
    std::size_t end = text.find_first_not_of(kDigits, start);
    if (parseInteger(text.substr(start, end - start)) != static_cast<std::int64_t>(number++))
      return std::nullopt;
    if (isOnly(text.substr(end, 1), ".:)|") && text[end + 1] == ' ') ++end;
    if (!isOnly(text.substr(end, 1), " \t,;:|")) return std::nullopt;
    // In a picture of digits, the first column may count by chance.
    if (text.find_first_of(kDigits.substr(rows.size() > 2 ? 2 : 0), end) != std::string::npos)
      return std::nullopt;
    cuts.push_back(end + 1);
  }
  const std::size_t widest = std::ranges::max(cuts);
  const bool arePadded = std::ranges::equal(rows, cuts, [&](const ArtLine& row, std::size_t cut) {
    return cut >= row.text.size() || isOnly(row.text.substr(cut, widest - cut), " ");
  });
  for (std::size_t row = 0; row < rows.size(); ++row) rows[row].text.erase(0, arePadded ? widest : cuts[row]);
  return rows;
}

/// With the numbers of the columns, if those stand above.
bool dropNumbers(Rows& rows) {
  std::optional<Rows> rest = withoutRowNumbers(rows);
  if (!rest && !rows.empty() && isOnly(rows[0].text, "0123456789 \t,;"))
    rest = withoutRowNumbers(std::span(rows).subspan(1));
  if (rest) rows = std::move(*rest);
  return rest.has_value();
}

bool isOneMark(std::string_view text) {
  if (!text.empty()) takeCodePoint(text);
  return text.empty();
}

/// Numerical programs write a 1 as `1.0` or `1.000e+00`.
std::string_view withoutFraction(std::string_view field) {
  const bool isWhole = field.size() > 2 && isDigit(field[0]) && field[1] != '0' && field.ends_with('0') &&
                       isOnly(field.substr(1), ".0eE+");
  return isWhole ? field.substr(0, 1) : field;
}

/// A row of a table with one mark or none in each field, with a dot for none.
std::optional<std::string> cellsOfFields(const std::vector<std::string>& fields) {
  std::string cells;
  for (const std::string& field : fields) {
    const std::string_view mark = withoutFraction(field);
    // One separator on a line may as well be a mark, unless digits stand on both sides.
    if (!isOneMark(mark) || (fields.size() == 2 && (mark.empty() || !isDigit(mark[0])))) return std::nullopt;
    cells += mark.empty() ? "." : mark;
  }
  return fields.size() < 2 ? std::nullopt : std::optional(cells);
}

/// The cells of a table, where 0 is none. A table of digits with a stray line is refused, since as text art
/// its separators would be filled cells.
std::optional<Rows> asTable(const Rows& rows, char separator) {
  Rows table;
  std::size_t width = 0;
  const ArtLine* stray = nullptr;
  for (const ArtLine& row : rows) {
    if (isOnly(row.text, " ")) continue;
    const std::vector<std::string> fields = csvFields(row.text, separator);
    if (table.empty()) width = fields.size();
    if (auto cells = cellsOfFields(fields); cells && fields.size() == width) {
      table.push_back({std::move(*cells), row.number});
    } else if (stray == nullptr) {
      stray = &row;
    }
  }
  const auto allOnly = [&](std::string_view marks) {
    return std::ranges::all_of(table, [&](const ArtLine& row) { return isOnly(row.text, marks); });
  };
  if (table.size() < 2 || allOnly(".0")) return std::nullopt;
  if (stray != nullptr) {
    if (!allOnly(".0123456789")) return std::nullopt;
    throw InputError(format("the picture is a table with {} digits in each row, and {} is not such a row",
                            width, inQuotes(stray->text)),
                     stray->number);
  }
  for (ArtLine& row : table) std::ranges::replace(row.text, '0', '.');
  return table;
}

/// Markdown's, around a picture that was copied from a page.
void dropFence(Rows& rows) {
  constexpr std::string_view kFence = "```";
  if (rows.size() > 2 && rows.front().text.starts_with(kFence) && rows.back().text == kFence &&
      !anyHas(std::span(rows).subspan(1, rows.size() - 2), '`'))
    rows = Rows(rows.begin() + 1, rows.end() - 1);
}

/// Rows such as `0 1 1 0`. They must show a blank, since otherwise the spaces are the blanks.
void dropSpaceBetweenCells(Rows& rows, std::string_view blank) {
  Rows joined;
  std::size_t width = 0;
  bool showsBlank = false;
  for (const ArtLine& row : rows) {
    auto marks = splitWords(row.text);
    std::ranges::transform(marks, marks.begin(), withoutFraction);
    if (marks.empty()) continue;
    if (joined.empty()) width = marks.size();
    if (width < 2 || marks.size() != width || !std::ranges::all_of(marks, isOneMark)) return;
    for (std::string_view mark : marks) {
      showsBlank = showsBlank || mark == blank;
      const char32_t point = takeCodePoint(mark);
      showsBlank = showsBlank || isUsualBlank(point) || kOtherBlanks.find(point) != std::u32string_view::npos;
    }
    joined.push_back({join(marks, ""), row.number});
  }
  if (showsBlank) rows = std::move(joined);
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
}

/// Rows in quotes, from a spreadsheet or from source code: `".##.",` or `'.##.\n' +`.
void dropQuotes(Rows& rows) {
  Rows inner;
  for (const ArtLine& row : rows) {
    const std::string_view text = trim(row.text, " \t,;+\\");
    if (isOnly(row.text, " \t,;")) continue;
    if (text.size() <= 2 || !isOnly(text.substr(0, 1), "\"'") || text.find(text[0], 1) != text.size() - 1)
      return;
    std::string_view cells = text.substr(1, text.size() - 2);
    if (cells.ends_with("\\n")) cells.remove_suffix(2);
    inner.push_back({std::string(cells), row.number});
  }
  if (!inner.empty()) rows = std::move(inner);
}

/// Rows such as `0110 0110`, whose bits are grouped for the eye.
bool dropSpaceBetweenBits(Rows& rows) {
  const auto gapsOf = [](const ArtLine& row) {
    std::string gaps(trim(row.text));
    std::ranges::replace(gaps, '1', '0');
    return gaps;
  };
  if (!anyHas(rows, '0') || !anyHas(rows, '1')) return false;
  const std::string gaps = gapsOf(rows[0]);
  const auto isAlike = [&](const ArtLine& row) { return gapsOf(row) == gaps; };
  if (!isOnly(gaps, "0 ") || isOnly(gaps, "0") || !std::ranges::all_of(rows, isAlike)) return false;
  for (ArtLine& row : rows) std::erase(row.text, ' ');
  return true;
}

/// Whether the rows are a rectangle without spaces, in which some other mark may be the blank.
bool drawsOtherBlanks(const Rows& rows, std::string_view blank) {
  std::set<std::pair<std::size_t, std::size_t>> extents;
  std::set<char32_t> marks;
  for (const ArtLine& row : rows) {
    std::size_t width = 0;
    for (std::string_view rest = trim(row.text); !rest.empty(); ++width) marks.insert(takeCodePoint(rest));
    if (width > 0) extents.emplace(row.text.find_first_not_of(kBlanks), width);
  }
  const auto isUsed = [&](char32_t mark) { return marks.contains(mark); };
  return extents.size() == 1 && marks.size() > 1 && !marks.contains(' ') &&
         (!trim(blank).empty() || std::ranges::any_of(kOtherBlanks, isUsed));
}

/// A picture that draws its blanks has no use for spaces around it, or for empty lines within.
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

bool isUsualBlank(char32_t mark) {
  return std::u32string_view(U". \u00b7\u3000\u2800\u25a1\u2b1c").find(mark) != std::u32string_view::npos;
}

ArtLines linesOfArt(std::string_view text, std::string_view blank) {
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
  dropFence(art.rows);
  if (const std::string caption = takeCaption(art.rows); !caption.empty())
    art.remarks.push_back(format("{} below the picture is left out as a caption", inQuotes(caption)));
  if (startsWithTitle(art.rows)) {
    art.remarks.push_back(
        format("the first line, {}, is left out as a title", inQuotes(trim(art.rows.front().text))));
    art.rows.erase(art.rows.begin());
    dropAtTheEnds(art.rows, "");
  }
  if (dropNumbers(art.rows)) art.remarks.emplace_back("the numbers beside the picture are left out");
  dropQuotes(art.rows);
  if (!art.rows.empty()) undoSpreadsheet(art.rows);
  dropSpaceBetweenCells(art.rows, blank);
  if (blank != " " && dropSpaceBetweenBits(art.rows))
    art.remarks.emplace_back("the spaces between groups of 0 and 1 are left out");
  if (anyHas(art.rows, '.') || drawsOtherBlanks(art.rows, blank)) dropSpace(art.rows);
  return art;
}

}  // namespace unriddle::nonogram
