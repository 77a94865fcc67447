// `play` and `move`, run as a person and a program would run them.
#include <gmock/gmock.h>

#include <csignal>

#include "core/text.h"
#include "support/files.h"
#include "support/json.h"

namespace unriddle::test {
namespace {

using testing::HasSubstr;
using testing::Not;

Json moveAfter(const std::string& moves, const Words& more = {}) {
  Words arguments{"hexapawn", "move", "--moves", moves};
  arguments.insert(arguments.end(), more.begin(), more.end());
  return runJson(arguments).at(0);
}

/// Leaves box 1 with only c3-c2, and box 7 with only a3xb2, so that the robot's play is known.
std::string riggedRobot(const ScratchFolder& folder) {
  Json robot = moveAfter("")["robot"];
  robot["boxes"][0]["beads"].update({{"b3xa2", 0}, {"b3-b2", 0}});
  robot["boxes"][6]["beads"]["b3xa2"] = 0;
  return folder.file("robot.json", robot.dump());
}

TEST(Play, HoldsAGameOnATerminal) {
  const ScratchFolder folder;
  const std::string robot = riggedRobot(folder);
  Words command = unriddleCommand({"hexapawn", "play", "--robot", robot});
  command.insert(command.begin(), {"env", "NO_COLOR=", "TERM=xterm"});
  Process game(command, Process::Wiring::Terminal);
  EXPECT_THAT(game.readUntil("Your move (a1-a2, b1-b2 or c1-c2): "), HasSubstr("┌───┬───┬───┐"));
  game.type("c1-c3\n");
  EXPECT_THAT(game.readUntil("Your move"), HasSubstr("one square at a time"));

  game.type("C1 C2\n");
  const std::string answer = game.readUntil("Your move");
  EXPECT_THAT(answer, HasSubstr("Box 1, move 2, mirrored"));
  EXPECT_THAT(answer, HasSubstr("○0 red    b3xa2"));
  EXPECT_THAT(answer, HasSubstr("\x1b[33m●1 yellow c3-c2, played as a3-a2"));
  game.type("b1-b2\n");
  EXPECT_THAT(game.readUntil("Your move"), HasSubstr("c3xb2."));
  game.type("c2-c3\n");
  const std::string ending = game.readUntil("Game 2");
  EXPECT_THAT(ending, HasSubstr("You win: you reached the far row."));
  EXPECT_THAT(ending, HasSubstr("bead (c3xb2) is taken away from box 7."));

  EXPECT_EQ(Json::parse(readFile(robot))["boxes"][6]["beads"]["a3xb2"], 0) << "saved before the program ends";
  const Finished end = game.finish();
  EXPECT_EQ(end.status, 0);
  EXPECT_THAT(end.out, HasSubstr("Goodbye."));
}

TEST(Play, WorksThroughAPipeAndResignsAtAnEmptyBox) {
  const ScratchFolder folder;
  const Finished end =
      runUnriddle({"hexapawn", "play", "--robot", riggedRobot(folder)},
                  "a1-a2\r\n\r\nb1-b2\r\n\x1b[2J\r\na2-a3\r\nboxes\na1-a2\nb1-b2\nhelp\na1-a2");
  EXPECT_EQ(end.status, 0);
  EXPECT_THAT(end.out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(end.out, HasSubstr("is not a move; play a2-a3"));
  EXPECT_THAT(end.out, HasSubstr("Box 24, move 6"));
  EXPECT_THAT(end.out,
              HasSubstr("resigns at an empty box.\nA yellow bead (c3-c2) is taken away from box 1."));
  EXPECT_THAT(end.out, HasSubstr("there is no bead to take away.\nThe robot has lost 3 of 3 games."));
}

TEST(Play, AnInterruptedGameLeavesTheRobotAsItWas) {
  const ScratchFolder folder;
  const std::string robot = riggedRobot(folder);
  const std::string before = readFile(robot);
  Process game(unriddleCommand({"hexapawn", "play", "--robot", robot}));
  game.type("a1-a2\n");
  game.readUntil("plays c3-c2");
  game.signal(SIGINT);
  game.finish();
  EXPECT_EQ(readFile(robot), before);
}

TEST(Move, IsTheSameRobotAsPlay) {
  for (const std::string seed : {"1", "2", "3", "4"}) {
    const std::vector<Json> played = runJson({"hexapawn", "play", "--seed", seed}, "pass\nc1-c2\n");
    ASSERT_EQ(played.size(), 3);
    EXPECT_TRUE(played[1].contains("refused"));
    EXPECT_EQ(played[2], moveAfter("c1-c2", {"--seed", seed}));
  }
}

TEST(Move, LetsAProgramWithNoRulesPlayWholeGames) {
  const ScratchFolder folder;
  const std::string robot = folder.path("robot.json");
  int losses = 0;
  for (std::size_t game = 0; game < 12; ++game) {
    Json state = moveAfter("", {"--robot", robot});
    while (state["winner"].is_null()) {
      Words moves = state["moves"];
      moves.push_back(state["legal"][game % state["legal"].size()]);
      state = moveAfter(join(moves, ","), {"--robot", robot, "--seed", "5"});
    }
    losses += state["winner"] == "white" ? 1 : 0;
    EXPECT_EQ(state["lesson"].is_null(), state["winner"] == "black");
    EXPECT_EQ(state["robot"], Json::parse(readFile(robot)));
  }
  const Json boxes = runJson({"hexapawn", "boxes", "--robot", robot}).at(0);
  EXPECT_GT(losses, 0);
  EXPECT_EQ(boxes["games"], 12);
  EXPECT_EQ(boxes["total_beads"], 55 - losses);
}

TEST(Move, NamesEachEnding) {
  for (const auto& [moves, text] :
       {std::pair{"a1-a2 b3xa2 c1-c2 a2-a1", "The robot wins: it reached the far row."},
        {"1. a1-a2 b3-b2 2. c1-c2", "You win: the robot has no move."},
        {"a1-a2 b3xa2 b1xa2 c3-c2", "The robot wins: you have no move."},
        {"b1-b2 a3xb2 a1xb2 c3xb2 c1-c2 b3xc2", "you have no pawns left."}}) {
    EXPECT_THAT(moveAfter(moves)["text"].get<std::string>(), HasSubstr(text));
  }
  const Json lost = moveAfter("c1-c2 b3-b2 a1-a2");
  EXPECT_EQ(lost["reason"], "no move");
  EXPECT_EQ(lost["lesson"],
            (Json{{"box", 1}, {"colour", "blue"}, {"move", "b3-b2"}, {"played", "b3-b2"}, {"change", -1}}));
  const Json mirrored = moveAfter("c1-c2 a3-a2 b1-b2 c3xb2 c2-c3")["lesson"];
  EXPECT_EQ(mirrored["move"], "a3xb2");
  EXPECT_EQ(mirrored["played"], "c3xb2");
  EXPECT_EQ(moveAfter("a1-a2 b3xa2 b1xa2 c3-c2", {"--reward"})["lesson"]["change"], 1);
}

TEST(Move, RefusesAGameThatCannotHaveBeenPlayed) {
  for (const auto& [moves, cause] :
       {std::pair{"a1-a2 a3-a2", "move 2 of --moves: a2 is blocked"},
        {"b1-b2 c3xb2", "no bead for c3xb2 in box 2; it can only play a3-a2 or a3xb2"},
        {"a1-a2 b3-b2 c1-c2 a3-a2", "comes after the end of the game"}}) {
    const Finished end = runUnriddle({"hexapawn", "move", "--moves", moves});
    EXPECT_EQ(end.status, 2);
    EXPECT_THAT(end.err, HasSubstr(cause));
  }
}

TEST(RobotFile, ADamagedOrNewerOneIsRefusedAndLeftUntouched) {
  const ScratchFolder folder;
  const Json fresh = moveAfter("")["robot"];
  const auto with = [&](const char* path, const Json& value) {
    Json robot = fresh;
    robot[Json::json_pointer(path)] = value;
    return robot.dump();
  };
  for (const std::string& bytes :
       {std::string(), fresh.dump().substr(0, 200), with("/format", 2), with("/set", "all"), with("/set", 1),
        with("/losses", 1), with("/boxes/3/board", "BBB/.../WWW"), with("/boxes/0/beads/b3-b2", -1),
        with("/boxes/0/beads/b3-b2", 0.5), with("/boxes/0/beads/b3-b2", 1LL << 32),
        with("/boxes/0/beads/a1-a2", 1), with("/boxes/0/beads", Json::array()), with("/boxes/0", nullptr)}) {
    const std::string robot = folder.file("robot.json", bytes);
    const Finished end = runUnriddle({"hexapawn", "train", "--robot", robot});
    EXPECT_EQ(end.status, 2) << bytes;
    EXPECT_THAT(end.err, HasSubstr("robot.json"));
    EXPECT_EQ(readFile(robot), bytes);
  }
}

}  // namespace
}  // namespace unriddle::test
