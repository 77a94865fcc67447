#include <algorithm>

#include "book/supply/supply.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"
#include "unriddle/gallery/gallery.h"
#include "unriddle/media/picture.h"
#include "unriddle/nonogram/formats.h"
#include "unriddle/nonogram/generate.h"
#include "unriddle/nonogram/likeness.h"
#include "unriddle/nonogram/make.h"
#include "unriddle/nonogram/solve.h"

namespace unriddle::book {
namespace {

constexpr std::string_view kAbstract = "abstract";

Entry provedNonogram(nonogram::Puzzle puzzle, const Context& context, std::int64_t line = 0) {
  puzzle.goal.reset();
  const nonogram::Graded graded = nonogram::grade(puzzle, context.forPuzzle());
  requireUnique(graded.outcome.verdict, graded.outcome.reason, line);
  if (graded.outcome.logic == nonogram::Logic::Search)
    throw InputError("this nonogram needs guessing; mend it with 'nonogram make --repair', or take it out",
                     line);
  const double effort = puzzle.width() * puzzle.height() + 1.0 / (2 + graded.grade->tightest);
  std::string title = puzzle.credits.title;
  return {.solved = SolvedNonogram{std::move(puzzle), *graded.outcome.solution},
          .band = graded.grade->band,
          .effort = effort,
          .title = std::move(title)};
}

/// A square of the wanted side, or the largest multiple of five whose usual clues are legible on the page.
nonogram::Size squareWithin(const Design& design, int wantedSide) {
  constexpr double kSideWithClues = 1.3;
  constexpr double kCellsForEachPoint = 1.6;
  const Room room = roomUnderFirstGenerator(design);
  const double leastType = PageFormat(design, kBindings.back()).leastType();
  const int side =
      static_cast<int>(std::min(room.width, room.height) / (kCellsForEachPoint * leastType * kSideWithClues));
  const int chosen = std::clamp(side < 10 ? side : side / 5 * 5, 5, wantedSide);
  return {chosen, chosen};
}

/// "Sailing boat" for "art/sailing-boat.png". A name with digits is more likely a code than a title.
std::string titleFromName(std::string_view name) {
  name.remove_prefix(name.rfind('/') + 1);
  const std::size_t dot = name.rfind('.');
  if (dot == std::string_view::npos || std::any_of(name.begin(), name.end(), isDigit)) return "";
  return withCapitalInitial(join(splitWords(name.substr(0, dot), "-_ "), " "));
}

template <class Result>
Result unlessOutOfTime(std::optional<Result> result) {
  if (!result) throw OutOfTime();
  return std::move(*result);
}

/// A picture file is scaled down, a cell at a time, until the puzzle with its clues fits the page.
Entry madeFromPicture(const Material& file, const Order& order) {
  const SectionRecipe& recipe = order.recipe;
  const Context context = order.context.forPuzzle();
  nonogram::ArtworkOptions options = recipe.artwork;
  options.pad = false;
  options.colours = recipe.colours;
  options.trim = recipe.trimPictures.value_or(order.generator > 1);
  options.pencils = recipe.pencils.value_or(order.generator > 1);
  std::optional<Image> image;
  if (media::isPictureFile(file.bytes)) image = unlessOutOfTime(media::decodePicture(file.bytes, context));
  const auto artworkAt = [&](std::optional<nonogram::Size> size) {
    options.size = size;
    return image ? unlessOutOfTime(nonogram::artworkOf(*image, options, context))
                 : nonogram::artworkOfText(file.bytes, options);
  };
  nonogram::Artwork artwork = artworkAt(recipe.size);
  const auto side = [&] { return std::max(artwork.picture.width(), artwork.picture.height()); };
  const int wantedSide = side();
  const nonogram::Size largest = squareWithin(order.design, nonogram::kUsualSide);
  if (!recipe.size && image && side() > largest.width) artwork = artworkAt(largest);

  constexpr int kSmallestSide = 5;
  const auto needsShrinking = [&](const nonogram::Picture& picture) {
    return image && side() > kSmallestSide &&
           !order.fits({SolvedNonogram{puzzleOf(picture, artwork.palette), picture}});
  };
  nonogram::Made made;
  for (int smaller = side() - 1;; artwork = artworkAt(nonogram::Size{smaller, smaller}), --smaller) {
    if (needsShrinking(artwork.picture)) continue;
    made = nonogram::make(artwork, {recipe.repair, recipe.fairness}, context);
    if (!made.puzzle.goal || !needsShrinking(*made.puzzle.goal)) break;
  }
  if (side() < wantedSide)
    order.warn(format("{} is scaled to {}x{} to fit the page", file.name, artwork.picture.width(),
                      artwork.picture.height()));
  if (!made.changed.empty())
    order.warn(format("{} has {} changed to make it fair", file.name, counted(made.changed.size(), "cell")));
  Entry entry = provedNonogram(made.puzzle, order.context);
  if (entry.title.empty()) entry.title = titleFromName(file.name);
  return entry;
}

/// Calls `take(entry)` for each puzzle of a file, until it returns false.
template <class Take>
bool eachNonogramOf(const Material& file, const Take& take) {
  StringSource source(file.bytes);
  nonogram::Reader reader(source);
  while (const std::optional<nonogram::Entry> read = reader.next()) {
    if (!take(*read)) return false;
  }
  return true;
}

void readNonograms(const Order& order) {
  bool wanted = true;
  const auto offer = [&](Entry entry, std::string origin) {
    nonogram::Credits& credits = std::get<SolvedNonogram>(entry.solved).puzzle.credits;
    if (credits.author.empty()) credits.author = order.recipe.credits.author;
    if (credits.licence.empty()) credits.licence = order.recipe.credits.licence;
    entry.origin = std::move(origin);
    return wanted = order.offer(std::move(entry));
  };
  forEachFile(order.recipe.files, [&](const Material& file) {
    return eachNonogramOf(file, [&](const nonogram::Entry& read) {
      return offer(provedNonogram(read.puzzle, order.context, read.line), placeIn(file, read.line));
    });
  });
  if (!wanted) return;
  forEachFile(order.recipe.pictures,
              [&](const Material& file) { return offer(madeFromPicture(file, order), file.name); });
}

std::vector<Recorded> nonogramRecordsIn(const Material& file) {
  std::vector<Recorded> records;
  eachNonogramOf(file, [&](const nonogram::Entry& read) {
    records.push_back({Kind::Nonogram, write(read.puzzle, nonogram::Format::Non)});
    return true;
  });
  return records;
}

Solved solvedNonogramOf(const Recorded& recorded, const Context& context) {
  const nonogram::Puzzle puzzle = nonogram::readPuzzle(recorded.puzzle);
  const nonogram::Outcome outcome = nonogram::solve(puzzle, {}, context);
  requireUnique(outcome.verdict, outcome.reason, 0);
  return SolvedNonogram{puzzle, *outcome.solution};
}

std::vector<nonogram::Puzzle> takenNonograms(const Order& order) {
  std::vector<nonogram::Puzzle> puzzles;
  puzzles.reserve(order.taken.size());
  for (const Recorded& taken : order.taken) puzzles.push_back(nonogram::readPuzzle(taken.puzzle));
  return puzzles;
}

/// The sizes at which to look for built-in pictures, the best first.
std::vector<nonogram::Size> pictureSizesFor(const Order& order, Band band) {
  if (order.recipe.size) return {*order.recipe.size};
  const std::vector<int> sides = order.recipe.colours > 1                      ? std::vector{20, 25, 15}
                                 : order.isForChildren() && band == Band::Easy ? std::vector{10, 15, 20}
                                 : band == Band::Easy                          ? std::vector{15, 20, 10}
                                 : band == Band::Medium                        ? std::vector{20, 15, 25, 10}
                                                        : std::vector{25, 20, 30, 15, 10};
  std::vector<nonogram::Size> sizes;
  for (const int side : sides) {
    if (squareWithin(order.design, side).width == side) sizes.push_back({side, side});
  }
  if (sizes.empty()) sizes.push_back({gallery::kMinSide, gallery::kMinSide});
  return sizes;
}

/// The themes in which to look, the best first. A child would rather reveal a whale than a microwave.
std::vector<std::string> themesFor(const Order& order) {
  if (!order.recipe.theme.empty()) return {order.recipe.theme};
  if (order.isForChildren()) return {"animals", "travel", "nature", "play", "food", "any"};
  return {"any"};
}

/// Until the section has `wanted` puzzles. Throws InputError if the pictures run out.
void offerPicturesUntil(std::size_t wanted, gallery::GenerateOptions options, const Order& order) {
  options.exclude = takenNonograms(order);
  while (order.section.entries.size() < wanted) {
    options.number = wanted - order.section.entries.size();
    std::vector<nonogram::Puzzle> offered;
    const auto offer = [&](nonogram::Generated&& made) {
      order.offer(provedNonogram(made.puzzle, order.context));
      offered.push_back(std::move(made.puzzle));
    };
    if (gallery::generate(options, order.context, offer) < options.number) throw OutOfTime();
    options.exclude.insert(options.exclude.end(), offered.begin(), offered.end());
  }
}

/// Returns why it could not offer `count` that were taken, or nothing if it did.
std::optional<std::string> offerPictures(const Order& order, Band band, int count, std::uint64_t seed) {
  const std::size_t wanted = order.section.entries.size() + count;
  std::optional<std::string> shortage;
  for (const nonogram::Size size : pictureSizesFor(order, band)) {
    for (const std::string& theme : themesFor(order)) {
      try {
        offerPicturesUntil(wanted,
                           {.theme = theme,
                            .size = size,
                            .colours = order.recipe.colours,
                            .band = band,
                            .language = std::string(nameOf(order.design.language)),
                            .seed = seed},
                           order);
        return std::nullopt;
      } catch (const InputError& error) {
        if (!shortage && theme == themesFor(order).back()) shortage = error.what();
      }
    }
  }
  return shortage;
}

void generateNonograms(const Order& order, std::optional<Band> wantedBand, int count, std::uint64_t seed) {
  const Band band = wantedBand.value();
  const SectionRecipe& recipe = order.recipe;
  const bool wantsPictures = recipe.theme.empty() ? order.generator > 1 : recipe.theme != kAbstract;
  if (wantsPictures) {
    const std::size_t before = order.section.entries.size();
    const auto taken = [&] { return static_cast<int>(order.section.entries.size() - before); };
    const std::optional<std::string> shortage = offerPictures(order, band, count, seed);
    if (!shortage) return;
    // Where no band was asked for, another will do.
    for (const Band other : {Band::Medium, Band::Easy, Band::Hard}) {
      if (recipe.bands.empty() && other != band && !offerPictures(order, other, count - taken(), seed))
        return;
    }
    const int found = taken();
    const std::string fact =
        format("the section {} lacks {} that fit a {} page", inQuotes(order.section.title),
               counted(count - found, format("{} picture", nameOf(band))), nameOf(order.design.trim));
    if (!recipe.theme.empty() || recipe.colours > 1) throw InputError(format("{}: {}", fact, *shortage));
    order.warn(fact + ", and has abstract figures in their place");
    count -= found;
  }
  constexpr std::array kSidesByBand{10, 15, 20, 20, 20};
  const nonogram::GenerateOptions options{.size = recipe.size.value_or(squareWithin(
                                              order.design, kSidesByBand.at(static_cast<std::size_t>(band)))),
                                          .band = band,
                                          .seed = seed,
                                          .number = static_cast<std::uint64_t>(count),
                                          .exclude = takenNonograms(order),
                                          .generator = order.generator};
  const auto offer = [&](const nonogram::Generated& made) {
    order.offer(provedNonogram(made.puzzle, order.context));
  };
  if (nonogram::generate(options, order.context, offer) < options.number) throw OutOfTime();
}

Bands usualNonogramBands(const Order& order) {
  if (order.isForChildren()) return {Band::Easy};
  if (order.recipe.colours > 1 && !order.recipe.theme.empty())
    return {Band::Easy, Band::Medium};  // colours give much away
  return {Band::Easy, Band::Medium, Band::Hard};
}

}  // namespace

std::string themeNamed(std::string_view name) {
  std::vector<std::string> themes = gallery::themes();
  themes.emplace_back(kAbstract);
  std::string theme = lowerAscii(name);
  if (std::find(themes.begin(), themes.end(), theme) != themes.end()) return theme;
  throw InputError(format("{} is no theme; choose {}", inQuotes(name), listed(themes, "or")));
}

Supplier nonogramSupplier() {
  return {
      readNonograms,
      generateNonograms,
      [](const Recorded& recorded) { return nonogram::likenessOf(nonogram::readPuzzle(recorded.puzzle)); },
      usualNonogramBands,
      nonogramRecordsIn,
      solvedNonogramOf};
}

}  // namespace unriddle::book
