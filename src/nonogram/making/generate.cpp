// Draw a figure, repair it until lines solve it, and grade it; draw another if the band is not the one
// wanted. Stout figures give easy puzzles and spindly ones hard. For the bands that need trials, the outline
// of a fair figure is then nudged, cell by cell, until lines get stuck where probing does not.

#include "unriddle/nonogram/generate.h"

#include <algorithm>
#include <array>
#include <unordered_set>

#include "nonogram/making/draft.h"
#include "nonogram/making/shapes.h"
#include "nonogram/making/showing.h"
#include "unriddle/core/error.h"
#include "unriddle/core/format.h"
#include "unriddle/core/parallel.h"
#include "unriddle/nonogram/make.h"

namespace unriddle::nonogram {
namespace {

using Fingerprints = std::unordered_set<std::uint64_t>;

/// The same for a puzzle and all its turned and mirrored copies: the least hash of the eight.
std::uint64_t fingerprintOf(const Puzzle& puzzle) {
  const auto hashOf = [](std::vector<Clue> clues, bool linesReversed, bool blocksReversed) {
    if (linesReversed) std::reverse(clues.begin(), clues.end());
    std::uint64_t hash = 1;
    for (Clue& clue : clues) {
      if (blocksReversed) std::reverse(clue.begin(), clue.end());
      for (const Block block : clue) hash = mixBits(hash + block.length);
      hash = mixBits(~hash);
    }
    return hash;
  };
  std::uint64_t least = UINT64_MAX;
  for (const bool flipped : {false, true}) {
    for (const bool mirrored : {false, true}) {
      const std::uint64_t rows = hashOf(puzzle.rows, flipped, mirrored);
      const std::uint64_t columns = hashOf(puzzle.columns, mirrored, flipped);
      least = std::min({least, mixBits(mixBits(rows) + columns), mixBits(mixBits(columns) + rows)});
    }
  }
  return least;
}

class Generator {
 public:
  Generator(const GenerateOptions& options, std::uint64_t index, Context context)
      : options_(&options), random_(Random::forItem(options.seed, index)), context_(std::move(context)) {}

  /// Nothing if the tries or the time ran out.
  std::optional<Generated> firstOutside(const Fingerprints& avoided) {
    constexpr int kTries = 1500;
    for (int tried = 0; tried < kTries && !context_.stopped(); ++tried) {
      const auto picture =
          repair({drawFigure(options_->size, nextBulk(), random_)}, {.thorough = false}, context_);
      if (!picture || std::count(picture->cells().begin(), picture->cells().end(), kFilled) == 0) continue;
      std::optional<Generated> made;
      finishes(
          [&] { made = options_->band > Band::Hard ? nudgedBeyondLines(*picture) : ifWanted(*picture); });
      if (made && !avoided.contains(fingerprintOf(made->puzzle))) return made;
    }
    return std::nullopt;
  }

 private:
  double nextBulk() {
    constexpr std::array kLeastBulks{0.55, 0.25, 0.0, 0.0, 0.0};
    if (!options_->band) return 0.3 + (0.7 * random_.fraction());
    return kLeastBulks[static_cast<std::size_t>(*options_->band)] + (0.5 * random_.fraction());
  }

  [[nodiscard]] std::optional<Generated> ifWanted(const Picture& picture) const {
    Puzzle puzzle = puzzleOf(picture);
    const auto found = grade(puzzle, context_).grade;
    if (!found || found->band != options_->band.value_or(found->band)) return std::nullopt;
    return Generated{std::move(puzzle), picture, *found};
  }

  std::optional<Generated> nudgedBeyondLines(const Picture& picture) {
    constexpr int kSlight = 4;
    Meter meter(context_);
    const auto draft = Draft::make(picture, 1, meter);
    const auto area = std::ssize(picture.cells());
    for (int tried = 0; tried < area; ++tried) {
      const int cell = random_.below(static_cast<int>(area));
      const Repaint back{cell, draft->picture().cells()[cell]};
      const Repaint nudge{cell, back.colour == kBlank ? kFilled : kBlank};
      if (showingOf(draft->picture(), nudge) > kSlight) continue;
      draft->paint(nudge);
      const Doubt open = draft->solve();
      if (open > 0 && bandOfTrials(static_cast<int>(open), static_cast<int>(area)) == options_->band) {
        const Puzzle puzzle = puzzleOf(draft->picture());
        Board board = openBoard(puzzle);
        if (deduce(puzzle, board, Logic::Probe, context_) == Standing::Solved)
          return ifWanted(draft->picture());
      }
      // Thinning makes a figure harder, so that is kept while it stays fair.
      if (open > 0 || nudge.colour != kBlank) draft->paint(back);
    }
    return std::nullopt;
  }

  const GenerateOptions* options_;
  Random random_;
  Context context_;
};

}  // namespace

std::uint64_t generate(const GenerateOptions& options, const Context& context,
                       const std::function<void(Generated&&)>& deliver) {
  const auto [width, height] = options.size;
  if (std::min(width, height) < 1 || std::max(width, height) > kLargestGeneratedSide) {
    throw InputError(format("each side of a generated puzzle must be from 1 to {}", kLargestGeneratedSide));
  }
  Fingerprints excluded;
  for (const Puzzle& puzzle : options.exclude) excluded.insert(fingerprintOf(puzzle));
  Fingerprints seen = excluded;

  struct Attempt {
    std::optional<Generated> made;
    bool timedOut = false;
  };
  const auto attempt = [&](std::uint64_t index, const Fingerprints& avoided) {
    const Context own = context.forPuzzle().withThreads(1);
    auto made = Generator(options, index, own).firstOutside(avoided);
    const bool timedOut = !made && own.stopped();
    return Attempt{std::move(made), timedOut};
  };
  std::uint64_t started = 0;
  std::uint64_t delivered = 0;
  std::atomic<bool> timedOut = false;
  bool exhausted = false;
  mapInOrder(
      static_cast<int>(std::clamp<std::uint64_t>(options.number, 1, context.threads())),
      [&] { return started < options.number && !timedOut ? std::optional(started++) : std::nullopt; },
      [&](std::uint64_t index, int /*worker*/) { return attempt(index, excluded); },
      [&](Attempt& result) {
        if (result.made && !timedOut && !exhausted && seen.contains(fingerprintOf(result.made->puzzle))) {
          Attempt fresh = attempt(delivered, seen);
          exhausted = !fresh.made && !fresh.timedOut;
          if (!exhausted) result = std::move(fresh);
        }
        if (result.timedOut) timedOut = true;
        if (timedOut) return;
        if (!result.made) {
          throw InputError(format("found no {}{}x{} puzzle{}; choose another size or band",
                                  options.band ? format("{} ", nameOf(*options.band)) : "", width, height,
                                  excluded.empty() ? "" : " that is not excluded"));
        }
        seen.insert(fingerprintOf(result.made->puzzle));
        deliver(std::move(*result.made));
        context.report(static_cast<double>(++delivered), static_cast<double>(options.number));
      });
  return delivered;
}

std::vector<Generated> generate(const GenerateOptions& options, const Context& context) {
  std::vector<Generated> made;
  generate(options, context, [&](Generated&& one) { made.push_back(std::move(one)); });
  return made;
}

}  // namespace unriddle::nonogram
