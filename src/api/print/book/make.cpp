// `book make`.
#include "api/common/common_options.h"
#include "api/print/book/manifest.h"
#include "api/print/pictures.h"
#include "api/print/printer.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::printer {
namespace {

struct MadeBook {
  const book::Printed& printed;
  book::Trim trim;
  std::uint64_t seed;
  std::vector<std::string> warnings;

  void fields(JsonWriter& json) const {
    json.field("pages", printed.pages);
    json.field("puzzles", printed.placements.size());
    json.field("trim", trim);
    json.field("seed", seed);
    json.field("warnings", warnings);
  }
  void plain(std::string& out) const {
    formatTo(out, "{} on {} of {} inches\n", counted(printed.placements.size(), "puzzle"),
             counted(printed.pages, "page"), nameOf(trim));
  }
};

book::Recipe specOf(const Call& call) {
  constexpr std::size_t kLargestSpec = 64 * kMegabyte;
  if (call.inputs.empty()) return {};
  if (call.inputs.size() > 1)
    throw InputError("a book is made from one spec; name your puzzle files inside it");
  const Document spec = call.inputs.front().readWhole(kLargestSpec);
  book::Loader load;
  if (call.loadBeside != nullptr)
    load = [&](const std::string& name) { return call.loadBeside(spec, name).bytes; };
  return spec.parse([&](const std::string& text) { return book::readSpec(text, load); });
}

/// Options override the spec, and their sections follow its own.
book::Recipe recipeOf(Call& call) {
  const Options& options = call.options;
  book::Recipe recipe = specOf(call);
  book::Design& design = recipe.design;
  if (options.has("title")) design.title = options.text("title");
  if (options.has("author")) design.author = options.text("author");
  if (options.has("trim")) design.trim = book::trimNamed(options.text("trim"));
  if (options.has("per-page")) design.perPage = static_cast<int>(options.integer("per-page"));
  if (options.has("large-print")) design.largePrint = true;
  if (options.has("no-bookmarks")) design.bookmarks = false;
  for (const book::Kind kind : book::kKinds) {
    if (!options.has(nameOf(kind)) || options.integer(nameOf(kind)) == 0) continue;
    book::SectionRecipe section{.kind = kind, .count = static_cast<int>(options.integer(nameOf(kind)))};
    for (const std::string& band : options.texts("difficulty"))
      section.bands.push_back(bandNamed(band).value());
    recipe.sections.push_back(section);
  }
  if (recipe.sections.empty())
    throw InputError(
        "the book is empty; give --sudoku, --nonogram or --ladder a number, or a spec with a [[section]]");
  if (options.has("seed") || !recipe.seed) recipe.seed = seedOf(call);
  return recipe;
}

}  // namespace

void makeBook(Call& call) {
  std::vector<book::Recorded> exclude;
  for (const Document& earlier : call.options.documents("exclude")) {
    for (book::Recorded& puzzle : book_ops::readManifest(earlier)) exclude.push_back(std::move(puzzle));
  }
  if (const Document* replaced = call.options.document("manifest");
      replaced != nullptr && !replaced->bytes.empty()) {
    book_ops::readManifest(*replaced);  // only a manifest that this version understands may be overwritten
  }
  const book::Recipe recipe = recipeOf(call);
  const std::optional<book::Compiled> compiled = compile(recipe, exclude, call.context);
  const book::Printed printed = compiled ? print(compiled->book, call.context) : book::Printed{};
  if (!compiled || printed.pdf.empty()) return deliverNoFile(call.sink, Verdict::Timeout);

  MadeBook record{printed, recipe.design.trim, recipe.seed.value(), compiled->warnings};
  record.warnings.insert(record.warnings.end(), printed.warnings.begin(), printed.warnings.end());
  call.sink.writeFile(printed.pdf, "application/pdf");
  call.sink.save("manifest", book_ops::manifestOf(compiled->book, printed, record.seed));
  for (const std::string& warning : record.warnings) call.sink.note("warning: " + warning);
  call.sink.add(record);
}

}  // namespace unriddle::api::printer
