#include "unriddle/ladder/game.h"

#include <gmock/gmock.h>

#include "core/text.h"

namespace unriddle::ladder {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Game gameAfter(std::string_view rungs, const std::vector<std::string>& avoid = {}) {
  Game game(WordList::read("cat cot cog dog bat bag bog hat", avoid), {"cat", "dog"});
  EXPECT_FALSE(game.climbAll(readRungs(rungs)));
  return game;
}

std::string firstFault(std::string_view rungs) {
  const std::optional<BadRung> bad = gameAfter("").climbAll(readRungs(rungs));
  return bad ? nameOf(bad->cell) + " " + std::string(nameOf(bad->fault)) : "none";
}

TEST(Game, NamesTheFirstBadRung) {
  EXPECT_EQ(firstFault("cat cot cog dog"), "none");
  EXPECT_EQ(firstFault("cat cot dog zzz"), "r3c3 leap");
  EXPECT_EQ(firstFault("cot dot dog"), "r3c1 unlisted");
  EXPECT_EQ(firstFault("cat coat"), "r2c1 length");
  EXPECT_EQ(firstFault("cat cot COT"), "r3c1 unchanged");
}

TEST(Game, AnyLegalLadderSolvesItAndUndoTakesItBack) {
  Game game = gameAfter("bat bag bog dog");
  EXPECT_TRUE(game.solved());
  EXPECT_EQ(game.steps(), 4);
  while (game.undo()) EXPECT_FALSE(game.solved());
  EXPECT_THAT(game.rungs(), ElementsAre("cat"));
}

TEST(Game, ReadsRungsAsTheyAreTyped) {
  for (const char* text :
       {"cat cot", "cat,cot", "cat/cot", "cat-cot", "cat -> cot", "cat - cot", "cat / cot"}) {
    EXPECT_THAT(readRungs(text), ElementsAre("cat", "cot")) << text;
  }
  EXPECT_THAT(readRungs("x-ray"), ElementsAre("x-ray"));
}

TEST(Hint, GoesOnFromThePlayersRungs) {
  EXPECT_EQ(gameAfter("").hint(kFullHint, {}).word, "cot");
  const Hint hint = gameAfter("bat bag").hint(kFullHint, {});
  EXPECT_EQ(hint.text, "2 steps to go. Change letter 2 to 'o', making 'bog'.");
  EXPECT_EQ(nameOf(hint.cell), "r4c2");
  EXPECT_EQ(hint.technique, "match");
  EXPECT_EQ(gameAfter("bat bag").hint(2, {}).text, "2 steps to go. Change letter 2.");
  EXPECT_THAT(gameAfter("bat bag").hint(1, {}).text, Not(HasSubstr("letter 2")));
  EXPECT_EQ(gameAfter("hat", {"bat"}).hint(kFullHint, {}).technique, "retreat");
}

TEST(Hint, GoesRoundAvoidedWordsOrSaysThatItCannot) {
  const Hint round = gameAfter("", {"cog"}).hint(kFullHint, {});
  EXPECT_EQ(round.word, "bat");
  EXPECT_EQ(round.stepsLeft, 4);
  EXPECT_EQ(gameAfter("", {"cog", "bog"}).hint(kFullHint, {}).verdict, Verdict::None);
  EXPECT_EQ(gameAfter("cot", {"cot", "dog"}).hint(kFullHint, {}).word, "cog");
  EXPECT_THAT(gameAfter("cot cog", {"dog"}).hint(kFullHint, {}).text, Not(HasSubstr("dog")));
}

TEST(Hint, FollowingHintsFinishesAtPar) {
  Game game(WordList::builtIn(), {"flour", "bread"});
  while (!game.solved()) ASSERT_FALSE(game.climb(game.hint(kFullHint, {}).word));
  EXPECT_EQ(game.steps(), 6);
}

}  // namespace
}  // namespace unriddle::ladder
