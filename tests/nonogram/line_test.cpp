#include <gtest/gtest.h>

#include <cmath>

#include "nonogram/belief/lanes.h"
#include "nonogram/plain.h"
#include "pictures.h"
#include "unriddle/core/error.h"
#include "unriddle/nonogram/deduce.h"

namespace unriddle::nonogram {
namespace {

/// Each cell keeps its true colour and some others, except for a rare one that loses it.
std::vector<Candidates> cellsAround(std::span<const Colour> truth, int colours, Random& random) {
  const double known = random.fraction();
  std::vector<Candidates> cells;
  for (const Colour colour : truth) {
    cells.push_back(random.chance(known) ? (random.next() & anyOf(colours)) | only(colour) : anyOf(colours));
  }
  if (random.chance(0.3)) cells[random.below(cells.size())] = only(random.between(0, colours));
  return cells;
}

std::vector<Colour> lineOfRuns(Random& random, int length, int colours) {
  const int longest = random.between(1, 1 + length / 3);
  std::vector<Colour> line;
  while (std::ssize(line) < length) {
    line.insert(line.end(), random.between(1, longest),
                random.chance(0.4) ? kBlank : random.between(1, colours));
  }
  line.resize(length);
  return line;
}

TEST(LineSolver, KeepsExactlyTheColoursOfSomePlacement) {
  Random random(1);
  for (int trial = 0; trial < 400; ++trial) {
    const int colours = random.between(1, 3);
    const std::vector<Colour> truth = lineOfRuns(random, random.between(1, 11 - 2 * colours), colours);
    const std::vector<Candidates> before = cellsAround(truth, colours, random);
    const Clue clue = clueOf(truth);

    std::vector<Candidates> used(truth.size());
    for (const auto& colouring : seeded::colouringsOf(clue, std::ssize(truth), colours)) {
      if (!std::ranges::equal(before, colouring, allows)) continue;
      for (std::size_t place = 0; place < used.size(); ++place) used[place] |= only(colouring[place]);
    }
    for (const auto solver : {solveLine, solveLinePlainly}) {
      std::vector<Candidates> cells = before;
      ASSERT_EQ(solver(clue, cells), used[0] != 0) << trial;
      ASSERT_EQ(cells, used[0] != 0 ? used : before) << trial;
    }
  }
}

TEST(LineSolver, AgreesWithThePlainOneAtEveryWidthOfMask) {
  Random random(2);
  for (const int length : {31, 62, 63, 64, 65, 127, 128, 129, 255, 256, 257, 640, kMaxSide}) {
    for (int trial = 0; trial < 30; ++trial) {
      const int colours = random.pick(std::array{1, 1, 3, kMaxColours});
      const std::vector<Colour> truth = lineOfRuns(random, length, colours);
      std::vector<Candidates> tuned = cellsAround(truth, colours, random);
      std::vector<Candidates> plain = tuned;
      ASSERT_EQ(solveLine(clueOf(truth), tuned), solveLinePlainly(clueOf(truth), plain)) << length;
      ASSERT_EQ(tuned, plain) << length;
    }
  }
}

TEST(LineSolver, TakesBlocksAsLongAsTheLineAndNoLonger) {
  for (const int length : {1, 63, 64, 127, 128, 255, 256, kMaxSide}) {
    std::vector<Candidates> cells(length, anyOf(1));
    EXPECT_FALSE(solveLine({{length + 1}}, cells));
    EXPECT_TRUE(solveLine({{length}}, cells));
    EXPECT_EQ(cells, std::vector(length, only(kFilled)));
  }
}

TEST(LineSolver, RefusesWhatIsBeyondTheLimits) {
  std::vector<Candidates> cells(kMaxSide + 1, anyOf(1));
  EXPECT_THROW(solveLine({{1}}, cells), InputError);
  cells.resize(3);
  EXPECT_THROW(solveLine({{0}}, cells), InputError);
  EXPECT_THROW(solveLine({{1, kMaxColours + 1}}, cells), InputError);
}

/// The share of the weighted placements that give `place` this colour, leaving out that place's own weight.
double shareByBruteForce(const std::vector<std::vector<Colour>>& colourings,
                         const std::vector<float>& incoming, int lane, int place, Colour colour) {
  const int length = std::ssize(colourings.front());
  const int colours = static_cast<int>(incoming.size()) / length / kLanes;
  double part = 0;
  double whole = 0;
  for (const auto& colouring : colourings) {
    double bits = 0;
    for (int at = 0; at < length; ++at)
      bits += at == place ? 0 : incoming[(at * colours + colouring[at]) * kLanes + lane];
    whole += std::exp2(bits);
    if (colouring[place] == colour) part += std::exp2(bits);
  }
  return part / whole;
}

TEST(BeliefKernel, WeighsPlacementsAsBruteForceDoesOnEveryInstructionSet) {
  constexpr int kLength = 6;
  Random random(3);
  for (const int colours : {1, 2}) {
    const Puzzle puzzle = seeded::puzzle(random, kLength, kLanes, colours, 0.5);
    const std::vector<Line> lines = linesOf(puzzle);
    const Bundle bundle = bundleOf(std::span(lines).first(kLanes), openBoard(puzzle), colours + 1);
    std::vector<float> incoming(kLength * (colours + 1) * kLanes);
    std::ranges::generate(incoming, [&] { return random.between(-3, 3); });

    for (const InstructionSet set : supportedInstructionSets()) {
      std::vector<float> outgoing(incoming.size());
      std::vector<Lanes> scratch;
      UNRIDDLE_KERNEL_FOR(set, weighPlacements)
      (bundle, {.mostBits = 40}, incoming.data(), outgoing.data(), scratch);
      for (int lane = 0; lane < kLanes; ++lane) {
        const auto colourings = seeded::colouringsOf(puzzle.rows[lane], kLength, colours);
        for (int slot = 0; slot < std::ssize(outgoing) / kLanes; ++slot) {
          const double share =
              shareByBruteForce(colourings, incoming, lane, slot / (colours + 1), slot % (colours + 1));
          EXPECT_NEAR(outgoing[slot * kLanes + lane], std::max(std::log2(share), -40.0), 0.09) << nameOf(set);
        }
      }
    }
  }
}

}  // namespace
}  // namespace unriddle::nonogram
