#include "ladder/formats/headings.h"

#include <algorithm>
#include <vector>

#include "core/format.h"
#include "core/lines.h"
#include "core/text.h"
#include "ladder/formats/sample.h"

namespace unriddle::ladder {
namespace {

std::optional<WithoutHeadings> withoutLinesThat(std::string_view text, const auto& isHeading) {
  WithoutHeadings rest;
  for (const NumberedLine line : EachLine(text)) {
    const bool leftOut = isHeading(line);
    rest.text.append(leftOut ? "" : line.text) += '\n';
    if (!leftOut || rest.remark.line != 0) continue;
    rest.remark = {format("headings such as {} are left out; --word-column all reads every word",
                          inQuotes(trim(line.text))),
                   line.number};
  }
  if (rest.remark.line == 0) return std::nullopt;
  return rest;
}

/// A few words and a colon, with nothing that parts the cells of a table.
bool isLabel(std::string_view line) {
  constexpr std::size_t kMostWords = 4;
  line = trim(line);
  return line.ends_with(':') && line.find_first_of(":,;|\t\"") == line.size() - 1 && !isCommentLine(line) &&
         splitWords(line).size() <= kMostWords;
}

}  // namespace

std::optional<WithoutHeadings> withoutNumberedHeadings(std::string_view text) {
  const std::vector<SampleRow> rows = sampleOf(text);
  const auto isNumbered = [](const SampleRow& row) { return std::ranges::any_of(row.line.text, isDigit); };
  const auto first = std::ranges::find_if(rows, isNumbered);
  if (first == rows.end() || isLone(*first) || isFigure(first->head())) return std::nullopt;
  const std::string_view model = trim(first->line.text);
  const std::string_view opening = model.substr(0, model.find_first_of("0123456789"));
  const auto isHeading = [opening](const NumberedLine& line) {
    const std::string_view words = trim(line.text);
    return words.size() > opening.size() && words.starts_with(opening) && isDigit(words[opening.size()]);
  };
  const auto count = std::ranges::count_if(rows, isHeading, &SampleRow::line);
  // Where other lines have numbers too, those are counts.
  const bool partTheList = opening.ends_with(' ') && count >= 2 && 2 * count <= std::ssize(rows) &&
                           count == std::ranges::count_if(rows, isNumbered);
  return partTheList ? withoutLinesThat(text, isHeading) : std::nullopt;
}

std::optional<WithoutHeadings> withoutLabels(std::string_view text, const Layout& layout) {
  if (text.find(':') == std::string_view::npos || layout.kind == Layout::Kind::Hunspell) return std::nullopt;
  // Among lines such as `bolt: a pin`, `colt:` is a word that lacks its definition.
  const auto defines = [&](const SampleRow& row) {
    const std::string_view line = trim(row.line.text);
    return row.line.number >= layout.firstLine && line.find(':') < line.size() - 1;
  };
  if (layout.kind == Layout::Kind::Table && std::ranges::any_of(sampleOf(text), defines)) return std::nullopt;
  return withoutLinesThat(
      text, [&](const NumberedLine& line) { return line.number >= layout.firstLine && isLabel(line.text); });
}

}  // namespace unriddle::ladder
