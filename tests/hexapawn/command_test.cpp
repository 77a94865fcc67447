// `boxes`, `train` and `solve`, from the command line.
#include <gmock/gmock.h>

#include "support/files.h"
#include "support/json.h"

namespace unriddle::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string onTerminal(const Words& arguments) {
  Words command = unriddleCommand(arguments);
  command.insert(command.begin(), {"env", "NO_COLOR=1"});
  return Process(command, Process::Wiring::Terminal).finish().out;
}

TEST(BoxesCommand, ListsAndDrawsEachSet) {
  for (const auto& [set, count, beads] :
       {std::tuple{"gardner", 24, 55}, {"merged", 19, 47}, {"all", 37, 90}}) {
    const Json boxes = runJson({"hexapawn", "boxes", "--boxes", set}).at(0)["boxes"];
    EXPECT_EQ(boxes.size(), count);
    std::size_t found = 0;
    for (const Json& box : boxes) found += box["beads"].size();
    EXPECT_EQ(found, beads);
  }
  EXPECT_THAT(runUnriddle({"hexapawn", "boxes"}).out,
              StartsWith("1\t2\tBBB/W../.WW\t1 red b3xa2\t1 blue b3-b2\t1 yellow c3-c2\n"));
  EXPECT_THAT(onTerminal({"hexapawn", "boxes"}),
              HasSubstr("3 B B B ●1 red    b3xa2   3 B B B ●1 red    a3-a2"));
}

TEST(TrainCommand, ASeedGivesTheSameRunEverywhere) {
  const Json run = runJson({"hexapawn", "train", "--seed", "1"}).at(0);
  EXPECT_EQ(run["games"], 222);
  EXPECT_EQ(run["losses"], 14);
  EXPECT_EQ(run["perfect"], true);
  const std::string drawn = onTerminal({"hexapawn", "train", "--seed", "1"});
  EXPECT_THAT(drawn, HasSubstr("  14 │   "));
  EXPECT_THAT(drawn, HasSubstr("   2 │███"));
  EXPECT_THAT(drawn, HasSubstr("unbeatable in game 222"));
}

TEST(TrainCommand, GoesOnFromTheRobotsFile) {
  const ScratchFolder folder;
  const std::string robot = folder.path("robot.json");
  const Json first =
      runJson({"hexapawn", "train", "--robot", robot, "--boxes", "merged", "--games", "5"}).at(0);
  EXPECT_EQ(first["perfect"], false);

  const std::string saved = readFile(robot);
  EXPECT_EQ(runJson({"hexapawn", "train", "--robot", robot, "--runs", "10"}).at(0)["perfect_runs"], 10);
  EXPECT_EQ(runUnriddle({"hexapawn", "train", "--robot", robot, "--boxes", "all"}).status, 2);
  EXPECT_EQ(readFile(robot), saved);

  const Json second = runJson({"hexapawn", "train", "--robot", robot, "--opponent", "perfect"}).at(0);
  EXPECT_EQ(second["set"], "merged");
  EXPECT_EQ(second["robot"]["games"], second["games"].get<int>() + 5);
  EXPECT_THAT(onTerminal({"hexapawn", "train", "--robot", robot}), HasSubstr("unbeatable from the start"));
}

TEST(TrainCommand, AveragesRunsAndOwnsUpToCuttingThemShort) {
  const Json many = runJson({"hexapawn", "train", "--runs", "2000", "--seed", "1"}).at(0);
  EXPECT_NEAR(many["mean_losses"], 11.4525, 0.15);
  EXPECT_NEAR(many["mean_games"], 129.67, 6);
  EXPECT_EQ(many["complete"], true);
  EXPECT_EQ(runJson({"hexapawn", "train", "--runs", "10", "--limit", "8"}).at(0)["complete"], false);
  EXPECT_EQ(runUnriddle({"hexapawn", "train", "--runs", "1000000000", "--timeout", "0.01"}).status, 3);
}

TEST(SolveCommand, TakesASizeOrAPosition) {
  EXPECT_THAT(runUnriddle({"hexapawn", "solve"}).out, StartsWith("black\t6\tb1-b2 "));
  EXPECT_THAT(runUnriddle({"hexapawn", "solve", "--rows", "3", "--cols", "4"}).out, StartsWith("white\t5\t"));
  EXPECT_THAT(runUnriddle({"hexapawn", "solve", "--to-move", "black"}).out, StartsWith("white\t6\t"));
  const Json found = runJson({"hexapawn", "solve", "--position", "B.B/W../..W", "--to-move", "black"}).at(0);
  EXPECT_EQ(found["winner"], "black");
  EXPECT_EQ(found["line"], Json::array({"c3-c2"}));
  EXPECT_EQ(found["reason"], "no move");
  EXPECT_EQ(runUnriddle({"hexapawn", "solve", "W.B/.../... black"}).out, "white\t0\t-\n");
}

TEST(SolveCommand, ABadLineKeepsItsPlace) {
  const Finished end =
      runUnriddle({"hexapawn", "solve", "-"}, "# two\nB.B/W../..W black\nBBB/WWW.\n\nB./.W\n");
  EXPECT_EQ(end.out, "black\t1\tc3-c2\n-\terror\nwhite\t1\tb1xa2\n");
  EXPECT_THAT(end.err, HasSubstr(":3: row 2 has 4 squares"));
  EXPECT_EQ(end.status, 2);
}

TEST(SolveCommand, RefusesWhatItCannotDoAndNeverGuesses) {
  EXPECT_EQ(runUnriddle({"hexapawn", "solve", "--rows", "4", "--cols", "9"}).status, 2);
  EXPECT_EQ(runUnriddle({"hexapawn", "solve", "--rows", "4", "--position", "BBB/.../WWW"}).status, 2);
  const Finished end = runUnriddle({"hexapawn", "solve", "--rows", "8", "--cols", "8", "--timeout", "0.02"});
  EXPECT_EQ(end.status, 3);
  EXPECT_EQ(end.out, "-\ttimeout\t-\n");
}

}  // namespace
}  // namespace unriddle::test
