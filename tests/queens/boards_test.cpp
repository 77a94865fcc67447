// Boards as programs print them.
#include "queens/formats/boards.h"

#include <gmock/gmock.h>

#include "support/json.h"
#include "unriddle/core/error.h"
#include "unriddle/queens/read.h"

namespace unriddle::queens {
namespace {

using testing::HasSubstr;

TEST(PrintedBoards, AreReadAlike) {
  const std::vector<Cell> expected{{1, 0}, {2, 3}, {3, 1}};
  for (const char* text :
       {R"(["....", "Q...", "...Q", ".Q.."])",
        R"([["....", "Q...", "...Q", ".Q.."]])",
        "[[0,0,0,0],[1,0,0,0],[0,0,0,1],[0,1,0,0]]",
        "board = [['.','.','.','.'],\n ['Q','.','.','.'],\n ['.','.','.','Q'],\n ['.','Q','.','.'],]",
        "[0, 0, 0, 0]\n[1, 0, 0, 0]\n[0, 0, 0, 1]\n[0, 1, 0, 0]",
        "[[0 0 0 0]\n [1 0 0 0]\n [0 0 0 1]\n [0 1 0 0]]",
        "[[False, None, -1, 0], [True, 0, 0, 0], [0, 0, 0, 1], [0, 1, 0, 0]]",
        "0 0 0 0\n1 0 0 0\n0 0 0 1\n0 1 0 0",
        "0000/1000/0001/0100",
        "[...., Q..., ...Q, .Q..]",
        "* * * *\nQ * * *\n* * * Q\n* Q * *",
        "+-+-+-+-+\n|.|.|.|.|\n|Q|.|.|.|\n|.|.|.|Q|\n|.|Q|.|.|\n+-+-+-+-+",
        "[2, 4, null, 3]",
        "rows = [2, 4, None, 3]",
        "[2,4,,3]",
        "[2, 4, -1, 3]",
        R"(["r2c1", "r3c4", "r4c2"])",
        "[(1, 0), (2, 3), (3, 1)]",
        "[[2, 1], [3, 4], [4, 2]]",
        R"({"n": 4, "board": ["....", "Q...", "...Q", ".Q.."]})",
        R"({"size": 4, "solution": [2, 4, 0, 3], "seed": 9007199254740991})"}) {
    EXPECT_EQ(inReadingOrder(readBoard(text, 4).queens), expected) << text;
  }
}

TEST(PrintedBoards, SayWhereTheyMayCountFromZero) {
  EXPECT_THAT(readBoards("[1,3,0,2]", 4, {}).remark, HasSubstr("--count-from 0"));
  EXPECT_EQ(readBoards("[1,3,0,2]", 4, 0).boards.at(0).queens, readBoard("[2,4,1,3]", 4).queens);
  EXPECT_EQ(readBoard("[1,-1,0,2]", 4).queens, readBoard("[2,0,1,3]", 4).queens);
  for (const char* text : {"[1,3,-1,-1]", "[[1, 2], [3, 3]]"}) {
    EXPECT_THAT([&] { readBoard(text, 4); }, testing::ThrowsMessage<InputError>(HasSubstr("--count-from")))
        << text;
  }
}

TEST(PrintedBoards, OurOwnOutputIsChecked) {
  for (const test::Words& list : {test::Words{"queens", "list", "6"},
                                  {"queens", "list", "6", "--json"},
                                  {"queens", "list", "6", "--lines"}}) {
    const auto checks = test::runJson({"queens", "check", "6", "--board", "-"}, test::runUnriddle(list).out);
    ASSERT_EQ(checks.size(), 4);
    for (const test::Json& check : checks) EXPECT_EQ(check["solved"], true);
  }
  const std::string none = test::runUnriddle({"queens", "solve", "3", "--json"}).out;
  EXPECT_THAT(test::runUnriddle({"queens", "check", "3", "--board", none}).err, HasSubstr("solution"));
}

}  // namespace
}  // namespace unriddle::queens
