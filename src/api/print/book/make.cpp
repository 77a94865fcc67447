// `book make`.
#include <algorithm>

#include "api/print/book/manifest.h"
#include "api/print/book/order.h"
#include "api/print/pictures.h"
#include "api/print/printer.h"

namespace unriddle::api::printer {

void makeBook(Call& call) {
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
  const book::Printed printed = compiled ? print(compiled->book, call.context) : book::Printed{};
  if (!compiled || printed.pdf.empty()) return deliverNoFile(call.sink, Verdict::Timeout);
  const std::string manifest =
      book_ops::manifestOf(compiled->book, printed, recipe, grows ? replaced : nullptr);
  call.sink.writeFile(printed.pdf, "application/pdf");
  call.sink.save("manifest", manifest);
  book_ops::report(call.sink, book_ops::recordOf(recipe, *compiled, printed));
}

}  // namespace unriddle::api::printer
