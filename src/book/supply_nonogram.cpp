#include <algorithm>

#include "book/plan.h"
#include "book/supply.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"
#include "unriddle/media/picture.h"
#include "unriddle/nonogram/formats.h"
#include "unriddle/nonogram/generate.h"
#include "unriddle/nonogram/likeness.h"
#include "unriddle/nonogram/make.h"

namespace unriddle::book {
namespace {

Entry provedNonogram(nonogram::Puzzle puzzle, const Context& context, std::int64_t line = 0) {
  puzzle.goal.reset();
  const nonogram::Graded graded = nonogram::grade(puzzle, context.forPuzzle());
  requireUnique(graded.outcome.verdict, graded.outcome.reason, line);
  if (graded.outcome.logic == nonogram::Logic::Search) {
    throw InputError("this nonogram needs guessing; mend it with 'nonogram make --repair', or take it out",
                     line);
  }
  const double effort = puzzle.width() * puzzle.height() + 1.0 / (2 + graded.grade->tightest);
  return {SolvedNonogram{std::move(puzzle), *graded.outcome.solution}, graded.grade->band, effort};
}

/// A square of the wanted side, or the largest multiple of five whose usual clues are legible on the page.
nonogram::Size squareWithin(const PageFormat& page, int wantedSide) {
  constexpr double kSideWithClues = 1.3;
  constexpr double kCellsForEachPoint = 1.6;
  const Room room = wholePage(page);
  const int side = static_cast<int>(std::min(room.width, room.height) /
                                    (kCellsForEachPoint * page.leastType() * kSideWithClues));
  const int chosen = std::clamp(side < 10 ? side : side / 5 * 5, 5, wantedSide);
  return {chosen, chosen};
}

Entry madeFromPicture(const Material& file, const Order& order) {
  const SectionRecipe& recipe = order.recipe;
  const auto artworkAt = [&](std::optional<nonogram::Size> size) {
    const nonogram::ArtworkOptions options{.size = size, .pad = false, .colours = recipe.colours};
    return media::isPictureFile(file.bytes) ? nonogram::artworkOf(media::decodePicture(file.bytes), options)
                                            : nonogram::artworkOfText(file.bytes, options);
  };
  nonogram::Artwork artwork = artworkAt(recipe.size);
  const nonogram::Size largest = squareWithin(order.page, nonogram::kUsualSide);
  if (!recipe.size && media::isPictureFile(file.bytes) &&
      std::max(artwork.picture.width(), artwork.picture.height()) > largest.width) {
    artwork = artworkAt(largest);
    order.warn(format("{} is scaled to {}x{} to fit the page", file.name, artwork.picture.width(),
                      artwork.picture.height()));
  }
  const nonogram::Made made = nonogram::make(artwork, {.repair = recipe.repair}, order.context.forPuzzle());
  if (!made.changed.empty())
    order.warn(format("{} has {} changed to make it fair", file.name, counted(made.changed.size(), "cell")));
  return provedNonogram(made.puzzle, order.context);
}

void readNonograms(const Order& order) {
  bool wanted = true;
  const auto offer = [&](Entry entry, std::string origin) {
    entry.origin = std::move(origin);
    return wanted = order.offer(std::move(entry));
  };
  forEachFile(order.recipe.files, [&](const Material& file) {
    StringSource source(file.bytes);
    nonogram::Reader reader(source);
    while (const std::optional<nonogram::Entry> read = reader.next()) {
      if (!offer(provedNonogram(read->puzzle, order.context, read->line), placeIn(file, read->line)))
        return false;
    }
    return true;
  });
  if (!wanted) return;
  forEachFile(order.recipe.pictures,
              [&](const Material& file) { return offer(madeFromPicture(file, order), file.name); });
}

void generateNonograms(const Order& order, Band band, int count, std::uint64_t seed) {
  constexpr std::array kSidesByBand{10, 15, 20, 20, 20};
  nonogram::GenerateOptions options{.size = order.recipe.size.value_or(squareWithin(
                                        order.page, kSidesByBand.at(static_cast<std::size_t>(band)))),
                                    .band = band,
                                    .seed = seed,
                                    .number = static_cast<std::uint64_t>(count)};
  for (const Recorded& taken : order.taken) options.exclude.push_back(nonogram::readPuzzle(taken.puzzle));
  const auto offer = [&](const nonogram::Generated& made) {
    order.offer(provedNonogram(made.puzzle, order.context));
  };
  if (nonogram::generate(options, order.context, offer) < options.number) throw OutOfTime();
}

}  // namespace

Supplier nonogramSupplier() {
  return {readNonograms, generateNonograms,
          [](const std::string& puzzle) { return nonogram::likenessOf(nonogram::readPuzzle(puzzle)); },
          [](const SectionRecipe&) {
            return std::vector{Band::Easy, Band::Medium, Band::Hard};
          }};
}

}  // namespace unriddle::book
