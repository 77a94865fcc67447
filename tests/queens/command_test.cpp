#include <gmock/gmock.h>

#include "support/json.h"
#include "support/process.h"

namespace unriddle::test {
namespace {

using testing::HasSubstr;

Finished queensCommand(Words arguments, std::string_view input = {}) {
  arguments.insert(arguments.begin(), "queens");
  return runUnriddle(arguments, input);
}

Json queensRecord(Words arguments) {
  arguments.insert(arguments.begin(), "queens");
  return runJson(arguments).at(0);
}

std::string onTerminal(const Words& arguments) {
  Words command{"env", "NO_COLOR=1", "TERM=xterm"};
  for (const std::string& word : unriddleCommand(arguments)) command.push_back(word);
  std::string shown = Process(command, Process::Wiring::Terminal).finish().out;
  std::erase(shown, '\r');
  return shown;
}

TEST(QueensCommand, ListsInEachForm) {
  EXPECT_EQ(queensCommand({"list", "6"}).out, "[[2,4,6,1,3,5],[3,6,2,5,1,4],[4,1,5,2,6,3],[5,3,1,6,4,2]]\n");
  EXPECT_EQ(queensCommand({"list", "3"}).out, "[]\n");
  EXPECT_EQ(queensCommand({"list", "5", "--distinct", "--lines"}).out, "[1,3,5,2,4]\n[2,5,3,1,4]\n");
  EXPECT_EQ(queensRecord({"list", "4"}),
            Json::parse(R"({"size":4,"solutions":[[2,4,1,3],[3,1,4,2]],"complete":true})"));
  EXPECT_EQ(Json::parse(queensCommand({"list", "11"}).out).size(), 2680);
  EXPECT_THAT(onTerminal({"queens", "list", "4"}),
              HasSubstr(" · Q · ·    · · Q ·\n[2,4,1,3]  [3,1,4,2]\n\n2 solutions"));
}

TEST(QueensCommand, SaysWhenAListIsCutShort) {
  EXPECT_EQ(queensRecord({"list", "6", "--limit", "4"})["complete"], true);
  EXPECT_EQ(queensRecord({"list", "6", "--limit", "3"})["complete"], false);
  const Finished limited = queensCommand({"list", "6", "--limit", "1"});
  EXPECT_EQ(limited.out, "[[2,4,6,1,3,5]]\n");
  EXPECT_THAT(limited.err, HasSubstr("--limit 0"));
  const Finished late = queensCommand({"list", "32", "--timeout", "0.01", "--json"});
  EXPECT_EQ(late.status, 3);
  EXPECT_EQ(Json::parse(late.out)["verdict"], "timeout");
}

TEST(QueensCommand, Traces) {
  EXPECT_THAT(queensCommand({"trace", "4"}).out,
              testing::StartsWith("place\tr1c1\t[1]\nprune\tr1c2\tr1c1\n"));
  EXPECT_EQ(queensRecord({"trace", "4"})["complete"], true);
  const Json eight = queensRecord({"trace", "8"});
  EXPECT_EQ(eight["complete"], false);
  EXPECT_EQ(eight["events"].size(), 1000);
  EXPECT_THAT(onTerminal({"queens", "trace", "4"}), HasSubstr(" 1 Q x x x\n 2 · x · ·\n"));
}

TEST(QueensCommand, SolvesAndChecksItsOwnAnswer) {
  EXPECT_EQ(queensCommand({"solve", "6", "--place", "r2c1"}).out, "[2,4,6,1,3,5]\tfound\n");
  EXPECT_EQ(queensRecord({"solve", "4", "--block", "r2c1,r1c1", "r4c4"})["solution"],
            Json::parse("[3,1,4,2]"));
  const Json none = queensRecord({"solve", "4", "--place", "r1c1"});
  EXPECT_EQ(none["verdict"], "none");
  EXPECT_TRUE(none["solution"].is_null() && none["reason"].is_string());
  EXPECT_EQ(queensCommand({"solve", "3"}).status, 1);
  EXPECT_EQ(queensCommand({"check", "9", "--board", "-"}, queensRecord({"solve", "9"}).dump(2)).out,
            "solved\n");
  EXPECT_EQ(queensCommand({"check", "4", "--board", "-"}, none.dump()).status, 2);
  EXPECT_EQ(queensCommand({"check", "500", "--board", "-"}, queensCommand({"solve", "500"}).out).out,
            "solved\n");
}

TEST(QueensCommand, NamesWhoAttacksWhom) {
  const Finished clash = queensCommand({"check", "8", "--place", "r1c1", "r3c3", "r2c5"});
  EXPECT_EQ(clash.out, "r1c1 attacks r3c3 along a diagonal\nr3c3 attacks r1c1 along a diagonal\n");
  EXPECT_EQ(clash.status, 1);
  const Json record = queensRecord({"check", "4", "--place", "r1c1", "r4c1"});
  EXPECT_EQ(record["solved"], false);
  EXPECT_EQ(record["mistakes"][1]["cell"], "r4c1");
  EXPECT_EQ(record["mistakes"][1]["kind"], "conflict");
  EXPECT_EQ(queensCommand({"check", "4", "--place", "r2c1"}).out, "no attacks; 3 queens to go\n");
}

TEST(QueensCommand, Counts) {
  EXPECT_EQ(queensCommand({"count", "8"}).out, "92\t12\n");
  EXPECT_THAT(queensCommand({"count", "12", "--progress", "1e-9"}).err,
              HasSubstr("100.0% of the whole count"));
  const Finished late = queensCommand({"count", "22", "--timeout", "0.01", "--json"});
  EXPECT_EQ(late.status, 3);
  EXPECT_TRUE(Json::parse(late.out)["all"].is_null());
}

TEST(QueensCommand, RefusesBadUsage) {
  const std::vector<std::pair<Words, std::string>> cases{
      {{"count"}, "the board's size"},
      {{"count", "29"}, "from 1 to 28"},
      {{"list", "0"}, "from 1 to 32"},
      {{"list", "eight"}, "whole number"},
      {{"solve", "100000001"}, "100,000,000"},
      {{"solve", "8", "--place", "r9c1"}, "r9c1 is off the board"},
      {{"check", "8", "--block", "a1"}, "--block: 'a1' is not a cell"},
      {{"count", "8", "--shard", "0/4"}, "I from 1 to K"},
      {{"count", "8", "--shard", "4"}, "I/K"}};
  for (const auto& [arguments, message] : cases) {
    const Finished refused = queensCommand(arguments);
    EXPECT_EQ(refused.status, 2) << message;
    EXPECT_THAT(refused.err, HasSubstr(message));
  }
}

}  // namespace
}  // namespace unriddle::test
