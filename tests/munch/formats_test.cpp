#include <gmock/gmock.h>

#include "munch/graphs.h"
#include "unriddle/core/error.h"

namespace unriddle::munch {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string refusalOf(std::string_view text) {
  try {
    return "read as " + drawn(readGraph(text));
  } catch (const InputError& error) {
    return std::to_string(error.line()) + ": " + error.what();
  }
}

TEST(Formats, AllFourGiveTheSameGraph) {
  const char* tables =
      "nodeid,xloc,yloc\n10,5,-1\n11,6,-1\n12,5,0\n13,6,0\n"
      "nodeid1,nodeid2\n10,11\n12,13\n10,12\n13,11\n11,10\n";
  for (const char* text : {"2x2", " 2 X 2\n", "2×2", "##\n##\n", "\n## \n##\t\n\n", "##/##", "o-o\n| |\no-o",
                           "\n o-o\n | |\n o-o\n", tables}) {
    EXPECT_EQ(drawn(readGraph(text)), "o-o\n| |\no-o\n") << text;
  }
}

TEST(Formats, TablesAsSpreadsheetsSaveThem) {
  for (const char* text : {"My graph\n\nNodeID;XLoc;YLoc\n\"a\";0;0\nb;0.0;1\n;;\nnodeid1;nodeid2;\na;b;\n",
                           "```csv\nyloc\tnodeid\txloc\n0\ta\t3\n1\tb\t3\nnodeid1\tnodeid2\nb\ta\n```\n"}) {
    EXPECT_EQ(drawn(readGraph(text)), "b\n|\na\n") << text;
  }
  EXPECT_EQ(drawn(readGraph("0,0,0\n1,0,1\n0,1\n")), "1\n|\n0\n");
}

TEST(Formats, RoundTripsKeepRandomGraphs) {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    const Graph graph = randomGraph(random, 6, 6);
    for (const Format format : {Format::Drawing, Format::Contest}) {
      const Graph again = readGraph(writeGraph(graph, format));
      ASSERT_EQ(again.size(), graph.size());
      for (Node node = 0; node < graph.size(); ++node) {
        ASSERT_EQ(again.links()[node], graph.links()[node]);
        ASSERT_EQ(again.coordinates(node), graph.coordinates(node));
      }
    }
  }
}

TEST(Formats, WritersRefuseWhatTheyCannotHold) {
  EXPECT_EQ(writeGraph(readGraph(kTee), Format::Cells), "###\n.#.\n");
  EXPECT_EQ(writeGraph(readGraph("###/###"), Format::Size), "2x3\n");
  EXPECT_THROW(writeGraph(readGraph("o o"), Format::Cells), InputError);
  EXPECT_THROW(writeGraph(readGraph("o/ /o"), Format::Cells), InputError);
  EXPECT_THROW(writeGraph(readGraph("o-o/|/o-o"), Format::Size), InputError);
  const Graph vast = readGraph("0,-1000000000,-1000000000\n1,1000000000,1000000000\n");
  EXPECT_THROW(writeGraph(vast, Format::Drawing), InputError);
  EXPECT_THAT(writeGraph(vast, Format::Contest), HasSubstr("0,-1000000000,-1000000000"));
}

TEST(Formats, FaultsAreNamedWithTheirLines) {
  const std::string nodes = "nodeid,xloc,yloc\n0,0,0\n1,1,1\n";
  EXPECT_THAT(refusalOf(nodes + "nodeid1,nodeid2\n0,1\n"),
              StartsWith("5: node '0' at 0,0 and node '1' at 1,1 are not neighbours"));
  EXPECT_THAT(refusalOf(nodes + "nodeid1,nodeid2\n0,7\n"), StartsWith("5: the edge ends on '7'"));
  EXPECT_THAT(refusalOf(nodes + "1,2,2\n"), StartsWith("4: node '1' is listed on line 3"));
  EXPECT_THAT(refusalOf(nodes + "2,0,0\n"), StartsWith("4: node '2' repeats the point 0,0"));
  EXPECT_THAT(refusalOf(nodes + "2,,5\n"), StartsWith("4: found 2 fields"));
  EXPECT_THAT(refusalOf(nodes + "2,0.5,5\n"), StartsWith("4: x is '0.5'"));
  EXPECT_THAT(refusalOf("A-B\n|\nA"), StartsWith("3: 'A' in column 1 repeats"));
  EXPECT_THAT(refusalOf("0,x,0\n1,0,1\n"), StartsWith("1: x is 'x'"));
  EXPECT_THAT(refusalOf("A--B"), StartsWith("1: 'B' in column 4 is off the grid"));
  EXPECT_THAT(refusalOf("A-B\n  |\nC"), StartsWith("2: '|' in column 3 needs a node"));
  EXPECT_THAT(refusalOf("##\n#é"), StartsWith("2: 'é' in column 2"));
  EXPECT_THAT(refusalOf("\n..\n"), HasSubstr("no nodes"));
  EXPECT_THAT(refusalOf("3x"), HasSubstr("ROWSxCOLS"));
  EXPECT_THAT(refusalOf("0x3"), HasSubstr("at least one row"));
  EXPECT_THAT(refusalOf("99999999999999999999x2"), HasSubstr("limit"));
}

TEST(Formats, LoopsHoldEachDirectionOnce) {
  for (const Loop loop : kLoops) EXPECT_EQ(Loop::parse(loop.text()), loop);
  EXPECT_EQ(Loop::parse("lurd").text(), "LURD");
  for (const char* text : {"", "LUR", "LURR", "LURDL", "LURX"})
    EXPECT_THROW(Loop::parse(text), InputError) << text;
}

TEST(Formats, NodesAreFoundByNameOrCell) {
  const Graph tee = readGraph(kTee);
  EXPECT_EQ(tee.find("D"), tee.find("r2c2"));
  for (const char* label : {"E", "r2c1", "r9c9", ""})
    EXPECT_THROW((void)tee.find(label), InputError) << label;
}

}  // namespace
}  // namespace unriddle::munch
