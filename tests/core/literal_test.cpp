#include "core/literal.h"

#include <gmock/gmock.h>

#include "core/csv.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle {
namespace {

std::string spelt(const Literal& literal) {
  std::vector<std::string> parts;
  for (const Literal& item : literal.items()) parts.push_back(spelt(item));
  for (const auto& [name, value] : literal.members()) parts.push_back(name + ":" + spelt(value));
  if (literal.isList()) return "[" + join(parts, " ") + "]";
  return literal.isObject() ? "{" + join(parts, " ") + "}" : literal.describe();
}

std::string spelt(std::string_view text) {
  std::vector<std::string> values;
  for (const Literal& literal : readLiterals(text)) values.push_back(spelt(literal));
  return join(values, " ");
}

TEST(Literal, ReadsOneArrayAsEachLanguageWritesIt) {
  for (const std::string_view text :
       {"[[5,null],[-1,2]]", "grid = [[5, None],  # first\n        [-1, 2],]\n",
        "// a grid\nconst grid: number[][] = [\n  [5, , ],\n  [-1, 2.0]\n] as const;",
        "#include <x.h>\nint grid[2][2] = {{5, NULL}, /* a\nb */ {-1, 2}};",
        "int[][] grid = new int[][] {{5, null}, {-1, 2}};", "let grid = vec![vec![5, _], vec![-1, 2]];",
        "import numpy as np\ngrid = np.array([[5, None], [-1, 2]], dtype=object)", "[[ 5. nan]\n [-1.  2.]]",
        "GRID = ((5, None), (-1, 2))"}) {
    EXPECT_TRUE(isLiteralText(text)) << text;
    EXPECT_EQ(spelt(text), "[[5 null] [-1 2]]") << text;
  }
}

TEST(Literal, KeepsOrderLinesAndEscapes) {
  EXPECT_EQ(spelt(R"({"z": "s\u00e4le", a: 'it\'s "x"', "e": {}, "n": [007]} {"b": True})"),
            R"({z:'säle' a:'it's "x"' e:{} n:['007']} {b:true})");
  const std::vector<Literal> values = readLiterals("\n{\"Rows\":\n [1,\n 2,]}");
  const Literal& rows = *values.at(0).find("rows");
  EXPECT_EQ(rows.line, 3);
  EXPECT_TRUE(rows.endsInComma);
  EXPECT_EQ(rows.items()[1].line, 4);
  EXPECT_EQ(rows.items()[1].integer(), 2);
}

TEST(Literal, IsNotSeenInOtherFormats) {
  for (const std::string_view text :
       {"[Puzzle]\n", "sep=,\n", "53..7....", "title = \"a [b]\"", "", "cold warm"})
    EXPECT_FALSE(isLiteralText(text)) << text;
}

TEST(Literal, RefusesWhatItDoesNotUnderstandAndNamesTheLine) {
  const std::vector<std::tuple<std::string, std::string, int>> cases{{"[1,\n x]", "found 'x'", 2},
                                                                     {"\n[1,\n2", "cut short", 2},
                                                                     {"[1}", "expected ]", 1},
                                                                     {"[\"a]", "not closed", 1},
                                                                     {"g = [1]\ng[0] = 5", "'g[0] = 5'", 2},
                                                                     {std::string(65, '['), "64 deep", 1},
                                                                     {"{\"a\": 1,\n 2}", "not valid JSON", 2},
                                                                     {"[[0] * 9]", "found '*'", 1}};
  for (const auto& [text, cause, line] : cases) {
    try {
      readLiterals(text);
      ADD_FAILURE() << text;
    } catch (const InputError& error) {
      EXPECT_THAT(error.what(), testing::HasSubstr(cause));
      EXPECT_EQ(error.line(), line) << text;
    }
  }
}

TEST(Csv, SplitsOutsideQuotesOnly) {
  EXPECT_THAT(csvFields(R"(a; "b;""c""";;)", ';'), testing::ElementsAre("a", R"(b;"c")", "", ""));
}

}  // namespace
}  // namespace unriddle
