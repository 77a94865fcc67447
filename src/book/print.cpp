#include "unriddle/book/print.h"

#include "book/pages.h"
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

void addBookmarksAt(int page, const Plan& plan, media::PdfWriter& pdf) {
  if (page == 1 || page == 3) pdf.addBookmark(page == 1 ? "Title" : "Contents");
  for (const ContentsLine& line : plan.contents) {
    if (line.page == page) pdf.addBookmark(line.words, line.nested);
  }
}

}  // namespace

Printed print(const Book& book, const Context& context) {
  const media::Typeface typeface;
  const Plan plan = planOf(book);
  const int pages = static_cast<int>(plan.pages.size());
  media::PdfWriter pdf(typeface);
  if (book.design.bookmarks) pdf.describe(book.design.title, book.design.author);
  for (int page = 1; page <= pages; ++page) {
    if (context.cancelled()) return {};
    pdf.addPage(drawPage(book, plan, page, typeface));
    if (book.design.bookmarks) addBookmarksAt(page, plan, pdf);
    context.report(page, pages);
  }
  return {pdf.finish(), pages, plan.placements, warningsFor(pages, book.design.trim)};
}

}  // namespace unriddle::book
