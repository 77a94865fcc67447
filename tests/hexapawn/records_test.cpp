// The lesson's move as it was played, and the commands' reading of each other's output.
#include <gmock/gmock.h>

#include "support/files.h"
#include "support/json.h"
#include "unriddle/hexapawn/draw.h"
#include "unriddle/hexapawn/match.h"
#include "unriddle/hexapawn/notation.h"
#include "unriddle/scene/svg.h"

namespace unriddle::hexapawn {
namespace {

TEST(Lessons, NameTheMoveAsItWasPlayed) {
  const test::Json lost =
      test::runJson({"hexapawn", "move", "--moves", "c1-c2,a3-a2,c2xb3", "--boxes", "gardner"}).at(0);
  EXPECT_EQ(lost["lesson"]["played"], "a3-a2");
  EXPECT_EQ(lost["lesson"]["move"], "c3-c2");
  EXPECT_THAT(lost["text"].get<std::string>(), testing::HasSubstr("bead (a3-a2) is taken away"));
}

TEST(Lessons, AlwaysNameTheRobotsLastMove) {
  Random random(1);
  for (const BoxSet set : kBoxSets) {
    Robot robot(set);
    for (int game = 0; game < 60; ++game) {
      Match match(robot, Reward::None, 5);
      Exchange exchange = match.respond();
      while (!exchange.result) {
        match.play(random.pick(match.position().moves()));
        exchange = match.respond();
      }
      EXPECT_EQ(exchange.lesson.turn.played(), exchange.moves[exchange.moves.size() / 2 * 2 - 1]);
    }
  }
}

TEST(Kit, TheExampleArrowHasItsBeadsColour) {
  const std::string svg = scene::toSvg(drawMove(Position(), 29, {{0, 2}, {0, 1}}, Colour::Yellow));
  EXPECT_THAT(svg, testing::HasSubstr("#f5d800"));
  EXPECT_THAT(svg, testing::Not(testing::HasSubstr("#d55e00")));
}

TEST(HexapawnInput, CommandsReadOurJson) {
  const std::string solved = test::runUnriddle({"hexapawn", "solve", "B.B/W../..W black", "--json"}).out;
  EXPECT_EQ(test::runUnriddle({"hexapawn", "solve", "-", "--json"}, solved).out, solved);

  const test::Json moved = test::runJson({"hexapawn", "move", "--moves", "a1-a2", "--seed", "1"}).at(0);
  EXPECT_EQ(test::runJson({"hexapawn", "move", "--moves", moved.dump()}).at(0)["board"], moved["board"]);

  const test::ScratchFolder folder;
  const std::string trained =
      folder.file("trained.json", test::runUnriddle({"hexapawn", "train", "--seed", "1", "--json"}).out);
  EXPECT_EQ(test::runJson({"hexapawn", "boxes", "--robot", trained}).at(0)["perfect"], true);
}

}  // namespace
}  // namespace unriddle::hexapawn
