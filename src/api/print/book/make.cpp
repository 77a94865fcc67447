// `book make`.
#include <algorithm>

#include "api/print/book/manifest.h"
#include "api/print/book/order.h"
#include "api/print/book/preview.h"
#include "api/print/pictures.h"
#include "api/print/printer.h"

namespace unriddle::api::printer {

void makeBook(Call& call) {
  const bool isPreview = book_ops::wantsPreview(call.options);
  const std::vector<book::PageRange> ranges = book_ops::pagesAskedFor(call);
  const Document* replaced = call.options.document("manifest");
  if (replaced != nullptr && replaced->bytes.empty()) replaced = nullptr;
  if (replaced != nullptr)
    book_ops::readManifest(*replaced);  // only a manifest that we understand may be overwritten
  const std::vector<Document>& excluded = call.options.documents("exclude");
  const bool grows = replaced != nullptr &&
                     std::any_of(excluded.begin(), excluded.end(),
                                 [&](const Document& earlier) { return earlier.bytes == replaced->bytes; });

  book::Recipe recipe = book_ops::recipeOf(call);
  const std::optional<book::Compiled> compiled =
      book_ops::compiledFor(call, recipe, book_ops::excludedBy(call.options));
  if (!compiled) return deliverNoFile(call.sink, Verdict::Timeout);
  const book::Book& book = compiled->book;
  const book::Printed printed = isPreview ? preview(book, ranges, call.context) : print(book, call.context);
  if (!book_ops::deliver(call, book.design, printed)) return deliverNoFile(call.sink, Verdict::Timeout);
  // A book that was only looked at is no volume of the series.
  if (!isPreview)
    call.sink.save("manifest", book_ops::manifestOf(book, printed, recipe, grows ? replaced : nullptr));
  book_ops::report(call.sink, book_ops::recordOf(recipe, *compiled, printed));
}

}  // namespace unriddle::api::printer
