// A run of the generator: blocks of attempts go out to the threads, and their puzzles are handed over in
// the attempts' order, less the repeats. How the attempts are cut into blocks changes nothing.

#include "unriddle/sudoku/generate.h"

#include <atomic>
#include <limits>
#include <memory>
#include <unordered_set>
#include <utility>

#include "core/format.h"
#include "core/parallel.h"
#include "core/text.h"
#include "sudoku/generator/attempts.h"
#include "unriddle/core/error.h"
#include "unriddle/sudoku/likeness.h"

namespace unriddle::sudoku {
namespace {

/// On a large grid, a search for a rating would spend its time counting solutions.
bool needsSearch(const Request& request) {
  const GenerateOptions& options = *request.options;
  const bool namesRating = options.minRating || options.maxRating;
  return request.fixesGivens() || (namesRating && options.shape.size() <= Shape{}.size());
}

std::unique_ptr<Attempts> attemptsFor(const Request& request) {
  if (!request.variants.empty()) return variantAttempts(request);
  return needsSearch(request) ? searchingAttempts(request) : diggingAttempts(request);
}

/// The vector solver wants many grids at once, but a short run should not wait for them.
int attemptsPerBlock(const Request& request) {
  const GenerateOptions& options = *request.options;
  if (options.shape.size() > Shape{}.size() || !request.variants.empty() || needsSearch(request)) return 1;
  return options.number > 64 ? 256 : 16;
}

class GeneratorRun {
 public:
  GeneratorRun(const GenerateOptions& options, const Context& context,
               const std::function<void(Generated&&)>& deliver)
      : options_(&options),
        request_(options),
        context_(context.withCancel(over_)),
        deliver_(&deliver),
        block_(attemptsPerBlock(request_)) {
    for (const Grid& puzzle : options.exclude) seen_.insert(likenessOf(puzzle));
    for (const Puzzle& puzzle : options.excludeVariants) seen_.insert(likenessOf(puzzle));
  }

  std::uint64_t run() {
    std::vector<std::unique_ptr<Attempts>> workers(context_.threads());
    restartClock();
    mapInOrder(
        context_.threads(), [&] { return nextBlock(); },
        [&](std::uint64_t first, int worker) -> std::optional<std::vector<Generated>> {
          if (!workers[worker]) workers[worker] = attemptsFor(request_);
          const Context context = context_.forPuzzle().withDeadline(secondsLeft()).withThreads(1);
          std::vector<Generated> made = workers[worker]->run(first, block_, context);
          if (context.stopped()) return std::nullopt;
          return made;
        },
        [&](std::optional<std::vector<Generated>>& puzzles) { take(puzzles); });
    return made_;
  }

 private:
  void restartClock() { giveUpAt_ = clockSeconds() + context_.timeout(); }
  double secondsLeft() const { return giveUpAt_ - clockSeconds(); }

  std::optional<std::uint64_t> nextBlock() {
    if (context_.cancelled() || secondsLeft() <= 0) return std::nullopt;
    return std::exchange(nextAttempt_, nextAttempt_ + block_);
  }

  void take(std::optional<std::vector<Generated>>& puzzles) {
    // Going on past a block that was cut short would make the run depend on the clock.
    if (!puzzles) over_ = true;
    if (over_ || !puzzles) return;
    fruitless_ += block_;
    for (Generated& each : *puzzles) {
      if (made_ == options_->number || !isNew(each)) continue;
      if (fruitless_ != 0)
        giveUpAt_ = std::numeric_limits<double>::infinity();  // a slow reader is not a slow search
      fruitless_ = 0;
      ++made_;
      (*deliver_)(std::move(each));
    }
    if (fruitless_ == 0) restartClock();
    context_.report(static_cast<double>(made_), static_cast<double>(options_->number));
    over_ = made_ == options_->number;
    refuseIfExhausted();
  }

  bool isNew(const Generated& made) {
    const bool isVariant = !request_.variants.empty();
    return seen_.insert(isVariant ? likenessOf(Puzzle{made.puzzle, made.rules}) : likenessOf(made.puzzle))
        .second;
  }

  /// There are so few 4x4 puzzles that this many attempts meet each of them many times. Those that come one
  /// at a time try many puzzles each.
  void refuseIfExhausted() const {
    const int enoughForAll = block_ == 1 ? 2'000 : 50'000;
    if (options_->shape.size() != kMinSize || fruitless_ < enoughForAll) return;
    throw InputError(
        format("4x4 grids have run out of different puzzles of this kind after {}; ask for fewer, or for a "
               "larger size",
               withCommas(made_)));
  }

  const GenerateOptions* options_;
  Request request_;
  std::atomic<bool> over_ = false;
  Context context_;
  const std::function<void(Generated&&)>* deliver_;
  int block_;
  std::atomic<double> giveUpAt_ = 0;
  std::uint64_t nextAttempt_ = 0;
  std::uint64_t made_ = 0;
  std::int64_t fruitless_ = 0;
  std::unordered_set<std::uint64_t> seen_;
};

}  // namespace

std::uint64_t generate(const GenerateOptions& options, const Context& context,
                       const std::function<void(Generated&&)>& deliver) {
  return GeneratorRun(options, context, deliver).run();
}

std::vector<Generated> generate(const GenerateOptions& options, const Context& context) {
  std::vector<Generated> puzzles;
  generate(options, context, [&](Generated&& each) { puzzles.push_back(std::move(each)); });
  return puzzles;
}

}  // namespace unriddle::sudoku
