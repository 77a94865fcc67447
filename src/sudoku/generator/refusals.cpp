#include "sudoku/generator/refusals.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku {
namespace {

template <class... Arguments>
[[noreturn]] void refuse(fmt::format_string<const Arguments&...> pattern, const Arguments&... arguments) {
  throw InputError(format(pattern, arguments...));
}

std::string ratingName(Rating rating) { return format("{:.1f}", toNumber(rating)); }

void refuseImpossibleVariants(const Request& request) {
  const Shape shape = request.options->shape;
  if (shape.size() > Shape{}.size()) refuse("variants are made up to 9x9; choose a smaller size");
  for (const Variant variant : {Variant::Windoku, Variant::Samurai}) {
    if (request.has(variant) && shape != Shape{})
      refuse("a {} is made only at 9x9; leave the size out", nameOf(variant));
  }
  if (request.has(Variant::Samurai) && request.variants.size() > 1)
    refuse("a samurai is made with no other rule; ask for it alone");
  if (request.has(Variant::Killer) && request.fixesGivens() &&
      request.options->givens.value_or(GivensRange{1, 1}).least > 0)
    refuse("a killer has no givens; leave out --givens and --pattern");
}

void refuseImpossibleTechnique(const Request& request, Technique technique) {
  if (technique == Technique::Trial) refuse("trial is not a technique for people; ask for the band extreme");
  const GenerateOptions& options = *request.options;
  if (request.variants.empty()) {
    const auto layout = techniques::Layout::of(options.shape);
    if (!appliesTo(technique, *techniques::Layout::of({})))
      refuse("{} is a technique for variants; add --variant, or choose another", nameOf(technique));
    if (!appliesTo(technique, *layout) ||
        techniques::rankOf(technique) > techniques::rankOf(gradingCeiling(*layout).technique)) {
      refuse("{} is graded only on grids up to 10x10; choose a smaller size or another technique",
             nameOf(technique));
    }
    if (technique == Technique::DirectClaiming && options.shape == Shape{})
      refuse(
          "no 9x9 needs direct-claiming, as direct-pointing or a single always does the same; ask for "
          "claiming");
  }
  // Wherever the popular style comes to one of its own patterns, the scale needs a skyscraper or more.
  const Rating lowest =
      lowestRatingOf(techniques::isPopularOnly(technique) ? Technique::Skyscraper : technique);
  if (options.band && *options.band < bandOf(lowest)) {
    refuse("a puzzle that needs {} is at least {}, so it cannot be {}; ask for a harder band or for none",
           nameOf(technique), nameOf(bandOf(lowest)), nameOf(*options.band));
  }
  if (request.target.most < lowest) {
    refuse("a puzzle that needs {} is rated at least {}; raise --max-rating", nameOf(technique),
           ratingName(lowest));
  }
}

/// The scale has gaps below 4.0, where each technique has a rating of its own.
void refuseGapInScale(const Request& request) {
  constexpr auto kSparseRatings =
      std::to_array<Rating>({10, 12, 15, 17, 19, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38, 40});
  constexpr Rating kDirectClaiming = 19;
  const Target& target = request.target;
  for (const Rating rating : kSparseRatings) {
    if (rating < target.least || (rating == kDirectClaiming && request.options->shape == Shape{})) continue;
    if (rating <= target.most) return;
    refuse("no puzzle is rated from {} to {}; the next rating on the scale is {}", ratingName(target.least),
           ratingName(target.most), ratingName(rating));
  }
}

void refuseImpossibleRatings(const Request& request) {
  const GenerateOptions& options = *request.options;
  const Target& target = request.target;
  if (options.minRating && options.maxRating && options.minRating > options.maxRating) {
    refuse("--min-rating {} is above --max-rating {}, so nothing could pass", ratingName(*options.minRating),
           ratingName(*options.maxRating));
  }
  if (target.least > target.most) {
    refuse("no {} puzzle has such a rating; change the band, or leave it out",
           nameOf(options.band.value_or(Band::Easy)));
  }
  const Rating lowest = lowestRatingOf(Technique::FullHouse);
  if (target.most < lowest) refuse("the scale starts at {}; raise --max-rating", ratingName(lowest));
  const bool isSmall = techniques::Layout::of(options.shape)->isSmall();
  const Rating highest = lowestRatingOf(isSmall ? Technique::Trial : Technique::Nishio);
  if (target.least > highest || (target.least == highest && !isSmall && target.most != Target::kNoLimit)) {
    refuse("grades of {} grids end at {}+; lower --min-rating", nameOf(options.shape), ratingName(highest));
  }
  if (request.variants.empty()) refuseGapInScale(request);
}

bool needsMoreThanHiddenSingles(const Request& request) {
  return bandOf(request.target.lowestWanted()) > Band::Easy;
}

bool tellsDigitsApart(Variant variant) {
  return gridRulesOf(variant).empty() && variant != Variant::Jigsaw && variant != Variant::Samurai;
}

void refuseTooFewGivens(const Request& request) {
  // The first three are proved; 17 by McGuire, Tugemann and Civario. The others are records.
  constexpr std::array<std::pair<int, int>, 7> kFewestKnown{
      {{4, 4}, {6, 8}, {9, 17}, {8, 14}, {10, 22}, {12, 30}, {16, 55}}};
  const Shape shape = request.options->shape;
  for (const auto& [size, fewest] : kFewestKnown) {
    if (!request.variants.empty() || size != shape.size() || request.givens.most >= fewest) continue;
    refuse("no {} Sudoku with fewer than {} givens is known to have just one solution; ask for more",
           nameOf(shape), fewest);
  }
  if (request.givens.most < shape.size() - 1 &&
      std::none_of(request.variants.begin(), request.variants.end(), tellsDigitsApart)) {
    refuse("with fewer than {} givens, two digits are missing and can be exchanged; ask for more",
           shape.size() - 1);
  }
}

void refuseTooManyGivens(const Request& request) {
  // Where no house has a single empty cell, up to five of them can only be a rectangle with two solutions.
  constexpr int kFewestEmptyBeyondEasy = 6;
  constexpr int kMostKnownInMinimal = 40;
  const int empty = request.cellCount - request.givens.least;
  if (empty <= 0)
    refuse("the grid has {} cells, and one must be empty; ask for fewer givens", request.cellCount);
  if (!request.variants.empty()) return;
  if (empty < kFewestEmptyBeyondEasy && needsMoreThanHiddenSingles(request))
    refuse("a puzzle with {} is always easy; ask for fewer givens", counted(empty, "empty cell"));
  if (request.options->minimal && request.options->shape == Shape{} &&
      request.givens.least > kMostKnownInMinimal)
    refuse("no minimal 9x9 Sudoku with more than {} givens is known; ask for fewer", kMostKnownInMinimal);
}

/// Two empty lines through the same boxes can be exchanged in any solution.
void refuseTwinLines(const std::vector<bool>& pattern, Shape shape, bool rows) {
  const int width = rows ? shape.boxRows : shape.boxColumns;
  int previous = -1;
  for (int line = 0; line < shape.size(); ++line) {
    bool isEmpty = true;
    for (int place = 0; place < shape.size(); ++place)
      isEmpty = isEmpty && !pattern[rows ? shape.cellAt(line, place) : shape.cellAt(place, line)];
    if (!isEmpty) continue;
    if (previous >= 0 && previous / width == line / width) {
      refuse("{} {} and {} of the pattern are empty, so any solution could exchange them; put a given in one",
             rows ? "rows" : "columns", previous + 1, line + 1);
    }
    previous = line;
  }
}

void refuseImpossiblePattern(const Request& request) {
  const GenerateOptions& options = *request.options;
  const Shape shape = request.blank.givens.shape;
  if (std::ssize(options.pattern) != shape.cellCount()) {
    refuse("--pattern has {}, and the grid has {}; mark each with x or .",
           counted(options.pattern.size(), "cell"), shape.cellCount());
  }
  for (const Orbit& orbit : orbitsOf(shape, options.symmetry)) {
    for (const int cell : orbit) {
      if (options.pattern[cell] && !request.blank.hasCell(cell))
        refuse("--pattern marks {}, which is in none of the five grids", cellName(shape, cell));
      if (options.pattern[cell] == options.pattern[orbit.front()]) continue;
      refuse("the pattern lacks the symmetry {}, as {} and {} differ; leave --symmetry out",
             nameOf(options.symmetry), cellName(shape, orbit.front()), cellName(shape, cell));
    }
  }
  const int count = request.givens.least;
  if (options.givens && (count < options.givens->least || count > options.givens->most))
    refuse("the pattern has {}; leave --givens out", counted(count, "given"));
  if (!request.variants.empty()) return;
  refuseTooFewGivens(request);
  for (const bool rows : {true, false}) refuseTwinLines(options.pattern, shape, rows);
}

}  // namespace

void refuseImpossibleGrid(const Request& request) {
  const int generator = request.options->generator;
  if (generator < 1 || generator > kLatestGenerator)
    refuse("there is no generator {}; this version has 1 to {}", generator, kLatestGenerator);
  const Shape shape = request.options->shape;
  if (shape.boxRows < 2 || shape.boxColumns < 2 || shape.boxRows > kMaxSize / shape.boxColumns) {
    refuse("boxes of {}x{} make no Sudoku; each side must be at least 2, and the grid at most {}x{}",
           shape.boxRows, shape.boxColumns, kMaxSize, kMaxSize);
  }
  if (!request.variants.empty()) refuseImpossibleVariants(request);
}

void refuseImpossibleGrade(const Request& request) {
  refuseImpossibleRatings(request);
  if (request.target.technique) refuseImpossibleTechnique(request, *request.target.technique);
  if (request.variants.empty() && request.options->shape.size() == kMinSize &&
      needsMoreThanHiddenSingles(request))
    refuse("every 4x4 Sudoku falls to hidden singles, so all are easy; ask for easy or for a larger size");
}

void refuseImpossibleGivens(const Request& request) {
  const GenerateOptions& options = *request.options;
  if (options.givens && options.givens->least > options.givens->most)
    refuse("--givens {}..{} is empty; write the smaller number first", options.givens->least,
           options.givens->most);
  if (!options.pattern.empty()) refuseImpossiblePattern(request);
  refuseTooFewGivens(request);
  refuseTooManyGivens(request);
  const int below = request.tally.mostCellsUpTo(std::min(request.givens.most, request.cellCount - 1));
  if (below < request.givens.least) {
    refuse("no pattern with the symmetry {} has that many givens; the nearest below has {}",
           nameOf(options.symmetry), below);
  }
}

void refuseUnusedTechnique(const Request& request, const techniques::Layout& layout) {
  const std::optional<Technique> technique = request.target.technique;
  if (technique && !appliesTo(*technique, layout))
    refuse("{} is not used under these rules; choose another technique", nameOf(*technique));
}

}  // namespace unriddle::sudoku
