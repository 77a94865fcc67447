#include <algorithm>
#include <set>
#include <tuple>

#include "book/figures.h"
#include "book/plan.h"
#include "book/supply.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"
#include "unriddle/core/random.h"
#include "unriddle/nonogram/formats.h"

namespace unriddle::book {
namespace {

Supplier supplierOf(Kind kind) {
  return std::array{sudokuSupplier, nonogramSupplier, ladderSupplier}.at(static_cast<std::size_t>(kind))();
}

class Compiler {
 public:
  Compiler(const Recipe& recipe, const std::vector<Recorded>& exclude, Context context)
      : recipe_(&recipe), context_(std::move(context)), compiled_{.book = {.design = recipe.design}} {
    for (const Recorded& puzzle : exclude) take(puzzle);
    for (const SectionRecipe& section : recipe.sections) {
      expected_ += section.count > 0 ? section.count
                                     : static_cast<int>(section.files.size() + section.pictures.size());
      compiled_.book.sections.push_back(
          {.kind = section.kind,
           .title = trim(section.title).empty() ? std::string(headingOf(section.kind)) : section.title,
           .perPage = section.perPage > 0 ? section.perPage : recipe.design.perPage});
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
    if (!likenesses_.emplace(puzzle.kind, supplierOf(puzzle.kind).likenessOf(puzzle.puzzle)).second)
      return false;
    taken_.at(static_cast<std::size_t>(puzzle.kind)).push_back(puzzle);
    return true;
  }

  bool admit(Section& section, Entry entry) {
    if (context_.cancelled()) throw OutOfTime();
    if (!take(recordOf(entry.solved))) return false;
    const auto easier = [](const Entry& a, const Entry& b) {
      return std::tie(a.band, a.effort) < std::tie(b.band, b.effort);
    };
    const auto place = std::upper_bound(section.entries.begin(), section.entries.end(), entry, easier);
    section.entries.insert(place, std::move(entry));
    requireRoomFor(++admitted_);
    context_.report(admitted_, std::max(admitted_, expected_));
    return true;
  }

  Order orderFor(const SectionRecipe& recipe, std::function<bool(Entry)> offer) {
    return {.recipe = recipe,
            .page = PageFormat(recipe_->design,
                               kBindings.back()),  // what fits there fits a book of any thickness
            .context = context_.withProgress(nullptr),
            .taken = taken_.at(static_cast<std::size_t>(recipe.kind)),
            .offer = std::move(offer),
            .warn = [this](std::string text) { compiled_.warnings.push_back(std::move(text)); }};
  }

  void readSection(std::size_t index) {
    const SectionRecipe& recipe = recipe_->sections[index];
    Section& section = compiled_.book.sections[index];
    std::vector<std::string> repeats;
    supplierOf(recipe.kind).read(orderFor(recipe, [&](Entry entry) {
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
    const std::vector<Band> bands =
        recipe.bands.empty() ? supplierOf(recipe.kind).usualBands(recipe) : recipe.bands;
    Random seeds = Random::forItem(recipe_->seed.value_or(0), index);
    const int shares = static_cast<int>(bands.size());
    for (int share = 0; share < shares; ++share) {
      generateBand(index, bands[share], (recipe.count + shares - 1 - share) / shares, seeds);
    }
  }

  /// Asks again for those that turn out too large for the page.
  void generateBand(std::size_t index, Band band, int count, Random& seeds) {
    constexpr int kMostBarrenRounds = 10;
    const SectionRecipe& recipe = recipe_->sections[index];
    Section& section = compiled_.book.sections[index];
    const Order order = orderFor(recipe, [&](Entry entry) {
      const bool fits = drawPuzzle(entry.solved, wholePage(order.page), order.page).comfort > 0;
      if (fits && admit(section, std::move(entry))) --count;
      return count > 0;
    });
    int barrenRounds = 0;
    const auto satisfied = [&] { return count == 0; };
    while (!satisfied()) {
      const int before = count;
      supplierOf(recipe.kind).generate(order, band, count, seeds.below(kSeedLimit));
      if (count == before && ++barrenRounds == kMostBarrenRounds) {
        throw InputError(format(
            "the section {} finds no more {} puzzles that are legible on a {} page; choose a larger trim "
            "size, smaller puzzles or fewer",
            inQuotes(section.title), nameOf(band), nameOf(order.page.trim)));
      }
    }
  }

  const Recipe* recipe_;
  Context context_;
  Compiled compiled_;
  std::set<std::pair<Kind, std::uint64_t>> likenesses_;
  std::array<std::vector<Recorded>, kKinds.size()> taken_;
  int expected_ = 0;
  int admitted_ = 0;
};

}  // namespace

Recorded recordOf(const Solved& solved) {
  if (const auto* grid = std::get_if<SolvedSudoku>(&solved))
    return {Kind::Sudoku, toLine(grid->puzzle), toLine(grid->solution)};
  if (const auto* picture = std::get_if<SolvedNonogram>(&solved)) {
    return {Kind::Nonogram, write(picture->puzzle, nonogram::Format::Non),
            join(rowsOf(picture->solution, picture->puzzle.palette), "/")};
  }
  const auto& rungs = std::get<ladder::Ladder>(solved);
  return {Kind::Ladder, rungs.front() + ' ' + rungs.back(), join(rungs, " ")};
}

std::optional<Compiled> compile(const Recipe& recipe, const std::vector<Recorded>& exclude,
                                const Context& context) {
  try {
    return Compiler(recipe, exclude, context).compile();
  } catch (const OutOfTime&) {
    return std::nullopt;
  }
}

}  // namespace unriddle::book
