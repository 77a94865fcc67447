// Generate and test: draw a figure, repair it until lines solve it, and grade it; draw another if the band is
// not the one wanted. Stout figures give easy puzzles and spindly ones hard. For the bands that need trials,
// the outline of a fair figure is then nudged, cell by cell, until lines get stuck where probing does not.

#include "unriddle/nonogram/generate.h"

#include <algorithm>
#include <array>
#include <unordered_set>

#include "core/format.h"
#include "core/parallel.h"
#include "nonogram/making/draft.h"
#include "nonogram/making/shapes.h"
#include "nonogram/making/visibility.h"
#include "unriddle/core/error.h"
#include "unriddle/nonogram/likeness.h"
#include "unriddle/nonogram/make.h"

namespace unriddle::nonogram {
namespace {

using Likenesses = std::unordered_set<std::uint64_t>;

std::uint64_t seedOfRequest(const GenerateOptions& options) {
  std::uint64_t seed = options.seed;
  if (options.generator == 1) return seed;
  for (const int part :
       {options.size.width, options.size.height, options.band ? 1 + static_cast<int>(*options.band) : 0})
    seed = mixBits(mixBits(seed) + part + 1);
  return seed;
}

class Generator {
 public:
  Generator(const GenerateOptions& options, std::uint64_t index, Context context)
      : options_(&options),
        random_(Random::forItem(seedOfRequest(options), index)),
        context_(std::move(context)) {}

  /// Nothing if the tries or the time ran out.
  std::optional<Generated> firstOutside(const Likenesses& avoided) {
    const int tries = area() > kLargeArea ? 100 : 1500;
    for (int tried = 0; tried < tries && !context_.stopped(); ++tried) {
      const auto picture =
          repair({drawFigure(options_->size, nextBulk(tried), random_)}, {.thorough = false}, context_);
      if (!picture || std::count(picture->cells().begin(), picture->cells().end(), kFilled) == 0) continue;
      std::optional<Generated> made;
      finishes(
          [&] { made = options_->band > Band::Hard ? nudgedBeyondLines(*picture) : ifWanted(*picture); });
      if (made && !avoided.contains(likenessOf(made->puzzle))) return made;
    }
    return std::nullopt;
  }

 private:
  static constexpr int kLargeArea = 60 * 60;

  [[nodiscard]] int area() const { return options_->size.width * options_->size.height; }

  double nextBulk(int tried) {
    constexpr std::array kLeastBulks{0.55, 0.25, 0.0, 0.0, 0.0};
    if (!options_->band) return 0.3 + (0.7 * random_.fraction());
    // A large figure has many limbs, and is easy only when it is very stout.
    const bool swelling = options_->band == Band::Easy && area() > kLargeArea;
    return kLeastBulks[static_cast<std::size_t>(*options_->band)] + (0.5 * random_.fraction()) +
           (swelling ? 0.2 * (tried % 12) : 0);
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

    for (int tried = 0; tried < area(); ++tried) {
      const int cell = random_.below(area());
      const Repaint back{cell, draft->picture().cells()[cell]};
      const Repaint nudge{cell, back.colour == kBlank ? kFilled : kBlank};
      if (visibilityOf(draft->picture(), nudge) > kSlight) continue;
      draft->paint(nudge);
      const Ambiguity open = draft->solve();
      if (open > 0 && bandOfTrials(static_cast<int>(open), area()) == options_->band) {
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
  if (std::min(width, height) < 1 || std::max(width, height) > kMaxGeneratedSide) {
    throw InputError(format("each side of a generated puzzle must be from 1 to {}", kMaxGeneratedSide));
  }
  if (options.generator < 1 || options.generator > kGeneratorNumber)
    throw InputError(format("the generator's number must be from 1 to {}", kGeneratorNumber));
  Likenesses excluded;
  for (const Puzzle& puzzle : options.exclude) excluded.insert(likenessOf(puzzle));
  Likenesses seen = excluded;

  struct Attempt {
    std::optional<Generated> made;
    bool timedOut = false;
  };
  const auto attempt = [&](std::uint64_t index, const Likenesses& avoided) {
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
        if (result.made && !timedOut && !exhausted && seen.contains(likenessOf(result.made->puzzle))) {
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
        seen.insert(likenessOf(result.made->puzzle));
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
