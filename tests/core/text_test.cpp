#include "core/text.h"

#include <gtest/gtest.h>

#include "unriddle/core/cell.h"

namespace unriddle {
namespace {

using Pieces = std::vector<std::string_view>;

TEST(Text, Splits) {
  EXPECT_EQ(split("a,,b,", ','), (Pieces{"a", "", "b", ""}));
  EXPECT_EQ(splitWords("  a \t b\n"), (Pieces{"a", "b"}));
  EXPECT_EQ(splitLines("a\n\nb"), (Pieces{"a", "", "b"}));
  EXPECT_EQ(splitLines(""), Pieces{});
}

TEST(Text, ParsesOnlyWholeNumbersThatFit) {
  EXPECT_EQ(parseInteger("-12"), -12);
  for (const char* bad : {"", "12x", "1.5", "99999999999999999999"}) EXPECT_FALSE(parseInteger(bad)) << bad;
  EXPECT_EQ(parseNumber("2.5e1"), 25.0);
  for (const char* bad : {"nan", "inf", "1,5"}) EXPECT_FALSE(parseNumber(bad)) << bad;
}

TEST(Text, WordsCountsAndLists) {
  EXPECT_EQ(counted(1, "cell"), "1 cell");
  EXPECT_EQ(counted(1234567, "box", "boxes"), "1,234,567 boxes");
  EXPECT_EQ(listed({"a", "b", "c"}, "or"), "a, b or c");
}

TEST(Text, UsersTextCannotSteerATerminal) {
  EXPECT_EQ(printable("é\x1b[2J\t\xff"), "é�[2J �");
  EXPECT_EQ(inQuotes(std::string(50, 'x')), "'" + std::string(40, 'x') + "...'");
}

TEST(Text, SuggestsOnlyNearNames) {
  const std::vector<std::string> names{"solve", "count", "convert"};
  EXPECT_EQ(nearestName("sovle", names), "solve");
  EXPECT_EQ(nearestName("CONV", names), "convert");
  EXPECT_EQ(nearestName("banana", names), std::nullopt);
}

TEST(Cell, NamesCountFromOne) {
  EXPECT_EQ(nameOf(Cell{2, 6}), "r3c7");
  EXPECT_EQ(cellNamed("R3C7"), (Cell{2, 6}));
  for (const char* bad : {"r0c1", "c1r1", "r1c", "r1c9999999999"}) EXPECT_FALSE(cellNamed(bad)) << bad;
}

}  // namespace
}  // namespace unriddle
