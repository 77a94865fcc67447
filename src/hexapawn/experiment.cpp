// Many runs of training. Each worker keeps a tally in whole numbers, so the sum is the same however the runs
// are shared out, and memory does not grow with their number.
#include <algorithm>
#include <atomic>
#include <cmath>
#include <limits>

#include "core/parallel.h"
#include "hexapawn/trainer.h"

namespace unriddle::hexapawn {
namespace {

constexpr std::int64_t kRunsInBatch = 256;
constexpr std::int64_t kMostCurveSteps = 200;
/// The mean curve follows this many games.
constexpr std::int64_t kCurveGames = 10'000;

struct Moments {
  std::int64_t sum = 0;
  __int128_t squares = 0;
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  std::int64_t most = 0;

  void add(std::int64_t value) { add({value, static_cast<__int128_t>(value) * value, value, value}); }

  void add(const Moments& other) {
    sum += other.sum;
    squares += other.squares;
    least = std::min(least, other.least);
    most = std::max(most, other.most);
  }

  [[nodiscard]] Spread over(std::int64_t runs) const {
    const double mean = static_cast<double>(sum) / static_cast<double>(runs);
    const double variance = static_cast<double>(squares) / static_cast<double>(runs) - mean * mean;
    return {mean, std::sqrt(std::max(variance, 0.0)), least, most, sum};
  }
};

/// In how many runs one game was lost, made the robot perfect, or was the last.
struct GameCounts {
  std::int64_t lost = 0;
  std::int64_t perfected = 0;
  std::int64_t ended = 0;

  void add(const GameCounts& other) {
    lost += other.lost;
    perfected += other.perfected;
    ended += other.ended;
  }
};

struct Tally {
  std::int64_t runs = 0;
  std::int64_t perfectRuns = 0;
  std::int64_t limitedRuns = 0;
  Moments games;
  Moments losses;
  std::vector<GameCounts> byGame = std::vector<GameCounts>(kCurveGames + 2);

  /// The last entry takes all the games beyond the curve.
  GameCounts& at(std::int64_t game) {
    return byGame[static_cast<std::size_t>(std::min(game, kCurveGames + 1))];
  }

  void add(const Training& training) {
    ++runs;
    games.add(training.games);
    losses.add(static_cast<std::int64_t>(training.losses.size()));
    for (const Loss& loss : training.losses) ++at(loss.game).lost;
    ++at(training.games).ended;
    if (training.stop == Stop::Limit) ++limitedRuns;
    if (!training.perfectAfter) return;
    ++perfectRuns;
    ++at(*training.perfectAfter).perfected;
  }

  void add(const Tally& other) {
    runs += other.runs;
    perfectRuns += other.perfectRuns;
    limitedRuns += other.limitedRuns;
    games.add(other.games);
    losses.add(other.losses);
    for (std::size_t game = 0; game < byGame.size(); ++game) byGame[game].add(other.byGame[game]);
  }
};

std::vector<CurvePoint> meanCurve(Tally tally) {
  std::int64_t last = 0;
  for (; last < kCurveGames && tally.at(last).ended * 100 < tally.runs * 99; ++last) {
    tally.at(last + 1).add(tally.at(last));
  }
  const auto share = [&](std::int64_t count) {
    return static_cast<double>(count) / static_cast<double>(tally.runs);
  };
  const std::int64_t step = std::max<std::int64_t>((last + kMostCurveSteps - 1) / kMostCurveSteps, 1);
  std::vector<CurvePoint> curve;
  for (std::int64_t next = 0; next < last + step; next += step) {
    const std::int64_t games = std::min(next, last);
    curve.push_back({games, share(tally.at(games).lost), share(tally.at(games).perfected)});
  }
  return curve;
}

}  // namespace

Experiment trainMany(const Robot& robot, std::int64_t runs, const TrainOptions& options,
                     const Context& context) {
  const auto threads = static_cast<int>(std::min<std::int64_t>(context.threads(), runs / kRunsInBatch + 1));
  const Context quiet = context.withProgress([](double, double) {});
  std::vector<Tally> tallies(static_cast<std::size_t>(threads));
  std::atomic<std::int64_t> claimed = 0;

  onThreads(threads, [&](int worker) {
    Tally& tally = tallies[static_cast<std::size_t>(worker)];
    for (std::int64_t first = 0; (first = claimed.fetch_add(kRunsInBatch)) < runs;) {
      context.report(static_cast<double>(first), static_cast<double>(runs));
      for (std::int64_t run = first; run < std::min(first + kRunsInBatch, runs); ++run) {
        if (context.stopped()) return;
        Robot pupil = robot;
        const Training training = trainRun(pupil, options, static_cast<std::uint64_t>(run), quiet);
        if (training.stop != Stop::Timeout) tally.add(training);
      }
    }
  });

  Tally total;
  for (const Tally& tally : tallies) total.add(tally);
  if (total.runs == 0) return {};
  return {total.runs,
          total.perfectRuns,
          total.limitedRuns,
          total.games.over(total.runs),
          total.losses.over(total.runs),
          meanCurve(total)};
}

}  // namespace unriddle::hexapawn
