#include <gmock/gmock.h>

#include <map>

#include "core/text.h"
#include "support/files.h"
#include "unriddle/core/error.h"
#include "unriddle/hexapawn/game.h"
#include "unriddle/hexapawn/notation.h"

namespace unriddle::hexapawn {
namespace {

Game replayed(Robot& robot, std::string_view moves, Reward reward = Reward::None) {
  Game game(robot, reward);
  for (const std::string_view move : splitWords(moves)) game.play(readMove(move, game.position()));
  return game;
}

Turn answerTo(Robot& robot, std::string_view moves) {
  Random random(1);
  return replayed(robot, moves).answer(random);
}

TEST(Boxes, HaveThePublishedCounts) {
  const std::map<BoxSet, std::vector<int>> expected{{BoxSet::Gardner, {2, 11, 11, 55, 19}},
                                                    {BoxSet::Merged, {2, 10, 7, 47, 17}},
                                                    {BoxSet::All, {3, 20, 14, 90, 32}}};
  for (const auto& [set, counts] : expected) {
    std::vector<int> found(5);
    for (const Box& box : boxesOf(set)) {
      ++found.at(static_cast<std::size_t>(box.ply / 2 - 1));
      for (const Bead& bead : box.beads) {
        ++found[3];
        found[4] += bead.loses ? 1 : 0;
      }
    }
    EXPECT_EQ(found, counts) << nameOf(set);
  }
}

TEST(Boxes, MatchTheReferenceTablesBeadForBead) {
  SKIP_WITHOUT_DATA();
  for (const BoxSet set : {BoxSet::Gardner, BoxSet::Merged}) {
    std::vector<test::Row> rows;
    for (const Box& box : boxesOf(set)) {
      for (const Bead& bead : box.beads) {
        rows.push_back({{"box", std::to_string(box.number)},
                        {"move_number", std::to_string(box.ply)},
                        {"board", boardText(box.position)},
                        {"move", nameOf(bead.move)},
                        {"loses", bead.loses ? "yes" : "no"}});
      }
    }
    EXPECT_EQ(rows, test::readTable(test::dataPath("hexapawn/boxes-" + std::string(nameOf(set)) + ".tsv")));
  }
}

TEST(Boxes, GardnersHaveFivePairsOfTwins) {
  std::map<int, int> twins;
  for (const Box& box : boxesOf(BoxSet::Gardner)) {
    if (box.twin > box.number) twins[box.number] = box.twin.value_or(0);
  }
  EXPECT_EQ(twins, (std::map<int, int>{{7, 9}, {16, 24}, {17, 23}, {19, 20}, {21, 22}}));
}

TEST(Boxes, NoneHasMoreMovesThanThereAreColours) {
  for (const Robot& robot : {Robot(BoxSet::All), Robot::forWhite()}) {
    for (const Box& box : robot.boxes()) EXPECT_LE(box.beads.size(), kColours);
  }
}

TEST(Game, GardnersRobotMirrorsTheWholeGameOrNoneOfIt) {
  Robot robot;
  const Turn mirrored = answerTo(robot, "c1-c2 a3-a2 b1-b2");
  const Turn straight = answerTo(robot, "b1-b2 a3-a2 c1-c2");
  EXPECT_EQ(std::pair(mirrored.box->number, mirrored.mirrored), std::pair(7, true));
  EXPECT_EQ(std::pair(straight.box->number, straight.mirrored), std::pair(9, false));
  EXPECT_EQ(nameOf(mirrored.onBoard(mirrored.box->beads[0])), "c3xb2");
}

TEST(Game, TheMergedRobotMirrorsOnePositionAtATime) {
  Robot robot(BoxSet::Merged);
  const Turn turn = answerTo(robot, "b1-b2 a3-a2 c1-c2");
  EXPECT_EQ(std::pair(turn.box->number, turn.mirrored), std::pair(7, true));
}

TEST(Game, ALossTakesOnlyTheLastBead) {
  Robot robot;
  const Lesson lesson = replayed(robot, "a1-a2 c3-c2 b1xc2 b3-b2 c2-c3").learn();
  EXPECT_EQ(lesson.change, -1);
  Robot expected;
  expected.setBeads(expected.boxes()[7], Colour::Blue, 0);
  expected.setRecord(1, 1);
  EXPECT_EQ(robot, expected);
  EXPECT_THROW(replayed(robot, "a1-a2 c3-c2 b1xc2 b3-b2"), InputError);
}

TEST(Game, AWinEarnsABeadOnlyWithTheReward) {
  Robot robot;
  EXPECT_EQ(replayed(robot, "a1-a2 b3xa2 c1-c2 a2-a1").learn().change, 0);
  EXPECT_EQ(robot.beads(), 55);
  EXPECT_EQ(replayed(robot, "a1-a2 b3xa2 c1-c2 a2-a1", Reward::Bead).learn().change, 1);
  EXPECT_EQ(robot.beads(robot.boxes()[4], Colour::Red), 2);
  EXPECT_EQ(robot.beads(), 56);
}

TEST(Game, AnEmptyBoxCostsTheBeadBeforeIt) {
  Robot robot;
  replayed(robot, "a1-a2 c3-c2 b1-b2 a3xb2 a2-a3").learn();
  replayed(robot, "a1-a2 c3-c2 b1-b2 b3xa2 b2-b3").learn();
  Game game = replayed(robot, "a1-a2 c3-c2 b1-b2");
  Random random(1);
  EXPECT_EQ(game.answer(random).bead, nullptr);
  EXPECT_EQ(game.result(), (Result{Side::White, Ending::EmptyBox}));
  EXPECT_EQ(game.learn().turn.box->number, 1);
  EXPECT_EQ(robot.beads(robot.boxes()[0], Colour::Yellow), 0);
  EXPECT_THROW(game.learn(), InputError);
}

TEST(Robot, DrawsEveryBeadEquallyOften) {
  Robot robot;
  const Box& box = robot.boxes()[3];
  robot.setBeads(box, Colour::Red, 0);
  robot.setBeads(box, Colour::Green, 2);
  Random random(3);
  std::map<std::optional<Colour>, int> drawn;
  for (int draw = 0; draw < 40'000; ++draw) ++drawn[robot.draw(box, random)];
  EXPECT_EQ(drawn.size(), 3);
  EXPECT_NEAR(drawn[Colour::Blue], 10'000, 400);
  EXPECT_NEAR(drawn[Colour::Green], 20'000, 400);
}

}  // namespace
}  // namespace unriddle::hexapawn
