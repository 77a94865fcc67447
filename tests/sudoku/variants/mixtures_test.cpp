// The tuned solver, the model and its plain propagators, held to backtracking on the rules as written.

#include "sudoku/variants/mixtures.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <optional>
#include <set>

#include "core/text.h"
#include "sudoku/plain/backtrack.h"
#include "sudoku/variant/sliced.h"
#include "sudoku/variant/templates.h"
#include "unriddle/sudoku/solve.h"

namespace unriddle::sudoku {
namespace {

constexpr std::uint64_t kMixtureLimit = 300;

/// The size, how many cells are open, and how many puzzles to try.
struct Mixtures {
  int size;
  int open;
  int count;
};

TEST(Mixtures, CountsEqualThoseOfPlainBacktracking) {
  Random random(17);
  std::map<Verdict, int> verdicts;
  std::set<std::string> names;
  for (const auto [size, open, rounds] : {Mixtures{4, 16, 500},
                                          {5, 21, 200},
                                          {6, 28, 300},
                                          {7, 30, 40},
                                          {9, 46, 100},
                                          {12, 66, 15},
                                          {16, 100, 10}}) {
    for (int round = 0; round < rounds; ++round) {
      const Puzzle puzzle = samples::anyMixture(size, open, random);
      SCOPED_TRACE(testing::Message() << size << " #" << round << ": " << join(ruleNamesOf(puzzle), ","));
      const Count plain = backtrack(puzzle, Strategy::Fewest, kMixtureLimit, {}).count;
      const rules::Model model = rules::compile(puzzle);
      const auto judge = [&](const Grid& grid) { EXPECT_TRUE(isSolution(grid, puzzle)); };
      const Count tuned =
          VariantSolver(model).search(model.start, {.limit = kMixtureLimit, .onSolution = judge}, {});
      ASSERT_EQ(tuned.solutions, plain.solutions);
      ASSERT_EQ(tuned.complete, plain.complete);
      const Count narrow =
          VariantSolver(model, InstructionSet::Baseline).search(model.start, {.limit = kMixtureLimit}, {});
      ASSERT_EQ(narrow.solutions, plain.solutions);
      ASSERT_EQ(narrow.nodes, tuned.nodes);
      ++verdicts[plain.verdict()];
      for (const std::string& name : ruleNamesOf(puzzle)) names.insert(name);
    }
  }
  for (const Verdict verdict : {Verdict::Unique, Verdict::Multiple, Verdict::None})
    EXPECT_GT(verdicts[verdict], 50);
  EXPECT_EQ(names.size(), 41U);
}

/// From the root, and with its work shared out whenever it will give some away.
std::uint64_t countSliced(const Puzzle& puzzle, const variant::Tables& tables,
                          const variant::Network& network, InstructionSet set, int& shares) {
  using namespace variant;
  std::vector<Mask> root = tables.root;
  for (int cell = 0; cell < Network::kCells; ++cell) {
    if (puzzle.givens.cells[cell] != 0) root[cell] &= only(puzzle.givens.cells[cell]);
  }
  const std::array<const Mask*, 1> nodes{root.data()};
  std::vector<std::unique_ptr<Search>> searches;
  searches.push_back(UNRIDDLE_KERNEL_FOR(set, slicedSearch)(tables, network, nodes, tables.firstWeights));
  std::set<std::vector<Digit>> solutions;
  for (std::uint64_t guesses = 0, pauseAt = 0; !searches.empty();) {
    Search& search = *searches.back();
    const Search::Halt halt = search.resume({}, guesses, pauseAt);
    if (halt == Search::Halt::Exhausted) {
      searches.pop_back();
    } else if (halt == Search::Halt::Solution) {
      Grid grid;
      std::ranges::transform(search.solution(), grid.cells.begin(), lowestDigit);
      EXPECT_TRUE(solutions.size() > 20 || isSolution(grid, puzzle));
      EXPECT_TRUE(solutions.insert(grid.cells).second);
    } else {
      pauseAt = guesses + 500;
      std::unique_ptr<Search> part = search.giveAway();
      if (!part) continue;
      searches.push_back(std::move(part));
      ++shares;
    }
  }
  return solutions.size();
}

/// The test above holds the descent to the plain solver. A random search never leaves the descent.
TEST(Mixtures, TheBitSlicedSearchAndTemplatesKeepEverySolution) {
  Random random(20);
  std::map<Verdict, int> verdicts;
  int shares = 0;
  for (int round = 0; round < 150; ++round) {
    const Puzzle puzzle = samples::anyMixture(9, random.between(48, 64), random);
    const rules::Model model = rules::compile(puzzle);
    variant::Tables tables = variant::tablesOf(model);
    if (!tables.filters.empty()) continue;
    const Count descent = VariantSolver(model).search(model.start, {.limit = 4000, .random = &random}, {});
    if (!descent.complete) continue;
    if (round % 2 == 0) variant::addPeersByTemplates(tables);
    const std::optional<variant::Network> network = variant::networkOf(tables);
    if (!network) continue;
    const auto set = static_cast<InstructionSet>(round % (static_cast<int>(bestInstructionSet()) + 1));
    ASSERT_EQ(countSliced(puzzle, tables, *network, set, shares), descent.solutions) << round;
    ++verdicts[descent.verdict()];
  }
  EXPECT_EQ(verdicts.size(), 3U);
  EXPECT_GT(verdicts[Verdict::Multiple], 20);
  EXPECT_GT(shares, 0);
}

TEST(Mixtures, CandidatesAreTheDigitsOfTheListedSolutions) {
  Random random(18);
  for (int round = 0; round < 150; ++round) {
    const Puzzle puzzle =
        round % 3 == 0 ? samples::anyMixture(9, 55, random) : samples::anyMixture(6, 30, random);
    const Listing listing = list(puzzle, 5000, {});
    if (!listing.count.complete) continue;
    std::vector<Digits> seen(puzzle.givens.cells.size());
    for (const Grid& solution : listing.solutions) {
      for (std::size_t cell = 0; cell < seen.size(); ++cell) seen[cell] |= only(solution.cells[cell]);
    }
    EXPECT_EQ(std::adjacent_find(listing.solutions.begin(), listing.solutions.end()),
              listing.solutions.end());
    const TrueCandidates found = candidates(puzzle, {});
    EXPECT_EQ(found.cells, seen) << round;
    EXPECT_EQ(found.verdict, listing.count.verdict());
    if (listing.solutions.empty()) {
      EXPECT_FALSE(whyUnsolvable(puzzle).empty());
    }

    // No single rule may rule out what a solution has.
    const rules::Model model = rules::compile(puzzle);
    for (int origin = 0; origin < std::ssize(puzzle.rules.constraints) && !listing.solutions.empty();
         ++origin) {
      std::vector<Digits> narrowed = model.start;
      ASSERT_TRUE(rules::narrowBy(model, origin, narrowed));
      for (std::size_t cell = 0; cell < seen.size(); ++cell) ASSERT_EQ(seen[cell] & ~narrowed[cell], 0U);
    }
  }
}

TEST(Mixtures, OneRuleAloneJudgesAFullGrid) {
  Random random(19);
  std::map<bool, int> outcomes;
  for (int round = 0; round < 600; ++round) {
    samples::Mixer mixer(6, random);
    const int origin = std::ssize(mixer.puzzle(0).rules.constraints);
    mixer.addRule(round % 3 == 0 ? 8 : random.between(1, 11), true);
    const Puzzle puzzle = mixer.puzzle(0);
    const rules::Model model = rules::compile(puzzle);
    std::vector<Digits> cells = model.start;
    const bool holds = isSolution(puzzle.givens, puzzle);
    EXPECT_EQ(rules::narrowBy(model, origin, cells), holds) << nameOf(puzzle.rules.constraints.back());
    ++outcomes[holds];
  }
  EXPECT_GT(std::min(outcomes[true], outcomes[false]), 50);
}

}  // namespace
}  // namespace unriddle::sudoku
