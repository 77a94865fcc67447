// `book sheet`.
#include "api/print/book/order.h"
#include "api/print/book/preview.h"
#include "api/print/pictures.h"
#include "api/print/printer.h"

namespace unriddle::api::printer {

void makeSheet(Call& call) {
  constexpr int kMostOnASheet = 40;
  constexpr nonogram::Size kSizeBesideOthers{10, 10};
  book::Recipe recipe = book_ops::recipeOf(call);
  // A4 as it is cut, where a book's trim is as KDP rounds it.
  recipe.design.trim = book::trimNamed(call.options.text("paper") == "a4" ? "210x297mm" : "letter");
  int count = 0;
  for (const book::SectionRecipe& section : recipe.sections) count += section.count;
  if (count > kMostOnASheet)
    throw InputError(format("a sheet holds at most {} puzzles; make a book of more", kMostOnASheet));
  for (book::SectionRecipe& section : recipe.sections) {
    if (!section.files.empty() || !section.pictures.empty()) continue;
    const bool saysHowHard =
        section.steps || section.sudokus.technique || section.sudokus.minRating || section.sudokus.maxRating;
    if (section.bands.empty() && !saysHowHard) section.bands = {Band::Easy};
    if (!section.size && section.colours == 1 && count > 4) section.size = kSizeBesideOthers;
  }
  const std::optional<book::Compiled> compiled =
      book_ops::compiledFor(call, recipe, book_ops::excludedBy(call.options));
  if (!compiled) return deliverNoFile(call.sink, Verdict::Timeout);
  const book::Printed printed = book_ops::wantsPreview(call.options)
                                    ? previewSheet(compiled->book, book_ops::pagesAskedFor(call))
                                    : printSheet(compiled->book, call.context);
  if (!book_ops::deliver(call, recipe.design, printed)) return deliverNoFile(call.sink, Verdict::Timeout);
  book_ops::report(call.sink, book_ops::recordOf(recipe, *compiled, printed));
}

}  // namespace unriddle::api::printer
