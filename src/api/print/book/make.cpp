// `book make`.
#include <algorithm>
#include <set>

#include "api/print/book/manifest.h"
#include "api/print/book/order.h"
#include "api/print/book/preview.h"
#include "api/print/pictures.h"
#include "api/print/printer.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::printer {
namespace {

/// Warns of the puzzles that a manifest had, and its successor lacks.
void warnOfForgotten(const std::vector<book::Recorded>& earlier, const Document& successor,
                     std::vector<std::string>& warnings) {
  std::set<std::string> forgotten;
  for (const book::Recorded& puzzle : earlier) forgotten.insert(puzzle.puzzle);
  for (const book::Recorded& puzzle : book_ops::readManifest(successor)) forgotten.erase(puzzle.puzzle);
  if (forgotten.empty()) return;
  warnings.push_back(
      format("the manifest was replaced, and no longer has {} of an earlier book; for a further "
             "volume, give it with --exclude too",
             counted(forgotten.size(), "puzzle")));
}

}  // namespace

void makeBook(Call& call) {
  const bool isPreview = book_ops::wantsPreview(call.options);
  const std::vector<book::PageRange> ranges = book_ops::pagesAskedFor(call);
  const Document* replaced = call.options.document("manifest");
  if (replaced != nullptr && replaced->bytes.empty()) replaced = nullptr;
  // Only a manifest that we understand may be overwritten.
  const std::vector<book::Recorded> recorded =
      replaced != nullptr ? book_ops::readManifest(*replaced) : std::vector<book::Recorded>();
  const std::vector<Document>& excluded = call.options.documents("exclude");
  const bool grows = replaced != nullptr &&
                     std::any_of(excluded.begin(), excluded.end(),
                                 [&](const Document& earlier) { return earlier.bytes == replaced->bytes; });

  book::Recipe recipe = book_ops::recipeOf(call);
  std::optional<book::Compiled> compiled =
      book_ops::compiledFor(call, recipe, book_ops::excludedBy(call.options));
  if (!compiled) return deliverNoFile(call.sink, Verdict::Timeout);
  const book::Book& book = compiled->book;
  const book::Printed printed = isPreview ? preview(book, ranges, call.context) : print(book, call.context);
  if (!book_ops::deliver(call, book.design, printed)) return deliverNoFile(call.sink, Verdict::Timeout);
  // A book that was only looked at is no volume of the series.
  if (!isPreview) {
    const Document manifest{.bytes = book_ops::manifestOf(book, printed, recipe, grows ? replaced : nullptr)};
    if (!recorded.empty()) warnOfForgotten(recorded, manifest, compiled->warnings);
    call.sink.save("manifest", manifest.bytes);
  }
  book_ops::report(call.sink, book_ops::recordOf(recipe, *compiled, printed));
}

}  // namespace unriddle::api::printer
