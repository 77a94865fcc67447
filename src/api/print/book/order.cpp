#include "api/print/book/order.h"

#include <algorithm>
#include <ranges>

#include "api/common/common_options.h"
#include "api/print/book/manifest.h"
#include "api/print/cairo/typeface.h"
#include "api/print/pictures.h"

namespace unriddle::api::book_ops {
namespace {

book::Recipe specOf(const Call& call) {
  constexpr std::size_t kLargestSpec = 64 * kMegabyte;
  if (call.inputs.empty()) return {.generator = book::kNewestGenerator};
  if (call.inputs.size() > 1)
    throw InputError("a book is made from one spec; name your puzzle files inside it");
  const Document spec = call.inputs.front().readWhole(kLargestSpec);
  book::Loader load;
  book::Lister list;
  if (call.loadBeside != nullptr)
    load = [&](const std::string& name) { return call.loadBeside(spec, name).bytes; };
  if (call.listBeside != nullptr)
    list = [&](const std::string& pattern) { return call.listBeside(spec, pattern); };
  return spec.parse([&](const std::string& text) { return book::readSpec(text, load, list); });
}

void overrideDesign(book::Design& design, const Options& options) {
  const auto has = [&](std::string_view name) { return options.find(name) != nullptr && options.has(name); };
  if (has("title")) design.title = options.text("title");
  if (has("author")) design.author = options.text("author");
  if (has("trim")) design.trim = book::trimNamed(options.text("trim"));
  if (has("per-page")) design.perPage = static_cast<int>(options.integer("per-page"));
  if (has("large-print")) design.largePrint = true;
  if (has("no-bookmarks")) design.bookmarks = false;
  if (has("language")) design.language = options.choice<book::Language>("language");
  if (has("audience")) design.audience = options.choice<book::Audience>("audience");
  if (const Document* font = fontOf(options)) {
    printer::typefaceOf(font);  // so that a fault names the file
    design.fonts = {.regular = font->bytes};
  }
}

/// These options are for the section that the call adds or, if it adds none, for the spec's generated ones.
void applyKindOptions(std::vector<book::SectionRecipe>& sections, const Options& options) {
  const auto forSections = [&](std::string_view option, book::Kind kind, const auto& change) {
    if (!options.has(option)) return;
    bool found = false;
    for (book::SectionRecipe& section : std::views::reverse(sections)) {
      if (section.kind != kind || !section.files.empty() || !section.pictures.empty()) continue;
      change(section);
      found = true;
      if (options.has(nameOf(kind))) break;
    }
    if (!found)
      throw InputError(
          format("--{} needs new puzzles to apply to; give --{} a number", option, nameOf(kind)));
  };
  forSections("variant", book::Kind::Sudoku, [&](book::SectionRecipe& section) {
    section.sudokus.variants = sudoku::variantsNamed(options.text("variant"));
  });
  forSections("theme", book::Kind::Nonogram,
              [&](book::SectionRecipe& section) { section.theme = book::themeNamed(options.text("theme")); });
  forSections("colours", book::Kind::Nonogram, [&](book::SectionRecipe& section) {
    section.colours = static_cast<int>(options.integer("colours"));
    if (section.theme.empty() && section.colours > 1) section.theme = "any";
  });
}

}  // namespace

book::Recipe recipeOf(const Call& call) {
  const Options& options = call.options;
  book::Recipe recipe = specOf(call);
  overrideDesign(recipe.design, options);
  if (options.has("generator")) recipe.generator = static_cast<int>(options.integer("generator"));
  if (options.has("seed")) recipe.seed = options.integer("seed");
  for (const book::Kind kind : book::kKinds) {
    if (!options.has(nameOf(kind)) || options.integer(nameOf(kind)) == 0) continue;
    book::SectionRecipe section{.kind = kind, .count = static_cast<int>(options.integer(nameOf(kind)))};
    for (const std::string& band : options.texts("difficulty"))
      section.bands.push_back(bandNamed(band).value());
    if (kind == book::Kind::Nonogram && !options.has("generator")) section.generator = book::kNewestGenerator;
    recipe.sections.push_back(section);
  }
  if (recipe.sections.empty())
    throw InputError(
        "the book is empty; give --sudoku, --nonogram or --ladder a number, or a spec with a [[section]]");
  applyKindOptions(recipe.sections, options);
  return recipe;
}

std::vector<book::Recorded> excludedBy(const Options& options, const Document* except) {
  std::vector<book::Recorded> exclude;
  for (const Document& earlier : options.documents("exclude")) {
    if (except != nullptr && earlier.bytes == except->bytes) continue;
    for (book::Recorded& puzzle : readExcluded(earlier)) exclude.push_back(std::move(puzzle));
  }
  return exclude;
}

std::optional<book::Compiled> compiledFor(Call& call, book::Recipe& recipe,
                                          const std::vector<book::Recorded>& exclude) {
  if (!recipe.seed) recipe.seed = seedOf(call);
  return compile(recipe, exclude, call.context);
}

MadeBook recordOf(const book::Recipe& recipe, const book::Compiled& compiled, const book::Printed& printed) {
  MadeBook record{printed.pages, nameOf(recipe.design.trim), recipe.seed.value(), recipe.generator,
                  compiled.warnings};
  record.warnings.insert(record.warnings.end(), printed.warnings.begin(), printed.warnings.end());
  for (const auto& [number, page] : printed.drawn) record.shown.push_back(number);
  record.contents = contentsOf(compiled.book);
  return record;
}

}  // namespace unriddle::api::book_ops
