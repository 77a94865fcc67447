#include "ladder/formats/title.h"

#include <algorithm>
#include <string>

#include "core/text.h"

namespace unriddle::ladder {
namespace {

constexpr std::string_view kNamesOfWords =
    " word words headword lemma term entry token spelling wort wörter mot mots palabra palabras parola "
    "palavra woord kelime слово ";
constexpr std::string_view kOtherTitleWords = " list wordlist dictionary letter letters ";

bool isAmong(std::string_view name, std::string_view names) {
  return names.find(' ' + lowerAscii(name) + ' ') != names.npos;
}

std::ptrdiff_t titleWordsIn(const SampleRow& row) {
  return std::ranges::count_if(row.entries, [](const std::string& entry) {
    return namesWords(entry) || isAmong(entry, kOtherTitleWords);
  });
}

/// "word" may well be the first word of a list, so it is a header only if it is out of place there.
bool isLoneHeader(const SampleRow& first, Sample body) {
  const std::string& name = first.entries.front();
  if (name.ends_with(':') ||
      isFigure(name) != mostOf(body, [](const SampleRow& row) { return isFigure(row.head()); }))
    return true;
  if (!namesWords(name)) return false;
  const auto all = [&](const auto& holds) { return std::ranges::all_of(body, holds); };
  const auto lower = [](const SampleRow& row) { return lowerAscii(row.head()); };
  constexpr std::size_t kFewestInOrder = 4;
  return all([&](const SampleRow& row) { return caseOf(row.head()) != caseOf(name); }) ||
         (haveOneLength(body) && body.front().lengths.front() != first.lengths.front()) ||
         (body.size() >= kFewestInOrder && std::ranges::is_sorted(body, {}, lower) &&
          lower(body.front()) < lower(first));
}

}  // namespace

bool namesWords(std::string_view name) { return isAmong(name, kNamesOfWords); }

std::optional<std::size_t> startOfLoneWords(Sample rows) {
  constexpr std::size_t kRun = 8;
  for (std::size_t start = 0; start + 2 <= rows.size() && start <= rows.size() / 2; ++start) {
    const Sample body = rows.subspan(start);
    if (std::ranges::all_of(body.first(std::min(kRun, body.size())), isLone) && mostOf(body, isLone))
      return start;
  }
  return std::nullopt;
}

std::size_t titleRows(Sample rows) {
  const SampleRow& first = rows.front();
  const Sample body = rows.subspan(1);
  if (isLone(first)) return isLoneHeader(first, body) ? 1 : 0;
  if (trim(first.line.text).ends_with(':')) return 1;
  if (!first.isMixed() && titleWordsIn(first) < 2) return 0;
  if (const auto start = startOfLoneWords(rows)) {
    return 2 * static_cast<std::size_t>(std::ranges::count_if(rows.first(*start), isLone)) <= *start ? *start
                                                                                                     : 0;
  }
  if (titleWordsIn(first) == 0 && caseOf(first.head()) != LetterCase::Title) return 0;

  // Above a table or a block of words, a title is set off by the only empty line, or by the rows' lengths.
  const auto followsGap = [](const SampleRow& row) { return row.followsGap; };
  const auto gap = static_cast<std::size_t>(std::ranges::find_if(body, followsGap) - body.begin()) + 1;
  constexpr std::size_t kLongestTitle = 3;
  if (gap <= kLongestTitle && gap < rows.size() && std::ranges::count_if(body, followsGap) == 1) return gap;
  if (titleWordsIn(first) == 0) return 0;
  const std::size_t delimiter = first.line.text.find_first_of("\t,;|");
  if (delimiter == std::string_view::npos && std::ranges::none_of(body, &SampleRow::isMixed)) return 1;

  // Above definitions, it is a phrase that is capitalised unlike the words.
  const auto isUnlike = [&](const SampleRow& row) { return caseOf(row.head()) != caseOf(first.head()); };
  const bool isPhrase = trim(first.line.text.substr(0, delimiter)).find(' ') != std::string_view::npos;
  return isPhrase && !namesWords(first.head()) && std::ranges::all_of(body, isUnlike) ? 1 : 0;
}

bool isTitleOfNumbers(Sample rows) {
  const auto hasOnlyFigures = [](const SampleRow& row) { return std::ranges::all_of(row.entries, isFigure); };
  return std::ranges::none_of(rows.front().entries, isFigure) &&
         std::ranges::all_of(rows.subspan(1), hasOnlyFigures);
}

}  // namespace unriddle::ladder
