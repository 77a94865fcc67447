// A run of the generator: blocks of attempts go out to the threads, and their puzzles are handed over in
// the attempts' order, less the repeats. How the attempts are cut into blocks changes nothing.

#include "unriddle/sudoku/generate.h"

#include <atomic>
#include <limits>
#include <unordered_set>

#include "core/parallel.h"
#include "core/text.h"
#include "sudoku/generator/attempts.h"
#include "unriddle/core/error.h"
#include "unriddle/sudoku/likeness.h"

namespace unriddle::sudoku {
namespace {

/// The vector solver wants many grids at once, but a short run should not wait for them.
int attemptsPerBlock(const GenerateOptions& options) {
  if (options.shape.size() > Shape{}.size()) return 1;
  return options.number > 64 ? 256 : 16;
}

class GeneratorRun {
 public:
  GeneratorRun(const GenerateOptions& options, const Context& context,
               const std::function<void(Generated&&)>& deliver)
      : options_(&options),
        attempts_(options),
        context_(context.withCancel(over_)),
        deliver_(&deliver),
        block_(attemptsPerBlock(options)) {
    for (const Grid& puzzle : options.exclude) seen_.insert(likenessOf(puzzle));
  }

  std::uint64_t run() {
    std::vector<BatchSolver> solvers(context_.threads());
    restartClock();
    mapInOrder(
        context_.threads(), [&] { return nextBlock(); },
        [&](std::uint64_t first, int worker) {
          return attempts_.run(first, block_, solvers[worker],
                               context_.forPuzzle().withDeadline(secondsLeft()));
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
      if (made_ == options_->number || !seen_.insert(likenessOf(each.puzzle)).second) continue;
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

  /// There are so few 4x4 puzzles that this many attempts meet each of them many times.
  void refuseIfExhausted() const {
    constexpr int kEnoughForAll = 50'000;
    if (options_->shape.size() != kMinSize || fruitless_ < kEnoughForAll) return;
    throw InputError(
        format("4x4 grids have run out of different puzzles of this kind after {}; ask for fewer, or for a "
               "larger size",
               withCommas(made_)));
  }

  const GenerateOptions* options_;
  Attempts attempts_;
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
