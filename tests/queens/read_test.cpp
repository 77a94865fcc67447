#include "unriddle/queens/read.h"

#include <gmock/gmock.h>

#include "unriddle/core/error.h"

namespace unriddle::queens {
namespace {

TEST(ReadBoard, TakesEveryFormAlike) {
  const std::vector<Cell> expected{{1, 0}, {2, 3}, {3, 1}};
  for (const char* text :
       {"[2,4,0,3]", "sep=;\n2.0;4.0;0.0;3.0", "```\n2 4 0 3\n```", "2 4 0 3\n", "2;4;0;3;;\n;;;\n",
        "# mine\n2\n4\n0\n3", "[2, 4, 0, 3]\tfound\n", "r2c1 R4C2,r3c4", "..../Q.../...Q/.Q..",
        "· · · ·\n♛ · · ·\n\n· · · q\n· Q · ·\n", "\".\",.,.,.\nQ,.,.,.\n.,.,.,Q\n.,Q,.,.\n"}) {
    EXPECT_EQ(inReadingOrder(readBoard(text, 4).queens), expected) << text;
  }
  EXPECT_EQ(readBoard(".x/X.", 2).blocked, (std::vector<Cell>{{0, 1}, {1, 0}}));
}

TEST(ReadBoard, SaysWhereAndWhyItCannot) {
  const auto refuses = [](std::string_view text, int line, const std::string& message) {
    EXPECT_THAT([&] { readBoard(text, 3); },
                testing::Throws<InputError>(
                    testing::AllOf(testing::Property(&InputError::line, line),
                                   testing::Property(&InputError::what, testing::HasSubstr(message)))));
  };
  refuses("\n", 0, "no board");
  refuses("1,2", 1, "found 2 numbers");
  refuses("1,,2", 1, "found 2 numbers");
  refuses("1\n4\n2", 2, "'4' is not a row");
  refuses("r1c1\nb2", 2, "'b2' is not a cell");
  refuses("r4c1", 0, "r4c1 is off the board");
  refuses("...\n..\n...", 2, "row 2 has 2 cells");
  refuses("...\n...", 2, "found 2 rows");
  refuses("...\n.K.\n...", 2, "'K.' is not part of a board");
}

TEST(ReadBoard, TellsInlineBoardsFromFileNames) {
  for (const char* text : {"[2,4,1,3]", "r1c1", "Q./.x"}) EXPECT_TRUE(looksLikeBoard(text)) << text;
  for (const char* text : {"board.txt", "r1.txt", "./mine"}) EXPECT_FALSE(looksLikeBoard(text)) << text;
}

}  // namespace
}  // namespace unriddle::queens
