#include <gmock/gmock.h>

#include <algorithm>

#include "hexapawn/positions.h"
#include "support/files.h"
#include "unriddle/core/error.h"
#include "unriddle/hexapawn/notation.h"

namespace unriddle::hexapawn {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

int gamesFrom(const Position& position) {
  int games = position.result() ? 1 : 0;
  for (const Move move : position.moves()) games += gamesFrom(position.after(move));
  return games;
}

TEST(Rules, HasThePublishedNumbersOfPositionsAndGames) {
  const std::set<Position> positions = reachableFrom(Position());
  EXPECT_EQ(positions.size(), 135);
  EXPECT_EQ(
      std::count_if(positions.begin(), positions.end(), [](const Position& one) { return one.result(); }),
      65);
  EXPECT_EQ(gamesFrom(Position()), 134);
}

TEST(Rules, ReachesTheReferencePositions) {
  SKIP_WITHOUT_DATA();
  std::set<Position> expected;
  for (const test::Row& row : test::readTable(test::dataPath("hexapawn/positions.tsv"))) {
    expected.insert(readPosition(row.at("board") + " " + row.at("to_move")));
  }
  EXPECT_EQ(reachableFrom(Position()), expected);
}

TEST(Rules, PawnsStepStraightAndCaptureDiagonally) {
  EXPECT_THAT(namesOf(readPosition("B.B/BW./..W black").moves()),
              ElementsAre("a2-a1", "a3xb2", "c3xb2", "c3-c2"));
  EXPECT_THAT(namesOf(readPosition("B../..B/W..").moves()), ElementsAre("a1-a2"));
}

TEST(Rules, NamesTheTrueEnding) {
  EXPECT_EQ(readPosition("W.B/.../... black").result(), (Result{Side::White, Ending::FarRow}));
  EXPECT_EQ(readPosition("W../.../... black").result(), (Result{Side::White, Ending::FarRow}));
  EXPECT_EQ(readPosition(".../.B./... white").result(), (Result{Side::Black, Ending::NoPawns}));
  EXPECT_EQ(readPosition("B.B/WBW/.W. black").result(), (Result{Side::White, Ending::NoMove}));
  EXPECT_EQ(Position().result(), std::nullopt);
}

TEST(Rules, AMirrorImageHasTheMirroredMoves) {
  std::set<Position> positions = reachableFrom(Position());
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    positions.insert(scattered(random.between(2, 8), random.between(1, 8), 8, random));
    positions.insert(scattered(3, random.between(9, 16), 12, random));
  }
  for (const Position& position : positions) {
    std::vector<Move> expected;
    for (const Move move : position.moves()) expected.push_back(position.mirrored(move));
    std::sort(expected.begin(), expected.end());
    EXPECT_EQ(position.mirrored().moves(), expected) << boardText(position);
    EXPECT_EQ(position.mirrored().result(), position.result());
    EXPECT_EQ(readPosition(boardText(position), position.toMove()), position);
  }
}

TEST(Rules, RefusesSizesBeyondTheLimits) {
  for (const auto& [rows, columns] : {std::pair{9, 3}, {4, 9}, {3, 17}, {1, 3}, {3, 0}}) {
    EXPECT_THROW(Position(rows, columns), InputError);
  }
  EXPECT_EQ(Position(3, 16).moves().size(), 16);
  EXPECT_EQ(Position(8, 8).moves().size(), 8);
}

TEST(Notation, ReadsBoardsAsPeopleTypeThem) {
  for (const char* text :
       {"bbb/.../www", " BBB ... WWW ", "B B B\n. . .\nW W W\n", "BBB/---/WWW/", "BBB/.../WWW, White"}) {
    EXPECT_EQ(readPosition(text), Position()) << text;
  }
}

TEST(Notation, SaysWhatIsWrongWithABoard) {
  for (const auto& fault : {std::pair{"BBB/../WWW", "row 2 has 2 squares"},
                            {"BBB/.é./WWW", "row 2 holds 'é'"},
                            {"", "found 0 rows"},
                            {"WWW/.../BBB", "both sides stand on their far rows"}}) {
    EXPECT_THAT([&] { readPosition(fault.first); }, ThrowsMessage<InputError>(HasSubstr(fault.second)));
  }
}

TEST(Notation, ReadsMovesAsPeopleTypeThem) {
  const Position position = readPosition("B.B/B../.WW");
  for (const char* text : {"b1xa2", "B1-A2", " b1 a2 ", "b1a2", "b1 to a2", "b1×a2", "b1–a2", "a2"}) {
    EXPECT_EQ(nameOf(readMove(text, position)), "b1xa2") << text;
  }
}

TEST(Notation, NamesTheRuleThatAMoveBreaks) {
  const Position position = readPosition("B.../.B../WWW./W..W");
  for (const auto& fault :
       {std::pair{"hello", "'hello' is not a move; play a2-a3, a2xb3, c2xb3, c2-c3 or d1-d2"},
        {"a2-a5", "a5 is not on the board"},
        {"b1-b2", "there is no pawn on b1"},
        {"b3-b2", "is black, and it is white's turn"},
        {"c2-c1", "only moves forward"},
        {"c2-c4", "one square at a time"},
        {"a1-a2", "a white pawn already stands on a2"},
        {"c2xd3", "only to capture, and d3 is empty"},
        {"b2-b3", "b3 is blocked"},
        {"b3", "two pawns can move to b3"},
        {"d4", "no pawn can move to d4"}}) {
    EXPECT_THAT([&] { readMove(fault.first, position); }, ThrowsMessage<InputError>(HasSubstr(fault.second)));
  }
}

}  // namespace
}  // namespace unriddle::hexapawn
