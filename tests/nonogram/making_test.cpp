#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "nonogram/by_hand.h"
#include "unriddle/nonogram/generate.h"
#include "unriddle/nonogram/likeness.h"
#include "unriddle/nonogram/make.h"

namespace unriddle::nonogram::by_hand {
namespace {

constexpr Pixel kInkPixel{0, 0, 0};
constexpr Pixel kPaperPixel{255, 255, 255};

template <class Paint>
Image imageOf(int width, int height, Paint paint) {
  Image image{width, height, {}};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) image.pixels.push_back(paint(x, y));
  }
  return image;
}

Image enlarged(const Picture& picture, int width, int height, Pixel ink = kInkPixel,
               Pixel paper = kPaperPixel) {
  return imageOf(width, height, [&](int x, int y) {
    return picture.at(y * picture.height() / height, x * picture.width() / width) == kBlank ? paper : ink;
  });
}

TEST(Artwork, ReadsTextArtAsItIsTyped) {
  EXPECT_EQ(textOf(artworkOfText("\xEF\xBB\xBF\r\n#.x  \r\n█é\r\n\r\n")), "#.#/##.");
  EXPECT_EQ(textOf(artworkOfText(" o\n\no\n")), ".#/../#.");
  EXPECT_EQ(textOf(art("r.b/bbr", {.colours = 2})), "r.b/bbr");
  EXPECT_THROW(art("rgb", {.colours = 2}), InputError);
  EXPECT_THROW(artworkOfText("\n\n"), InputError);
  EXPECT_THROW(artworkOfText(std::string(1001, '#')), InputError);
}

TEST(Artwork, CropsTrimsInvertsAndKeepsProportions) {
  EXPECT_EQ(textOf(art("..../.#../.##.", {.trim = true})), "#./##");
  EXPECT_EQ(textOf(art("..../.#../.##.", {.crop = Area{2, 1, 2, 2}, .invert = true})), "##/.#");
  EXPECT_EQ(textOf(art("#.", {.size = Size{4, 4}})), "..../##../##../....");
  EXPECT_EQ(textOf(art("#.", {.size = Size{4, 4}, .pad = false})), "##../##..");
  EXPECT_THROW(art("#.", {.crop = Area{1, 0, 2, 1}}), InputError);
}

TEST(Artwork, UndoesTheEnlargementOfPixelArt) {
  Random random(1);
  const Picture picture = scribble(random, 12, 9, 1, 0.5).picture;
  for (const int width : {12, 24, 100, 240})
    EXPECT_EQ(artworkOf(enlarged(picture, width, width * 3 / 4)).picture, picture);
  Image noisy = enlarged(picture, 96, 72, {20, 20, 20}, {230, 230, 230});
  for (Pixel& pixel : noisy.pixels) pixel.green += random.below(12);
  EXPECT_EQ(artworkOf(noisy).picture, picture);
  // Two changes of colour may well fall on a coarser grid by chance.
  EXPECT_EQ(textOf(artworkOf(enlarged(art("#./.#").picture, 4, 4))), "##../##../..##/..##");
}

TEST(Artwork, TransparencyIsPaper) {
  const Picture picture = art("#.#/##.").picture;
  for (const Pixel ink : {kInkPixel, kPaperPixel, Pixel{255, 230, 0}}) {
    EXPECT_EQ(artworkOf(enlarged(picture, 3, 2, ink, {0, 0, 0, 0})).picture, picture);
  }
}

TEST(Artwork, KeepsThinLinesAndThinGaps) {
  for (const bool negative : {false, true}) {
    const Image image = imageOf(
        301, 301, [&](int x, int y) { return (x == 140 || y == 100) != negative ? kInkPixel : kPaperPixel; });
    const Artwork artwork = artworkOf(image, {.size = Size{5, 5}, .invert = negative});
    EXPECT_EQ(textOf(artwork), "..#../#####/..#../..#../..#..");
  }
  const Image cracked =
      imageOf(301, 301, [](int x, int /*y*/) { return x == 140 ? kPaperPixel : kInkPixel; });
  EXPECT_EQ(textOf(artworkOf(cracked, {.size = Size{3, 3}})), "#.#/#.#/#.#");
}

TEST(Artwork, ObeysAChosenThreshold) {
  const Image ramp = imageOf(4, 1, [](int x, int /*y*/) {
    const auto grey = static_cast<std::uint8_t>(80 * x);
    return Pixel{grey, grey, grey};
  });
  EXPECT_EQ(textOf(artworkOf(ramp)), "##..");
  EXPECT_EQ(textOf(artworkOf(ramp, {.threshold = 161})), "###.");
}

TEST(Artwork, FindsThePicturesOwnColours) {
  const std::array stripes{Pixel{200, 0, 0}, kPaperPixel, Pixel{0, 0, 200}, Pixel{210, 10, 0}};
  const Image image = imageOf(4, 1, [&](int x, int /*y*/) { return stripes.at(x); });
  EXPECT_EQ(textOf(artworkOf(image, {.colours = 2})), "r.br");
  EXPECT_EQ(artworkOf(image, {.colours = 9}).palette.size(), 4U);
}

TEST(Make, ShowsWhatStaysUndecided) {
  const Made made = make(art("#../.#./..."));
  EXPECT_EQ(made.outcome.verdict, Verdict::Multiple);
  EXPECT_FALSE(made.fair);
  EXPECT_THAT(made.undecided, testing::ElementsAre(Cell{0, 0}, Cell{0, 1}, Cell{1, 0}, Cell{1, 1}));
  EXPECT_EQ(made.outcome.solution, made.puzzle.goal);
  EXPECT_EQ(made.outcome.other, art(".#./#../...").picture);
}

TEST(Make, AgreesWithTheSolverOnTallPictures) {
  Random random(2);
  for (int round = 0; round < 30; ++round) {
    const Made made = make(scribble(random, 8, 16, 1, 0.55));
    const Outcome outcome = solve(made.puzzle, {}, {});
    EXPECT_EQ(made.outcome.verdict, outcome.verdict);
    EXPECT_EQ(made.outcome.logic, outcome.logic);
  }
}

TEST(Repair, GivesPuzzlesThatThePlainLineSolverFinishes) {
  Random random(3);
  for (int round = 0; round < 36; ++round) {
    const Artwork artwork = scribble(random, round == 0 ? 70 : random.between(1, 10), random.between(1, 10),
                                     1 + (round % 3), 0.3);
    std::vector<Cell> locked(artwork.picture.height());
    for (int row = 0; row < artwork.picture.height(); ++row) locked[row] = {row, 0};
    const Made made = make(artwork, {true, {.locked = locked, .thorough = round % 4 == 1}});
    const Picture& picture = made.puzzle.goal.value();
    ASSERT_TRUE(made.fair) << textOf(artwork);
    EXPECT_TRUE(plainLinesSolve(picture, artwork.palette)) << textOf(artwork);
    EXPECT_EQ(made.changed.empty(), plainLinesSolve(artwork.picture, artwork.palette));
    EXPECT_EQ(picture.column(0), artwork.picture.column(0));
  }
}

TEST(Repair, ChangesOneCellWhereOneIsEnough) {
  Random random(4);
  int tested = 0;
  for (int round = 0; round < 25; ++round) {
    const Artwork artwork = scribble(random, 6, 6, 1, 0.35);
    bool oneIsEnough = false;
    for (std::size_t cell = 0; cell < artwork.picture.cells().size() && !oneIsEnough; ++cell) {
      Picture changed = artwork.picture;
      changed.cells()[cell] ^= kFilled;
      oneIsEnough = plainLinesSolve(changed);
    }
    if (!oneIsEnough || plainLinesSolve(artwork.picture)) continue;
    EXPECT_EQ(make(artwork, {.repair = true}).changed.size(), 1U) << textOf(artwork);
    ++tested;
  }
  EXPECT_GT(tested, 5);
}

TEST(Repair, SaysSoWhenItCannot) {
  const Artwork diagonal = art("#./.#");
  const Made made = make(diagonal, {true, {.locked = {{0, 0}, {0, 1}, {1, 0}, {1, 1}}}});
  EXPECT_FALSE(made.fair);
  EXPECT_EQ(made.puzzle.goal, diagonal.picture);
  EXPECT_EQ(made.outcome.verdict, Verdict::Multiple);
  EXPECT_THROW(repair(diagonal, {.locked = {{2, 0}}}), InputError);

  Random random(5);
  const std::atomic<bool> cancelled = true;
  EXPECT_FALSE(
      make(scribble(random, 40, 40, 1, 0.3), {.repair = true}, Context().withCancel(cancelled)).fair);
}

TEST(Repair, LeavesToProbingWhatItIsAllowed) {
  const Artwork artwork = art("##.#.../.#.##../#..#.#./..##.##/.#..#../..#.##./#.#.#..");
  EXPECT_NE(repair(artwork), artwork.picture);
  EXPECT_EQ(repair(artwork, {.logic = Logic::Probe}), artwork.picture);
  Random random(6);
  const Made made = make(scribble(random, 10, 10, 1, 0.25), {true, {.logic = Logic::Probe}});
  EXPECT_TRUE(made.fair);
  EXPECT_EQ(solve(made.puzzle, {.method = Method::Plain}, {}).verdict, Verdict::Unique);
}

TEST(Generate, MakesEveryBand) {
  for (const Band band : kBands) {
    const auto made = generate({.band = band, .seed = 1, .number = 3});
    ASSERT_EQ(made.size(), 3U);
    for (const auto& [puzzle, solution, graded] : made) {
      EXPECT_EQ(solve(puzzle, {.method = Method::Clauses}, {}).solution, solution);
      EXPECT_EQ(grade(puzzle).grade.value().band, band);
      EXPECT_EQ(plainLinesSolve(solution), band <= Band::Hard);
    }
  }
}

TEST(Generate, MakesShapesRatherThanNoise) {
  std::size_t blocks = 0;
  for (const Generated& made : generate({.seed = 2, .number = 20})) {
    for (const Clue& clue : made.puzzle.rows) blocks += clue.size();
  }
  EXPECT_LT(blocks, 2U * 15 * 20);  // noise has about four blocks in a row of 15
}

TEST(Generate, AlwaysEnds) {
  for (const Size size : {Size{1, 1}, {1, 7}, {2, 2}, {20, 1}, {3, 4}}) {
    const auto made = generate({.size = size, .number = 2});
    ASSERT_EQ(made.size(), 2U);
    EXPECT_TRUE(plainLinesSolve(made[1].solution));
  }
  EXPECT_THROW(generate({.size = {1, 1}, .band = Band::Hard}), InputError);
  EXPECT_THROW(generate({.size = {1, 1}, .exclude = {puzzleOf(art("#").picture)}}), InputError);
}

TEST(Generate, ASeedFixesEachPuzzle) {
  const auto few = generate({.size = {5, 5}, .seed = 7, .number = 10});
  const auto many = generate({.size = {5, 5}, .seed = 7, .number = 60}, Context().withThreads(3));
  std::set<std::uint64_t> likenesses;
  for (std::size_t index = 0; index < many.size(); ++index) {
    EXPECT_TRUE(index >= few.size() || few[index].puzzle == many[index].puzzle);
    EXPECT_TRUE(likenesses.insert(likenessOf(many[index].puzzle)).second);
  }
  // If this changes, raise the generator's number.
  std::uint64_t pinned = 0;
  for (const Band band : kBands) {
    const auto made = generate({.band = band, .seed = 1});
    for (const Colour cell : made[0].solution.cells()) pinned = mixBits(pinned + cell + 1);
  }
  EXPECT_EQ(pinned, 5758839344751688711U);
  EXPECT_EQ(GenerateOptions{}.generator, 1);
}

TEST(Generate, ExcludesTurnedCopies) {
  const Picture first = generate({.size = {8, 8}, .seed = 3})[0].solution;
  for (int which = 0; which < 8; ++which) {
    EXPECT_NE(generate({.size = {8, 8}, .seed = 3, .exclude = {puzzleOf(copyOf(first, which))}})[0].solution,
              first);
  }
}

}  // namespace
}  // namespace unriddle::nonogram::by_hand
