// `book cover`.
#include <algorithm>
#include <cmath>

#include "api/print/book/manifest.h"
#include "api/print/book/order.h"
#include "api/print/book/preview.h"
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

/// Hands over its file. It has no pages if the time ran out.
book::Cover coverFor(Call& call, const book::Book& book, const book::CoverDesign& design) {
  if (!book_ops::wantsPreview(call.options)) {
    book::Cover cover = printCover(book, design, call.context);
    if (cover.pages > 0) call.sink.writeFile(cover.pdf, mediaTypeOf("pdf"));
    return cover;
  }
  book::Cover cover = previewCover(book, design, call.options.has("front"), call.context);
  const media::Photo* photo = cover.photo ? &*cover.photo : nullptr;
  if (cover.pages == 0 || !book_ops::deliverPages(call, book.design, {cover.drawn}, photo)) return {};
  return cover;
}

/// From the manifest if that holds the puzzles, as making them again would take as long as the book did.
std::optional<book::Book> bookToCover(Call& call, book::Recipe& recipe,
                                      const book_ops::LatestVolume& volume) {
  const Document* manifest = call.options.document("manifest");
  if (!volume.puzzles.empty())
    return reading(manifest->name, [&] { return bookOf(volume, recipe.design, call.context); });
  std::vector<book::Recorded> exclude = book_ops::excludedBy(call.options, manifest);
  exclude.insert(exclude.end(), volume.earlier.begin(), volume.earlier.end());
  std::optional<book::Compiled> compiled = book_ops::compiledFor(call, recipe, exclude);
  return compiled ? std::optional(std::move(compiled->book)) : std::nullopt;
}

double inchesOf(double points) { return std::round(points / book::kInch * 1e6) / 1e6; }

}  // namespace

void makeCover(Call& call) {
  book::Recipe recipe = book_ops::recipeOf(call);
  book_ops::LatestVolume volume;
  if (const Document* manifest = call.options.document("manifest")) {
    volume = book_ops::latestVolumeOf(*manifest);
    recipe.seed = volume.seed;
    recipe.generator = volume.generator;
    recipe.cover.pages = volume.pages;
  }
  overrideCover(recipe.cover, call.options);
  const bool mayDiffer =
      !recipe.seed && recipe.cover.pages == 0 && !recipe.cover.spine &&
      std::any_of(recipe.sections.begin(), recipe.sections.end(), [](const book::SectionRecipe& section) {
        return !section.seed && section.files.empty() && section.pictures.empty();
      });
  const std::optional<book::Book> covered = bookToCover(call, recipe, volume);
  book::Cover cover = covered ? coverFor(call, *covered, recipe.cover) : book::Cover{};
  if (cover.pages == 0) return deliverNoFile(call.sink, Verdict::Timeout);
  if (mayDiffer) {
    cover.warnings.emplace_back(
        "without a seed these are other puzzles than the book's, which may have other pages and so another "
        "spine; put the book's seed in the spec, or give its --manifest");
  }
  book_ops::report(
      call.sink, MadeCover{cover.pages, inchesOf(cover.width), inchesOf(cover.height), inchesOf(cover.spine),
                           nameOf(recipe.design.trim), recipe.seed.value(), cover.warnings});
}

}  // namespace unriddle::api::printer
