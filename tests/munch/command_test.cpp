#include <gmock/gmock.h>

#include "support/files.h"
#include "support/json.h"

namespace unriddle::test {
namespace {

TEST(MunchCommand, ASolvedPlanRuns) {
  const Json solved = runJson({"munch", "solve", "6x5", "--all", "--limit", "3"}).at(0);
  EXPECT_EQ(solved["count"], 8);
  EXPECT_EQ(solved["plans"].size(), 3);
  EXPECT_EQ(solved["complete"], false);
  const Json followed = runJson({"munch", "run", "6x5", "--start", solved["plan"][0]["start"], "--loop",
                                 solved["plan"][0]["loop"]})
                            .at(0);
  EXPECT_EQ(followed["munched"], true);
  EXPECT_EQ(followed["paths"][0].size(), 30);
}

TEST(MunchCommand, ABadGraphKeepsItsPlace) {
  const Finished finished = runUnriddle({"munch", "solve", "###/.#.", "-", "A-B"}, "A-B-A\n");
  EXPECT_EQ(finished.out, "-\tnone\n-\terror\nA URDL\tfound\n");
  EXPECT_THAT(finished.err, testing::HasSubstr("<stdin>:1: 'A' in column 5 repeats"));
  EXPECT_EQ(finished.status, 2);
  EXPECT_EQ(runUnriddle({"munch", "solve", "###/.#."}).status, 1);
  EXPECT_EQ(runUnriddle({"munch", "solve", "###/.#.", "--munchers", "2"}).status, 0);
  EXPECT_EQ(runUnriddle({"munch", "run", "2x2", "--start", "r1c1", "--loop", "LUR"}).status, 2);
  EXPECT_EQ(runUnriddle({"munch", "solve", "300x300", "--timeout", "0.01"}).status, 3);
}

TEST(MunchCommand, ALosingOrderIsShownAndReplayed) {
  const auto follow = [](const Words& more) {
    Words words{"munch",   "run", "A-B/  |/  C-D", "--start", "A", "--loop", "URDL",
                "--start", "C",   "--loop",        "URDL"};
    words.insert(words.end(), more.begin(), more.end());
    return runJson(words).at(0);
  };
  EXPECT_EQ(follow({})["munched"], true);
  const Json worst = follow({"--worst"});
  EXPECT_EQ(worst["can_lose"], true);
  EXPECT_EQ(worst["left"], Json::array({"D"}));
  EXPECT_EQ(follow({"--order", worst["order"]})["paths"], worst["paths"]);
}

TEST(MunchCommand, DrawsPathsBlackHolesAndLeftovers) {
  EXPECT_THAT(runUnriddle({"munch", "run", "2x3", "--start", "r2c3", "--loop", "LURD", "--draw"}).out,
              testing::StartsWith("o - • → @\n|   ↑   |\no - • ← 1\n"));
}

TEST(MunchCommand, Tables) {
  EXPECT_EQ(runUnriddle({"munch", "grids", "2"}).out, "1\t1\t24\n1\t2\t48\n2\t2\t96\n");
  EXPECT_EQ(runUnriddle({"munch", "shapes", "4"}).out,
            "2\t1\t1\t1\t1\t0\n3\t2\t2\t2\t0\t0\n4\t5\t4\t5\t1\t0\n");
  EXPECT_EQ(runJson({"munch", "hunt", "--exhaustive", "12"}).back()["count"], 0);
  EXPECT_EQ(runUnriddle({"munch", "grids", "many"}).status, 2);
}

TEST(MunchCommand, AContestPlanSurvivesConversionAndChecking) {
  const ScratchFolder folder;
  const std::string garden = "examples/munch/garden.txt";
  const std::string tables = runUnriddle({"munch", "convert", garden, "--to", "contest"}).out;
  EXPECT_EQ(runUnriddle({"munch", "convert", "--to", "cells"}, tables).out, readFile(projectPath(garden)));
  const std::string plan =
      folder.file("plan", runUnriddle({"munch", "fewest", "--seed", "1", "--timeout", "0"}, tables).out);
  EXPECT_EQ(runUnriddle({"munch", "check", garden, "--plan", plan}).out, "munched\nmunchers\t4\n");
  EXPECT_EQ(runUnriddle({"munch", "check", garden, "--plan", "-"}, "0 0 0 LURD\n").status, 1);
}

}  // namespace
}  // namespace unriddle::test
