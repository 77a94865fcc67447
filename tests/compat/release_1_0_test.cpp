// A program written against release 1.0. NEVER EDIT THIS FILE: if it fails to compile or to pass, the library
// has broken its promise. A later release gets a file of its own beside this one.
//
// It is written as users write, with `{}` for options and members given by position, since those are the
// calls that a new overload or a reordered member breaks.
#include <gtest/gtest.h>

#include <array>
#include <atomic>
#include <string>
#include <vector>

#include "unriddle/api/document.h"
#include "unriddle/api/json_writer.h"
#include "unriddle/api/operation.h"
#include "unriddle/api/option.h"
#include "unriddle/api/options.h"
#include "unriddle/api/service.h"
#include "unriddle/api/sink.h"
#include "unriddle/api/style.h"
#include "unriddle/api/table.h"
#include "unriddle/arith/best.h"
#include "unriddle/arith/check.h"
#include "unriddle/arith/draw.h"
#include "unriddle/arith/solve.h"
#include "unriddle/book/book.h"
#include "unriddle/book/compile.h"
#include "unriddle/book/kit.h"
#include "unriddle/book/print.h"
#include "unriddle/book/recipe.h"
#include "unriddle/book/trim.h"
#include "unriddle/core/band.h"
#include "unriddle/core/cell.h"
#include "unriddle/core/context.h"
#include "unriddle/core/count.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"
#include "unriddle/core/image.h"
#include "unriddle/core/instruction_set.h"
#include "unriddle/core/mistake.h"
#include "unriddle/core/random.h"
#include "unriddle/core/source.h"
#include "unriddle/core/verdict.h"
#include "unriddle/hexapawn/boxes.h"
#include "unriddle/hexapawn/draw.h"
#include "unriddle/hexapawn/game.h"
#include "unriddle/hexapawn/notation.h"
#include "unriddle/hexapawn/position.h"
#include "unriddle/hexapawn/robot.h"
#include "unriddle/hexapawn/solve.h"
#include "unriddle/hexapawn/train.h"
#include "unriddle/ladder/convert.h"
#include "unriddle/ladder/draw.h"
#include "unriddle/ladder/game.h"
#include "unriddle/ladder/generate.h"
#include "unriddle/ladder/graph.h"
#include "unriddle/ladder/solve.h"
#include "unriddle/ladder/stats.h"
#include "unriddle/ladder/words.h"
#include "unriddle/media/picture.h"
#include "unriddle/media/render.h"
#include "unriddle/media/typeface.h"
#include "unriddle/munch/contest.h"
#include "unriddle/munch/draw.h"
#include "unriddle/munch/formats.h"
#include "unriddle/munch/graph.h"
#include "unriddle/munch/hunt.h"
#include "unriddle/munch/loop.h"
#include "unriddle/munch/run.h"
#include "unriddle/munch/shapes.h"
#include "unriddle/munch/solve.h"
#include "unriddle/nonogram/artwork.h"
#include "unriddle/nonogram/board.h"
#include "unriddle/nonogram/check.h"
#include "unriddle/nonogram/deduce.h"
#include "unriddle/nonogram/draw.h"
#include "unriddle/nonogram/explain.h"
#include "unriddle/nonogram/formats.h"
#include "unriddle/nonogram/generate.h"
#include "unriddle/nonogram/grade.h"
#include "unriddle/nonogram/grid.h"
#include "unriddle/nonogram/likeness.h"
#include "unriddle/nonogram/make.h"
#include "unriddle/nonogram/puzzle.h"
#include "unriddle/nonogram/solve.h"
#include "unriddle/nonogram/technique.h"
#include "unriddle/queens/board.h"
#include "unriddle/queens/check.h"
#include "unriddle/queens/count.h"
#include "unriddle/queens/draw.h"
#include "unriddle/queens/list.h"
#include "unriddle/queens/merge.h"
#include "unriddle/queens/read.h"
#include "unriddle/queens/solve.h"
#include "unriddle/scene/chart.h"
#include "unriddle/scene/colours.h"
#include "unriddle/scene/scene.h"
#include "unriddle/scene/svg.h"
#include "unriddle/sudoku/batch.h"
#include "unriddle/sudoku/check.h"
#include "unriddle/sudoku/draw.h"
#include "unriddle/sudoku/explain.h"
#include "unriddle/sudoku/generate.h"
#include "unriddle/sudoku/grade.h"
#include "unriddle/sudoku/grid.h"
#include "unriddle/sudoku/hint.h"
#include "unriddle/sudoku/houses.h"
#include "unriddle/sudoku/likeness.h"
#include "unriddle/sudoku/read.h"
#include "unriddle/sudoku/solve.h"
#include "unriddle/sudoku/technique.h"
#include "unriddle/sudoku/trace.h"
#include "unriddle/sudoku/write.h"

namespace {

using namespace unriddle;

constexpr const char* kPuzzle =
    ".1...76..3.21.9.........7....3..127.6..542..1.248..5....1.........3.61.5..57...3.";
constexpr const char* kSolution =
    "518437629372169458946285713853691274697542381124873596231954867789326145465718932";

template <auto kValue, int kNumber>
constexpr bool kIs = static_cast<int>(kValue) == kNumber;

static_assert(kIs<Band::Extreme, 4> && kIs<sudoku::Strategy::First, 2> &&
              kIs<sudoku::Format::OpenSudoku, 8> && kIs<sudoku::Symmetry::Full, 9> &&
              kIs<sudoku::Layout::Rows, 2>);
static_assert(kIs<nonogram::Format::PuzzLink, 10> && kIs<nonogram::Method::Plain, 3> &&
              kIs<queens::Move::Solved, 3> && kIs<ladder::Fault::Unlisted, 3> &&
              kIs<hexapawn::Stop::Timeout, 4> && kIs<munch::Format::Size, 3>);
static_assert(kIs<book::Kind::Ladder, 2> && kIs<api::Status::BadFile, 4> && kIs<api::Option::Kind::State, 7>);

TEST(Release1, Core) {
  const std::atomic<bool> cancelled = true;
  EXPECT_FALSE(Context().withTimeout(600).withThreads(1).forPuzzle().stopped());
  EXPECT_TRUE(Context().withCancel(cancelled).cancelled());
  EXPECT_EQ(bandNamed("hard"), Band::Hard);
  EXPECT_EQ(decodeText("caf\xe9\r\n"), "café\n");
  EXPECT_EQ(InputError("bad", 3).line(), 3);
  StringSource source("one\ntwo");
  TextStream stream(source);
  EXPECT_EQ(stream.nextLine(), "one");
}

TEST(Release1, SolvingSudoku) {
  const sudoku::Board board = sudoku::readBoard(kPuzzle);
  const sudoku::Outcome outcome = sudoku::solve(board.givens, {}, {});
  EXPECT_EQ(outcome.verdict, Verdict::Unique);
  EXPECT_EQ(sudoku::toLine(*outcome.solution), kSolution);
  EXPECT_EQ(sudoku::solve(board.givens, {sudoku::Strategy::Fewest}, {}).solution, outcome.solution);
  EXPECT_EQ(sudoku::count(sudoku::Grid(sudoku::Shape{2, 2}), 1000, {}).solutions, 288U);
  EXPECT_EQ(sudoku::trace(board.givens, {sudoku::Strategy::Fewest, 100'000}, {}).solution, outcome.solution);
  EXPECT_EQ(sudoku::readAll(sudoku::write(board, sudoku::Format::Sdk), {}).at(0).board->givens, board.givens);
  EXPECT_THROW(sudoku::readBoard("123"), InputError);

  std::array<sudoku::Grid9, 1> puzzles{};
  for (std::size_t cell = 0; cell < 81; ++cell) puzzles[0][cell] = board.givens.cells[cell];
  std::array<Verdict, 1> verdicts{};
  std::array<sudoku::Grid9, 1> solutions{};
  sudoku::BatchSolver().solve(puzzles, {verdicts, solutions}, {});
  EXPECT_EQ(sudoku::Grid(solutions[0]), outcome.solution);
}

TEST(Release1, PlayingAndMakingSudoku) {
  const sudoku::Grid puzzle = sudoku::readBoard(kPuzzle).givens;
  sudoku::Board board = sudoku::markedUp(puzzle, {puzzle, puzzle, {}});
  EXPECT_FALSE(sudoku::wordsOf(sudoku::hint(puzzle, board, {}), {}, sudoku::HintLevel::Step).empty());
  const sudoku::Explanation explanation = sudoku::explain(puzzle, {});
  for (const sudoku::Step& step : explanation.steps) sudoku::carryOut(step, board);
  EXPECT_TRUE(sudoku::check(puzzle, board, {}).solved);
  EXPECT_EQ(sudoku::grade(puzzle, {}).grade, explanation.grade);
  EXPECT_GT(sudoku::draw(board, {}).width, 9 * 36 - 1);
  EXPECT_EQ(sudoku::likenessOf(puzzle), sudoku::likenessOf(sudoku::Grid(puzzle)));

  const auto made =
      sudoku::generate({.band = Band::Easy, .symmetry = sudoku::Symmetry::Rotate180, .seed = 7});
  EXPECT_EQ(sudoku::toLine(made.at(0).puzzle),
            "....6751.65.2..8.3..4....72712.9...8.3.....6.4...3.72984....2..3.6..2.45.9564....");
}

TEST(Release1, Nonogram) {
  const nonogram::Made made = nonogram::make(nonogram::artworkOfText("##.\n###\n.#.\n", {}), {}, {});
  const nonogram::Puzzle puzzle =
      nonogram::readPuzzle(nonogram::write(made.puzzle, nonogram::Format::Non), {});
  EXPECT_EQ(puzzle.rows.at(1), (nonogram::Clue{{3, nonogram::kFilled}}));
  const nonogram::Outcome outcome = nonogram::solve(puzzle, {}, {});
  EXPECT_EQ(nonogram::rowsOf(*outcome.solution, puzzle.palette),
            (std::vector<std::string>{"##.", "###", ".#."}));
  EXPECT_EQ(nonogram::count(puzzle, {}, {}).solutions, 1U);
  EXPECT_EQ(nonogram::grade(puzzle, {}).grade->band, Band::Easy);
  EXPECT_TRUE(nonogram::check(puzzle, nonogram::explain(puzzle, {}).board, {}).solved);
  EXPECT_GT(nonogram::draw(puzzle, nullptr).width, 0);
  EXPECT_GT(nonogram::draw(puzzle, &*outcome.solution, 20).width, nonogram::draw(puzzle, nullptr, 10).width);
  EXPECT_GT(nonogram::draw(*outcome.solution, puzzle.palette, 10).width, 0);

  const nonogram::Generated generated = nonogram::generate({{5, 5}, {}, 7}).at(0);
  EXPECT_EQ(nonogram::rowsOf(generated.solution, generated.puzzle.palette),
            (std::vector<std::string>{"#####", "#####", "#####", "##.##", "##.##"}));
}

TEST(Release1, Queens) {
  const queens::Count count = queens::finishCount(queens::startCount(8, {1, 1}));
  EXPECT_EQ(count.tally.all, 92U);
  EXPECT_EQ(count.distinct(), 12U);
  const queens::Outcome outcome = queens::solve({8, {{0, 0}}, {}}, {}, {});
  EXPECT_TRUE(queens::check({8, queens::cellsOf(outcome.solution), {}}).solved);
  int solutions = 0;
  EXPECT_TRUE(queens::list(6, {}, [&](std::span<const int>) { return ++solutions > 0; }).complete);
  EXPECT_EQ(solutions, 4);
}

TEST(Release1, Ladder) {
  const ladder::WordList words = ladder::WordList::read("cat\ncot\ncog\ndog\n", {});
  EXPECT_EQ(ladder::solve(words, {"cat", "dog"}, {}, {}).ladder,
            (ladder::Ladder{"cat", "cot", "cog", "dog"}));
  ladder::Game game(words, {"cat", "dog"});
  EXPECT_EQ(game.climb("dog")->fault, ladder::Fault::Leap);
  EXPECT_EQ(game.hint(ladder::kFullHint, {}).word, "cot");
  EXPECT_EQ(ladder::Generator(ladder::WordList::builtIn(), {4, 5}).next({})->par, 5U);
}

TEST(Release1, Hexapawn) {
  const hexapawn::Position start(3, 3);
  EXPECT_EQ(hexapawn::solve(start, {}, {}).winner, hexapawn::Side::Black);
  EXPECT_EQ(start.after(hexapawn::readMove("b1-b2", start)).moves().size(), 4U);
  hexapawn::Robot robot;
  EXPECT_EQ(robot.boxes().size(), 24U);
  EXPECT_EQ(hexapawn::train(robot, {.seed = 1}).stop, hexapawn::Stop::Perfect);
  EXPECT_TRUE(hexapawn::isPerfect(robot));
}

TEST(Release1, MunchAndArith) {
  const munch::Graph graph = munch::readGraph("2x2", {});
  EXPECT_TRUE(munch::run(graph, munch::solve(graph, {}, {}).plans.at(0)).munched());
  EXPECT_EQ(munch::countShapes(4)->shapes, 5U);

  const arith::Answer answer = arith::Solver({7, false}).solve(100);
  EXPECT_EQ(answer.cost, 6);
  EXPECT_EQ(arith::check(answer.expression, {7}).number(), 100);
}

TEST(Release1, DrawingAndPrinting) {
  scene::Scene scene{72, 36};
  scene.line({0, 0}, {72, 36}, {1, scene::kBlack, true, 2});
  scene.rectangle({4, 4, 20, 20}, {scene::kBlue, {}});
  scene.text({30, 20}, "a & b", {10, scene::kBlack, scene::Align::Left, true});
  scene.place(scene::Scene(scene), {1, 1});
  EXPECT_NE(scene::toSvg(scene).find("a &amp; b"), std::string::npos);

  const media::Typeface typeface;
  EXPECT_EQ(media::decodePicture(media::toPng(scene, typeface, 72)).width, 72);
  media::PdfWriter pdf(typeface);
  pdf.addPage(scene);
  EXPECT_TRUE(pdf.finish().starts_with("%PDF"));

  const book::Recipe recipe =
      book::readSpec("format = 1\nseed = 7\n[[section]]\nkind = \"sudoku\"\ncount = 1\n");
  const book::Book book = book::compile(recipe, {}, {})->book;
  EXPECT_EQ(book::recordOf(book.sections.at(0).entries.at(0).solved).puzzle,
            "..4...8..198..6.....3..1956.7.8.94.52...3...89.56.4.7.8379..2.....3..587..2...6..");
  EXPECT_EQ(book::print(book, {}).placements.size(), 1U);
}

struct OwnRecord {
  int sum;
  void fields(api::JsonWriter& json) const { json.field("sum", sum); }
  void plain(std::string& out) const { out += std::to_string(sum); }
};

class OwnSink final : public api::Sink {
 public:
  OwnSink() : Sink(api::View::Json, {}) {}
  void write(const api::Batch& batch) override { text += batch.rendered(); }
  void writeFile(std::string_view bytes, std::string_view /*mediaType*/) override { text += bytes; }
  void save(std::string_view /*option*/, std::string_view bytes) override { text += bytes; }
  std::string text;
};

TEST(Release1, TheTable) {
  const api::Reply reply = api::Service().answer("queens/count", R"({"input": "8"})", {}, 1 << 20);
  EXPECT_EQ(reply.code, api::Reply::Code::Ok);
  EXPECT_NE(reply.json.find("92"), std::string::npos);
  EXPECT_EQ(api::subjects().at(0).name, "sudoku");

  const api::Operation own{
      .name = "add",
      .options = {api::Option::integer("to", "a number", 0).byDefault("40")},
      .run = [](api::Call& call) { call.sink.add(OwnRecord{2 + int(call.options.integer("to"))}); }};
  OwnSink sink;
  api::Call call{{}, api::Options(own.options), sink, {}};
  own.run(call);
  EXPECT_EQ(sink.text, "{\"sum\":42}\n");
}

}  // namespace
