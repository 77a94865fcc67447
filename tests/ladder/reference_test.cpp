// The published answers of the reference data. Those over Debian's word lists need the packages wamerican
// and wamerican-insane.

#include <gtest/gtest.h>

#include "core/text.h"
#include "ladder/oracle.h"
#include "support/files.h"
#include "unriddle/ladder/solve.h"
#include "unriddle/ladder/stats.h"

namespace unriddle::ladder {
namespace {

std::vector<test::Row> referenceTable(const std::string& name) {
  return test::readTable(test::dataPath(name));
}

std::optional<WordList> referenceList(const std::string& name) {
  std::string path = test::dataPath("ladder/sgb-words.txt");
  if (name.starts_with("wamerican")) path = "/usr/share/dict/american-english" + name.substr(9);
  if (!test::exists(path)) return std::nullopt;
  const std::string text = test::readFile(path);
  std::vector<std::string_view> lines = splitLines(text);
  std::erase_if(lines,
                [](auto line) { return line.find_first_not_of("abcdefghijklmnopqrstuvwxyz") != line.npos; });
  return WordList::read(join(lines, "\n"));
}

void expectRow(const WordList& words, const test::Row& row) {
  for (const Strategy strategy : {Strategy::TwoEnded, Strategy::BreadthFirst, Strategy::AStar}) {
    const Outcome outcome = solve(words, {row.at("from"), row.at("to")}, {strategy, true}, {});
    EXPECT_EQ(outcome.ladder.empty() ? "none" : std::to_string(outcome.ladder.size() - 1), row.at("steps"));
    EXPECT_EQ(outcome.count, row.at("ladders")) << row.at("from");
  }
}

TEST(Reference, DigitDoublets) {
  SKIP_WITHOUT_DATA();
  for (const test::Row& row : referenceTable("ladder/digits.tsv")) {
    const WordList words = WordList::read("[" + row.at("numbers") + "]");
    EXPECT_EQ(words.numberEnds().value_or(Ends()).end, row.at("to"));
    expectRow(words, row);
  }
}

TEST(Reference, PairsOfKnuthsWords) {
  SKIP_WITHOUT_DATA();
  const WordList words = WordList::read(test::readFile(test::dataPath("ladder/sgb-words.txt")));
  for (const test::Row& row : referenceTable("ladder/queries-sgb.tsv")) expectRow(words, row);
}

TEST(Reference, CarrollsDoublets) {
  SKIP_WITHOUT_DATA();
  const std::optional<WordList> words = referenceList("wamerican");
  if (!words) GTEST_SKIP() << "no wamerican";
  for (const test::Row& row : referenceTable("ladder/carroll.tsv")) {
    if (row.at("from") == "cain") {
      EXPECT_TRUE(refusalOf([&] { expectRow(*words, row); }).starts_with("'cain' is not in the word list"));
    } else {
      expectRow(*words, row);
    }
  }
}

TEST(Reference, Graphs) {
  SKIP_WITHOUT_DATA();
  std::map<std::string, std::optional<WordList>> lists;
  for (const test::Row& row : referenceTable("ladder/graphs.tsv")) {
    if (!lists.contains(row.at("list"))) lists[row.at("list")] = referenceList(row.at("list"));
    const std::optional<WordList>& words = lists[row.at("list")];
    if (!words) continue;
    std::optional<std::size_t> length;
    if (row.at("filter").ends_with("}$")) length = row.at("far_from").size();
    const Stats stats = statsOf(*words, length, {});
    const std::map<std::string, std::uint64_t> found{
        {"words", stats.words},           {"edges", stats.edges},
        {"components", stats.components}, {"isolated", stats.isolated},
        {"diameter", stats.diameter},     {"largest_component", stats.largestComponent}};
    for (const auto& [name, value] : found) EXPECT_EQ(std::to_string(value), row.at(name)) << name;
    EXPECT_EQ(solve(*words, stats.farthest.value_or(Ends()), {}, {}).ladder.size(), stats.diameter + 1);
  }
}

}  // namespace
}  // namespace unriddle::ladder
