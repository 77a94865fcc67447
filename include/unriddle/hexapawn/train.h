// Training: the robot plays game after game against a machine, and its learning curve is recorded.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "unriddle/core/context.h"
#include "unriddle/hexapawn/game.h"

namespace unriddle::hexapawn {

enum class Opponent : std::uint8_t {
  Random,   ///< picks any legal move, even when a win is at hand
  Perfect,  ///< wins as quickly as it can; where every move loses, picks any
  Robot,    ///< a fresh matchbox robot that learns by the same rule
};

inline constexpr std::array kOpponents{Opponent::Random, Opponent::Perfect, Opponent::Robot};

constexpr std::string_view nameOf(Opponent opponent) {
  constexpr std::array<std::string_view, 3> kNames{"random", "perfect", "robot"};
  return kNames[static_cast<std::size_t>(opponent)];
}

struct TrainOptions {
  Opponent opponent = Opponent::Random;
  Reward reward = Reward::None;
  /// Exactly this many games. Otherwise training goes on until the opponent can win no more.
  std::optional<std::int64_t> games;
  /// The most games when `games` is not given, or 0 for no limit. Rewards can hide a losing bead for very
  /// long.
  std::int64_t limit = 10'000;
  std::uint64_t seed = 0;
};

/// Why training ended.
enum class Stop : std::uint8_t {
  Perfect,    ///< the robot cannot lose
  Exhausted,  ///< the robot can still lose, but not to this opponent
  Games,      ///< the games asked for are played
  Limit,
  Timeout,
};

constexpr std::string_view nameOf(Stop stop) {
  constexpr std::array<std::string_view, 5> kNames{"perfect", "exhausted", "games", "limit", "timeout"};
  return kNames[static_cast<std::size_t>(stop)];
}

struct Loss {
  std::int64_t game = 0;  ///< from 1
  Lesson lesson;
};

struct Training {
  std::int64_t games = 0;
  std::vector<Loss> losses;
  /// The game whose loss made the robot perfect, or 0 if it began so. Nothing if it can still lose.
  std::optional<std::int64_t> perfectAfter;
  Stop stop = Stop::Perfect;
};

/// Trains a Black robot. The same seed gives the same games. Throws InputError if the robot lacks the beads
/// that perfect play needs.
Training train(Robot& robot, const TrainOptions& options = {}, const Context& context = {});

/// A point of a learning curve: how things stand after so many games.
struct CurvePoint {
  std::int64_t games = 0;
  double losses = 0;   ///< so far, as a mean over the runs
  double perfect = 0;  ///< the share of runs in which the robot cannot lose
};

/// A point for the start, for each loss, and for the last game.
std::vector<CurvePoint> curveOf(const Training& training);

/// One quantity over many runs.
struct Spread {
  double mean = 0;
  double deviation = 0;
  std::int64_t least = 0;
  std::int64_t most = 0;
  std::int64_t total = 0;
};

/// Many robots, each trained afresh.
struct Experiment {
  std::int64_t runs = 0;  ///< those finished: fewer than were asked for only after a timeout
  std::int64_t perfectRuns = 0;
  std::int64_t limitedRuns = 0;  ///< those cut off at the limit
  Spread games;
  Spread losses;
  /// At even steps until 99 runs in 100 have ended, or 10,000 games. An ended run keeps its final losses.
  std::vector<CurvePoint> curve;
};

/// Trains `runs` copies of a robot. The first run is the one that `train` makes, and the result does not
/// depend on the number of threads.
Experiment trainMany(const Robot& robot, std::int64_t runs, const TrainOptions& options = {},
                     const Context& context = {});

}  // namespace unriddle::hexapawn
