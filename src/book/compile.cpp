#include <algorithm>
#include <set>
#include <tuple>

#include "book/layout/plan.h"
#include "book/supply/supply.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"
#include "unriddle/core/random.h"

namespace unriddle::book {
namespace {

std::string headingOf(const SectionRecipe& recipe, const Words& words) {
  if (!trim(recipe.title).empty()) return recipe.title;
  std::vector<std::string> variants;
  variants.reserve(recipe.sudokus.variants.size());
  for (const sudoku::Variant variant : recipe.sudokus.variants)
    variants.push_back(words(keyOf(nameOf(variant))));
  constexpr std::array kHeadings{"sudoku", "nonograms", "ladders"};
  return variants.empty() ? words(kHeadings.at(static_cast<std::size_t>(recipe.kind)))
                          : join(variants, " + ");
}

class Compiler {
 public:
  Compiler(const Recipe& recipe, const std::vector<Recorded>& exclude, Context context)
      : recipe_(&recipe),
        context_(std::move(context)),
        style_(recipe.design),
        compiled_{.book = {.design = recipe.design}} {
    for (const Recorded& puzzle : exclude) take(puzzle);
    for (const SectionRecipe& section : recipe.sections) {
      forEachFile(section.exclude, [&](const Material& file) {
        for (const Recorded& puzzle : supplierOf(section.kind).recordsIn(file)) take(puzzle);
        return true;
      });
      expected_ += section.count > 0 ? section.count
                                     : static_cast<int>(section.files.size() + section.pictures.size());
      compiled_.book.sections.push_back(
          {.kind = section.kind,
           .title = headingOf(section, style_.words),
           .perPage = section.perPage > 0 ? section.perPage : recipe.design.perPage,
           .lessons = section.lessons});
    }
    requireRoomFor(expected_);
  }

  Compiled compile() && {
    // The user's own puzzles go first, so that a generated one never crowds one of them out.
    for (const bool own : {true, false}) {
      for (std::size_t index = 0; index < recipe_->sections.size(); ++index) {
        const SectionRecipe& recipe = recipe_->sections[index];
        if (own != (recipe.files.empty() && recipe.pictures.empty()))
          own ? readSection(index) : generateSection(index);
      }
    }
    return std::move(compiled_);
  }

 private:
  static void requireRoomFor(int puzzles) {
    if (puzzles > kMaxPuzzles)
      throw InputError(format("a book may hold at most {} puzzles", withCommas(kMaxPuzzles)));
  }

  /// False if it is taken already.
  bool take(const Recorded& puzzle) {
    if (!likenesses_.emplace(puzzle.kind, supplierOf(puzzle.kind).likenessOf(puzzle)).second) return false;
    taken_.at(static_cast<std::size_t>(puzzle.kind)).push_back(puzzle);
    return true;
  }

  bool admit(Section& section, Entry entry) {
    if (context_.cancelled()) throw OutOfTime();
    if (!take(recordOf(entry.solved))) return false;
    if (auto* nonogram = std::get_if<SolvedNonogram>(&entry.solved)) {
      nonogram::Credits& credits = nonogram->puzzle.credits;
      for (std::string* text : {&entry.title, &credits.author, &credits.licence})
        dropIfUnprintable(*text, entry.origin);
    }
    const auto easier = [](const Entry& a, const Entry& b) {
      return std::tie(a.band, a.effort) < std::tie(b.band, b.effort);
    };
    const auto place = std::upper_bound(section.entries.begin(), section.entries.end(), entry, easier);
    section.entries.insert(place, std::move(entry));
    requireRoomFor(++admitted_);
    context_.report(admitted_, std::max(admitted_, expected_));
    return true;
  }

  void warn(std::string text) {
    std::vector<std::string>& warnings = compiled_.warnings;
    if (std::find(warnings.begin(), warnings.end(), text) == warnings.end())
      warnings.push_back(std::move(text));
  }

  /// What a picture's file says about itself is no reason to stop the book.
  void dropIfUnprintable(std::string& text, const std::string& origin) {
    try {
      for (const bool italic : {false, true}) std::ignore = style_.typeface.widthOf(text, {.italic = italic});
    } catch (const InputError& error) {
      if (origin.empty()) throw;
      warn(format("{}: a title or name is left out, as {}", origin, error.what()));
      text.clear();
    }
  }

  [[nodiscard]] int generatorOf(const SectionRecipe& recipe) const {
    return recipe.generator.value_or(recipe_->generator);
  }

  bool fits(const Entry& entry, const SectionRecipe& recipe) {
    const Design& design = recipe_->design;
    const bool isOwn = !recipe.pictures.empty();
    const bool isNew =
        !recipe.sudokus.variants.empty() || !entry.title.empty() || design.audience == Audience::Children;
    if (generatorOf(recipe) == 1 && !isOwn && !isNew) return fitsUnderFirstGenerator(entry.solved, design);
    // The margins are those of the thickest book that this is likely to become.
    const int pages =
        3 * expected_ / 2 + 12 * static_cast<int>(recipe_->sections.size() + design.pages.size());
    const auto* binding = std::find_if(kBindings.begin(), kBindings.end() - 1,
                                       [&](const Binding& each) { return pages <= each.mostPages; });
    style_.page = PageFormat(design, *binding);
    return Figure(entry, style_).comfortIn(wholePage(style_.page)) > 0;
  }

  Order orderFor(std::size_t index, std::function<bool(Entry)> offer) {
    const SectionRecipe& recipe = recipe_->sections[index];
    return {.recipe = recipe,
            .design = recipe_->design,
            .section = compiled_.book.sections[index],
            .generator = generatorOf(recipe),
            .context = context_.withProgress(nullptr),
            .taken = taken_.at(static_cast<std::size_t>(recipe.kind)),
            .fits = [this, &recipe](const Entry& entry) { return fits(entry, recipe); },
            .offer = std::move(offer),
            .warn = [this](std::string text) { warn(std::move(text)); }};
  }

  void readSection(std::size_t index) {
    const SectionRecipe& recipe = recipe_->sections[index];
    Section& section = compiled_.book.sections[index];
    std::vector<std::string> repeats;
    supplierOf(recipe.kind).read(orderFor(index, [&](Entry entry) {
      const std::string origin = entry.origin;
      const bool wanted =
          recipe.bands.empty() || std::count(recipe.bands.begin(), recipe.bands.end(), entry.band) > 0;
      if (wanted && !admit(section, std::move(entry))) repeats.push_back(origin);
      return recipe.count == 0 || std::ssize(section.entries) < recipe.count;
    }));
    if (!repeats.empty()) {
      compiled_.warnings.push_back(format("{} left out as repeated or excluded, starting with {}",
                                          counted(repeats.size(), "puzzle is", "puzzles are"),
                                          repeats.front()));
    }
    if (std::ssize(section.entries) < std::max(recipe.count, 1)) {
      throw InputError(format(
          "the section {} needs {}, but its files hold {} that are new and of its difficulty",
          inQuotes(section.title), counted(std::max(recipe.count, 1), "puzzle"), section.entries.size()));
    }
  }

  void generateSection(std::size_t index) {
    const SectionRecipe& recipe = recipe_->sections[index];
    const Bands bands = recipe.bands.empty() ? supplierOf(recipe.kind).usualBands(orderFor(index, {}))
                                             : Bands(recipe.bands.begin(), recipe.bands.end());
    Random seeds = recipe.seed ? Random(*recipe.seed) : Random::forItem(recipe_->seed.value_or(0), index);
    const int shares = static_cast<int>(bands.size());
    // A band starts a new page, so from generator 2 on they get pairs, which leave no page half empty.
    const int unit = generatorOf(recipe) > 1 && recipe.count % 2 == 0 && recipe.count >= 6 * shares ? 2 : 1;
    for (int share = 0; share < shares; ++share)
      generateBand(index, bands[share], (recipe.count / unit + shares - 1 - share) / shares * unit, seeds);
  }

  /// Asks again for those that turn out too large for the page.
  void generateBand(std::size_t index, std::optional<Band> band, int count, Random& seeds) {
    constexpr int kMostBarrenRounds = 10;
    const SectionRecipe& recipe = recipe_->sections[index];
    Section& section = compiled_.book.sections[index];
    const Order order = orderFor(index, [&](Entry entry) {
      if (fits(entry, recipe) && admit(section, std::move(entry))) --count;
      return count > 0;
    });
    int barrenRounds = 0;
    const auto satisfied = [&] { return count == 0; };
    while (!satisfied()) {
      const int before = count;
      supplierOf(recipe.kind).generate(order, band, count, seeds.below(kSeedLimit));
      if (count == before && ++barrenRounds == kMostBarrenRounds) {
        throw InputError(format(
            "the section {} finds no more {}puzzles that are legible on a {} page; choose a larger trim "
            "size, smaller puzzles or fewer",
            inQuotes(section.title), band ? format("{} ", nameOf(*band)) : "", nameOf(recipe_->design.trim)));
      }
    }
  }

  const Recipe* recipe_;
  Context context_;
  Style style_;
  Compiled compiled_;
  std::set<std::pair<Kind, std::uint64_t>> likenesses_;
  std::array<std::vector<Recorded>, kKinds.size()> taken_;
  int expected_ = 0;
  int admitted_ = 0;
};

}  // namespace

std::optional<Compiled> compile(const Recipe& recipe, const std::vector<Recorded>& exclude,
                                const Context& context) {
  try {
    return Compiler(recipe, exclude, context).compile();
  } catch (const OutOfTime&) {
    return std::nullopt;
  }
}

}  // namespace unriddle::book
