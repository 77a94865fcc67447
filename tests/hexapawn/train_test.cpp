#include "unriddle/hexapawn/train.h"

#include <gtest/gtest.h>

#include <cmath>

#include "unriddle/core/error.h"

namespace unriddle::hexapawn {
namespace {

/// The other definition of imperfect: a losing bead is left in a box that the robot can still reach.
bool keepsALosingBead(const Robot& robot, const Game& game) {
  if (game.result()) return false;
  std::vector<Move> moves = game.position().moves();
  if (game.position().toMove() == Side::Black) {
    Random random(0);
    const Turn turn = Game(game).answer(random);
    moves.clear();
    for (const Bead& bead : turn.box->beads) {
      if (robot.beads(*turn.box, bead.colour) == 0) continue;
      if (bead.loses) return true;
      moves.push_back(turn.onBoard(bead));
    }
  }
  for (const Move move : moves) {
    Game next = game;
    next.play(move);
    if (keepsALosingBead(robot, next)) return true;
  }
  return false;
}

TEST(Train, EndsWithTheLossThatMakesTheRobotPerfect) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const BoxSet set = kBoxSets.at(seed % 3);
    const Opponent opponent = seed % 2 == 0 ? Opponent::Random : Opponent::Perfect;
    Robot robot(set);
    const Training training = train(robot, {.opponent = opponent, .seed = seed});
    EXPECT_EQ(training.perfectAfter, training.games);
    EXPECT_EQ(training.losses.back().game, training.games);
    EXPECT_FALSE(keepsALosingBead(robot, Game(robot)));
    EXPECT_EQ(Robot(set).beads() - robot.beads(), training.losses.size());
    for (const Loss& loss : training.losses) EXPECT_TRUE(loss.lesson.turn.bead->loses);

    Robot almost(set);
    EXPECT_FALSE(
        train(almost, {.opponent = opponent, .games = training.games - 1, .seed = seed}).perfectAfter);
    EXPECT_TRUE(keepsALosingBead(almost, Game(almost)));
    EXPECT_TRUE(train(robot, {.games = 300, .seed = seed}).losses.empty());
  }
}

TEST(Train, MatchesTheExactStatistics) {
  constexpr int kRuns = 10'000;
  struct Exact {
    BoxSet set;
    Spread losses;
    Spread games;
  };
  for (const Exact& exact : {Exact{BoxSet::Gardner, {11.452545, 1.686, 9, 19}, {129.6703, 69.62}},
                             Exact{BoxSet::Merged, {12.482492, 1.340, 10, 17}, {132.6075, 69.71}},
                             Exact{BoxSet::All, {22.33, 2.0, 18, 32}, {332, 148}}}) {
    const Experiment found = trainMany(Robot(exact.set), kRuns, {.seed = 1});
    EXPECT_EQ(found.perfectRuns, kRuns);
    EXPECT_NEAR(found.losses.mean, exact.losses.mean, 4 * exact.losses.deviation / std::sqrt(kRuns));
    EXPECT_NEAR(found.games.mean, exact.games.mean, 4 * exact.games.deviation / std::sqrt(kRuns));
    EXPECT_NEAR(found.losses.deviation, exact.losses.deviation, 0.1);
    EXPECT_EQ(found.losses.least, exact.losses.least);
    EXPECT_LE(found.losses.most, exact.losses.most);
    EXPECT_NEAR(found.curve.back().losses, found.losses.mean, 0.05);
    EXPECT_NEAR(found.curve.back().perfect, 0.99, 0.002);
  }
}

TEST(Train, ASeedFixesTheRunsOnAnyNumberOfThreads) {
  const Experiment alone = trainMany(Robot(), 1000, {.seed = 7});
  const Experiment shared = trainMany(Robot(), 1000, {.seed = 7}, Context().withThreads(3));
  EXPECT_EQ(alone.games.mean, shared.games.mean);
  EXPECT_EQ(alone.losses.deviation, shared.losses.deviation);
  Robot robot;
  EXPECT_EQ(trainMany(Robot(), 1, {.seed = 7}).games.most, train(robot, {.seed = 7}).games);
}

TEST(Train, ARivalRobotRunsOutOfLessons) {
  int exhausted = 0;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    Robot robot;
    const Training training = train(robot, {.opponent = Opponent::Robot, .seed = seed});
    EXPECT_EQ(training.stop, isPerfect(robot) ? Stop::Perfect : Stop::Exhausted);
    exhausted += training.stop == Stop::Exhausted ? 1 : 0;

    Robot longer;
    const Training more = train(longer, {.opponent = Opponent::Robot, .games = 1000, .seed = seed});
    EXPECT_EQ(more.losses.size(), training.losses.size());
  }
  EXPECT_GT(exhausted, 0);
}

TEST(Train, RewardsPutOffTheLastLessons) {
  const Experiment found = trainMany(Robot(), 200, {.reward = Reward::Bead, .limit = 1000, .seed = 1});
  EXPECT_GT(found.games.mean, 200);
  EXPECT_EQ(found.games.most, 1000);
  EXPECT_EQ(found.perfectRuns + found.limitedRuns, 200);
}

TEST(Train, TheCurveHasAPointForEachLoss) {
  Robot robot;
  const Training training = train(robot, {.games = 2000, .seed = 1});
  const std::vector<CurvePoint> curve = curveOf(training);
  ASSERT_EQ(curve.size(), training.losses.size() + 2);
  EXPECT_EQ(curve[3].games, training.losses[2].game);
  EXPECT_EQ(curve[3].losses, 3);
  EXPECT_EQ(curve[3].perfect, 0);
  EXPECT_EQ(curve.back().games, 2000);
  EXPECT_EQ(curve.back().perfect, 1);
}

TEST(Train, StopsAtTheTimeout) {
  Robot robot;
  const Context hurried = Context().withTimeout(0.01);
  EXPECT_EQ(train(robot, {.games = std::int64_t{1} << 50}, hurried).stop, Stop::Timeout);
  EXPECT_LT(trainMany(Robot(), 1'000'000'000, {}, hurried).runs, 1'000'000'000);
}

TEST(Train, RefusesARobotThatLacksABeadItNeeds) {
  Robot robot;
  robot.setBeads(robot.boxes()[2], Colour::Red, 0);
  EXPECT_THROW(train(robot), InputError);
}

}  // namespace
}  // namespace unriddle::hexapawn
