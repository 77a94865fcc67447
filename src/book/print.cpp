#include "unriddle/book/print.h"

#include <algorithm>
#include <set>
#include <span>

#include "book/layout/pages.h"
#include "core/format.h"
#include "unriddle/media/render.h"

namespace unriddle::book {
namespace {

std::vector<std::string> warningsFor(int pages, Trim trim) {
  if (pages < kFewestPages) {
    return {format("the book has {} pages, and KDP needs at least {}; add puzzles or print fewer a page",
                   pages, kFewestPages)};
  }
  if (pages > mostPagesAt(trim)) {
    return {format("the book has {} pages, and KDP binds at most {} of this size; split it", pages,
                   mostPagesAt(trim))};
  }
  return {};
}

void addBookmarksAt(int page, const Book& book, const Plan& plan, media::PdfWriter& pdf) {
  if (page == 1) pdf.addBookmark(titleOf(book.design, plan.style.words));
  if (page == plan.contentsPage) pdf.addBookmark(plan.style.words("contents"));
  for (const ContentsLine& line : plan.contents) {
    if (line.page == page) pdf.addBookmark(line.words, line.nested);
  }
}

/// The title, the rules and first puzzles of a few sections, and the first answers.
std::set<int> samplePagesOf(const Plan& plan) {
  constexpr std::size_t kMostSections = 3;
  std::set<int> numbers{1};
  for (const auto& [rules, puzzles] :
       std::span(plan.starts).first(std::min(kMostSections, plan.starts.size())))
    numbers.insert({rules, puzzles});
  if (!plan.placements.empty()) numbers.insert(plan.placements.front().answerPage);
  return numbers;
}

}  // namespace

Printed print(const Book& book, const Context& context) {
  const std::optional<Plan> plan = planOf(book, context);
  if (!plan) return {};
  const int pages = static_cast<int>(plan->pages.size());
  media::PdfWriter pdf(plan->style.typeface);
  if (book.design.bookmarks) pdf.describe(titleOf(book.design, plan->style.words), book.design.author);
  for (int page = 1; page <= pages; ++page) {
    if (context.cancelled()) return {};
    pdf.addPage(drawPage(*plan, page));
    if (book.design.bookmarks) addBookmarksAt(page, book, *plan, pdf);
    context.report(page, pages);
  }
  return {pdf.finish(), pages, plan->placements, warningsFor(pages, book.design.trim)};
}

Printed preview(const Book& book, const std::vector<PageRange>& ranges, const Context& context) {
  const std::optional<Plan> plan = planOf(book, context);
  if (!plan) return {};
  const int pages = static_cast<int>(plan->pages.size());
  Printed printed{"", pages, plan->placements, warningsFor(pages, book.design.trim)};
  for (const int page : ranges.empty() ? samplePagesOf(*plan) : pagesWithin(ranges, pages)) {
    if (context.cancelled()) return {};
    printed.drawn[page] = drawPage(*plan, page);
    printed.drawn[page].description = titleOf(book.design, plan->style.words);
  }
  return printed;
}

int countPages(const Book& book, const Context& context) {
  const std::optional<Plan> plan = planOf(book, context);
  return plan ? static_cast<int>(plan->pages.size()) : 0;
}

}  // namespace unriddle::book
