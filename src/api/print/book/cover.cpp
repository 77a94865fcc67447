// `book cover`.
#include <algorithm>
#include <cmath>

#include "api/print/book/manifest.h"
#include "api/print/book/order.h"
#include "api/print/pictures.h"
#include "api/print/printer.h"

namespace unriddle::api::printer {
namespace {

void overrideCover(book::CoverDesign& cover, const Options& options) {
  if (options.has("stock")) cover.stock = options.choice<book::Stock>("stock");
  if (options.has("printer")) cover.printer = options.choice<book::Printer>("printer");
  if (options.has("spine")) cover.spine = options.number("spine") * book::kInch;
  if (options.has("pages")) cover.pages = static_cast<int>(options.integer("pages"));
  if (options.has("design")) cover.look = options.choice<book::Look>("design");
  if (options.has("colour")) cover.colour = book::colourNamed(options.text("colour"));
  if (const Document* image = options.document("image")) {
    if (!isPictureFile(image->bytes))
      throw PlacedError(InputError("this is no picture; give a PNG or a JPEG"), image->name);
    cover.image = image->bytes;
  }
}

double inchesOf(double points) { return std::round(points / book::kInch * 1e6) / 1e6; }

}  // namespace

void makeCover(Call& call) {
  book::Recipe recipe = book_ops::recipeOf(call);
  const Document* manifest = call.options.document("manifest");
  std::vector<book::Recorded> exclude = book_ops::excludedBy(call.options, manifest);
  if (manifest != nullptr) {
    const book_ops::LatestVolume volume = book_ops::latestVolumeOf(*manifest);
    recipe.seed = volume.seed;
    recipe.generator = volume.generator;
    recipe.cover.pages = volume.pages;
    exclude.insert(exclude.end(), volume.earlier.begin(), volume.earlier.end());
  }
  overrideCover(recipe.cover, call.options);
  const bool mayDiffer =
      !recipe.seed && recipe.cover.pages == 0 && !recipe.cover.spine &&
      std::any_of(recipe.sections.begin(), recipe.sections.end(), [](const book::SectionRecipe& section) {
        return !section.seed && section.files.empty() && section.pictures.empty();
      });
  const std::optional<book::Compiled> compiled = book_ops::compiledFor(call, recipe, exclude);
  book::Cover cover = compiled ? printCover(compiled->book, recipe.cover, call.context) : book::Cover{};
  if (cover.pdf.empty()) return deliverNoFile(call.sink, Verdict::Timeout);
  if (mayDiffer) {
    cover.warnings.emplace_back(
        "without a seed these are other puzzles than the book's, which may have other pages and so another "
        "spine; put the "
        "book's seed in the spec, or give its --manifest");
  }
  call.sink.writeFile(cover.pdf, "application/pdf");
  book_ops::report(
      call.sink, MadeCover{cover.pages, inchesOf(cover.width), inchesOf(cover.height), inchesOf(cover.spine),
                           nameOf(recipe.design.trim), recipe.seed.value(), cover.warnings});
}

}  // namespace unriddle::api::printer
