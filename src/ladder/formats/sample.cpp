#include "ladder/formats/sample.h"

#include <utf8proc.h>

#include <functional>
#include <map>
#include <set>

#include "core/text.h"
#include "ladder/formats/entries.h"
#include "ladder/formats/layout.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"
#include "unriddle/ladder/words.h"

namespace unriddle::ladder {
namespace {

constexpr std::size_t kSampleRows = 200;
constexpr std::size_t kSampleBytes = std::size_t{1} << 16;

/// Whether the entries at this place, in the rows that have one, are all of one length.
bool isUniformAt(Sample rows, std::size_t place) {
  std::set<std::size_t> lengths;
  for (const SampleRow& row : rows) {
    if (place < row.lengths.size()) lengths.insert(row.lengths[place]);
  }
  return lengths.size() == 1;
}

/// A list names each word once. Definitions repeat small words, but unlike running text seldom start with
/// them.
bool repeatsOnlyInTails(Sample rows) {
  std::map<std::string, int> uses;
  std::size_t repeats = 0;
  for (const SampleRow& row : rows) {
    for (const std::string& entry : std::span(row.entries).subspan(1))
      repeats += ++uses[lowerAscii(entry)] > 1 ? 1 : 0;
  }
  std::set<std::string> heads;
  for (const SampleRow& row : rows) {
    if (uses[lowerAscii(row.head())] < 2) heads.insert(lowerAscii(row.head()));
  }
  return 4 * repeats >= rows.size() && 4 * heads.size() >= 3 * rows.size();
}

}  // namespace

bool SampleRow::isMixed() const {
  return std::ranges::adjacent_find(lengths, std::not_equal_to()) != lengths.end();
}

std::vector<SampleRow> sampleOf(std::string_view text) {
  if (text.size() > kSampleBytes) text = text.substr(0, text.rfind('\n', kSampleBytes) + 1);
  std::vector<SampleRow> rows;
  bool followsGap = false;
  for (const NumberedLine line : EachLine(text)) {
    if (rows.size() == kSampleRows) break;
    if (isCommentLine(line.text)) continue;
    SampleRow row{line, onLine(line.number, [&] { return readEntries(line.text); }), {}, followsGap};
    for (const std::string& entry : row.entries)
      row.lengths.push_back(isAscii(entry) ? entry.size() : lettersOf(entry).size());
    followsGap = row.entries.empty();
    if (!followsGap) rows.push_back(std::move(row));
  }
  return rows;
}

bool haveOneLength(Sample rows) {
  return isUniformAt(rows, 0) && std::ranges::none_of(rows, &SampleRow::isMixed);
}

bool hasEvenHeads(Sample rows) {
  constexpr std::size_t kFewestAlike = 3;  // fewer first words may have one length by chance
  return rows.size() >= kFewestAlike && isUniformAt(rows, 0) && !isUniformAt(rows, 1);
}

bool seemsDefined(Sample rows) {
  if (rows.size() < 2 || !mostOf(rows, &SampleRow::isMixed)) return false;
  return hasEvenHeads(rows) || repeatsOnlyInTails(rows);
}

bool isFigure(std::string_view text) {
  text = trim(text, "()[]%+-.");
  return !text.empty() && isDigit(text.front()) &&
         (text.find_first_not_of("0123456789.,") == text.npos || parseNumber(text).has_value());
}

LetterCase caseOf(std::string_view text) {
  bool anyLower = false;
  bool startsUpper = false;
  for (bool first = true; !text.empty(); first = false) {
    const auto point = static_cast<utf8proc_int32_t>(takeCodePoint(text));
    anyLower = anyLower || utf8proc_category(point) == UTF8PROC_CATEGORY_LL;
    startsUpper = startsUpper || ((first || !anyLower) && utf8proc_category(point) == UTF8PROC_CATEGORY_LU);
  }
  return !startsUpper ? LetterCase::Lower : anyLower ? LetterCase::Title : LetterCase::Upper;
}

}  // namespace unriddle::ladder
