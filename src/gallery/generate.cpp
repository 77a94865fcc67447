// Generate and test. The seed shuffles the pictures that suit the request, and each is taken in turn: laid on
// the grid, repaired until it is fair, and graded. If the repair would show or the band is wrong, the next
// way of laying it is tried, and at last the next picture.

#include <algorithm>
#include <atomic>
#include <functional>
#include <set>
#include <unordered_set>

#include "core/format.h"
#include "core/parallel.h"
#include "core/text.h"
#include "gallery/catalogue.h"
#include "gallery/rasterise.h"
#include "unriddle/core/error.h"
#include "unriddle/core/random.h"
#include "unriddle/gallery/gallery.h"
#include "unriddle/nonogram/likeness.h"
#include "unriddle/nonogram/make.h"

namespace unriddle::gallery {
namespace {

using nonogram::Generated;
using nonogram::Picture;

struct Candidate {
  const Master* master;
  std::string_view title;
};

void requireSound(const GenerateOptions& options) {
  if (!available()) {
    throw InputError(
        "this build has no built-in pictures; install fonts-noto-color-emoji, python-qtawesome-common and "
        "python3-pil, and build again");
  }
  if (const auto names = themes(); std::ranges::count(names, options.theme) == 0)
    throw InputError(format("there is no theme {}; choose {}", inQuotes(options.theme), listed(names, "or")));
  if (std::ranges::count(kLanguages, options.language) == 0) {
    throw InputError(format("the pictures have no titles in {}; choose {}", inQuotes(options.language),
                            listed({kLanguages.begin(), kLanguages.end()}, "or")));
  }
  const auto [width, height] = options.size;
  if (std::min(width, height) < kMinSide || std::max(width, height) > kMaxSide)
    throw InputError(format("each side of a themed puzzle must be from {} to {}", kMinSide, kMaxSide));
  if (options.colours < 1) throw InputError("a picture needs at least one colour");
}

/// Requests that differ in anything but their language get unrelated orders from one seed.
Random randomFor(const GenerateOptions& options) {
  std::uint64_t request = options.band ? 1 + static_cast<std::uint64_t>(*options.band) : 0;
  for (const int part : {options.size.width, options.size.height, options.colours})
    request = mixBits(request) + static_cast<std::uint64_t>(part);
  for (const char letter : options.theme) request = mixBits(request) + static_cast<unsigned char>(letter);
  return Random::forItem(options.seed, request);
}

std::vector<Candidate> candidatesFor(const GenerateOptions& options) {
  std::set<std::string_view> excluded;
  for (const nonogram::Puzzle& puzzle : options.exclude) excluded.insert(puzzle.credits.title);
  const auto language = std::ranges::find(kLanguages, options.language) - kLanguages.begin();

  std::vector<const Subject*> subjects;
  for (const Subject& subject : catalogue()) subjects.push_back(&subject);
  randomFor(options).shuffle(subjects);
  std::vector<Candidate> candidates;
  for (const Subject* subject : subjects) {
    const std::optional<Master>& master = options.colours > 1 ? subject->coloured : subject->black;
    if (!master || master->leastSide > std::min(options.size.width, options.size.height)) continue;
    if (options.theme != "any" && options.theme != subject->theme) continue;
    if (std::ranges::any_of(subject->titles, [&](auto title) { return excluded.contains(title); })) continue;
    candidates.push_back({&*master, subject->titles.at(language)});
  }
  return candidates;
}

bool touchesInk(const Picture& picture, int row, int column) {
  for (int y = std::max(row - 1, 0); y <= std::min(row + 1, picture.height() - 1); ++y) {
    for (int x = std::max(column - 1, 0); x <= std::min(column + 1, picture.width() - 1); ++x) {
      if (picture.at(y, x) != nonogram::kBlank) return true;
    }
  }
  return false;
}

/// Whether a repair changed few cells, left no speck on the bare paper, and kept every pencil in use.
bool isFaithful(const Picture& repaired, const nonogram::Artwork& artwork) {
  constexpr int kCellsForEachChange = 50;
  int changes = 0;
  for (int row = 0; row < repaired.height(); ++row) {
    for (int column = 0; column < repaired.width(); ++column) {
      if (repaired.at(row, column) == artwork.picture.at(row, column)) continue;
      if (!touchesInk(artwork.picture, row, column)) return false;
      ++changes;
    }
  }
  for (std::size_t colour = 1; colour < artwork.palette.size(); ++colour) {
    if (std::ranges::count(repaired.cells(), colour) == 0) return false;
  }
  return changes <= repaired.width() * repaired.height() / kCellsForEachChange;
}

std::optional<Generated> puzzleFrom(const Candidate& candidate, const GenerateOptions& options,
                                    const Context& context) {
  const Master& master = *candidate.master;
  const auto logic = options.band > Band::Hard ? nonogram::Logic::Probe : nonogram::Logic::Line;
  std::vector<Picture> tried;
  for (const Fit fit : fitsOf(master, options.size)) {
    const nonogram::Artwork artwork = rasterise(master, fit, options.size, options.colours);
    const bool colourless = options.colours > 1 && artwork.palette.size() < 3;
    if (colourless || std::ranges::count(tried, artwork.picture) > 0) continue;
    tried.push_back(artwork.picture);

    const auto picture = nonogram::repair(artwork, {.logic = logic, .thorough = false}, context);
    if (context.stopped()) break;
    if (!picture || !isFaithful(*picture, artwork)) continue;
    nonogram::Puzzle puzzle = nonogram::puzzleOf(*picture, artwork.palette);
    const auto grade = nonogram::grade(puzzle, context).grade;
    if (!grade || grade->band != options.band.value_or(grade->band)) continue;
    puzzle.credits = {.title = std::string(candidate.title),
                      .author = std::string(master.set->author),
                      .licence = std::string(master.set->licence)};
    return Generated{std::move(puzzle), *picture, *grade};
  }
  return std::nullopt;
}

[[noreturn]] void refuseAsUsedUp(const GenerateOptions& options, std::uint64_t found) {
  throw InputError(
      format("the theme '{}' has {} {}{} at {}x{}{}; ask for fewer, a larger size, or another {}",
             options.theme, found == 0 ? "no pictures" : "only " + counted(found, "picture"),
             options.colours > 1 ? "in colour" : "in black and white",
             options.band ? format(" in the {} band", nameOf(*options.band)) : "", options.size.width,
             options.size.height, options.exclude.empty() ? "" : " besides those excluded",
             options.band ? "band" : "theme"));
}

}  // namespace

std::uint64_t generate(const GenerateOptions& options, const Context& context,
                       const std::function<void(Generated&&)>& deliver) {
  requireSound(options);
  const std::vector<Candidate> candidates = candidatesFor(options);
  std::unordered_set<std::uint64_t> seen;
  for (const nonogram::Puzzle& puzzle : options.exclude) seen.insert(nonogram::likenessOf(puzzle));

  struct Attempt {
    std::optional<Generated> made;
    bool timedOut = false;
  };
  std::size_t started = 0;
  std::uint64_t delivered = 0;
  std::atomic<bool> over = options.number == 0;
  const Context untilOver = context.withCancel(over).withThreads(1);
  mapInOrder(
      context.threads(),
      [&] { return started < candidates.size() && !over ? std::optional(started++) : std::nullopt; },
      [&](std::size_t index, int /*worker*/) {
        const Context own = untilOver.forPuzzle();
        Attempt attempt{puzzleFrom(candidates[index], options, own)};
        attempt.timedOut = !attempt.made && own.stopped();
        return attempt;
      },
      [&](Attempt& attempt) {
        if (attempt.timedOut) over = true;
        if (over || !attempt.made || !seen.insert(nonogram::likenessOf(attempt.made->puzzle)).second) return;
        deliver(std::move(*attempt.made));
        context.report(static_cast<double>(++delivered), static_cast<double>(options.number));
        if (delivered == options.number) over = true;
      });
  if (!over) refuseAsUsedUp(options, delivered);
  return delivered;
}

std::vector<Generated> generate(const GenerateOptions& options, const Context& context) {
  std::vector<Generated> made;
  generate(options, context, [&](Generated&& one) { made.push_back(std::move(one)); });
  return made;
}

}  // namespace unriddle::gallery
