// `nonogram generate`.

#include "api/common/common_options.h"
#include "api/nonogram/drawing.h"
#include "api/nonogram/operations.h"
#include "api/nonogram/puzzles.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/nonogram/generate.h"

namespace unriddle::api::nonogram_ops {
namespace {

struct GeneratedNonogram {
  nonogram::Generated made;
  std::string text;
  std::uint64_t seed = 0;
  bool drawn = false;
  bool revealed = false;

  void fields(JsonWriter& json) const {
    json.field("puzzle", text);
    json.field("solution", rowsOf(made.solution, made.puzzle.palette));
    json.field("band", made.grade.band);
    json.field("logic", made.grade.leftOpen == 0 ? nonogram::Logic::Line : nonogram::Logic::Probe);
    json.field("seed", seed);
    json.field("generator", nonogram::kGeneratorNumber);
  }

  void plain(std::string& out) const { out += text; }

  void terminal(std::string& out, const Style& style) const {
    if (!drawn) return plain(out);
    const nonogram::Picture blank(made.solution.width(), made.solution.height());
    out += drawBoard(made.puzzle, nonogram::boardOf(revealed ? made.solution : blank), style);
    formatTo(out, "{}: {}\n", style.paint(nameOf(made.grade.band), Ink::Bold),
             write(made.puzzle, nonogram::Format::Pattern));
  }
};

struct GenerationTimeout {
  [[nodiscard]] static Status status() { return Status::Timeout; }
  static void fields(JsonWriter& json) {
    json.field("verdict", Verdict::Timeout);
    json.field("puzzle", nullptr);
    json.field("solution", nullptr);
  }
  static void plain(std::string& /*out*/) {}
};

void runGenerate(Call& call) {
  nonogram::GenerateOptions options{.size = sizeOf(call.options.text("size")),
                                    .band = difficultyOf(call.options),
                                    .number = static_cast<std::uint64_t>(call.options.integer("number"))};
  for (const Document& document : call.options.documents("exclude")) {
    if (trim(document.bytes).empty()) continue;
    for (auto& puzzle : reading(document.name, [&] { return nonogram::readPuzzles(document.bytes); }))
      options.exclude.push_back(std::move(puzzle));
  }
  options.seed = seedOf(call);
  std::uint64_t count = 0;
  generate(options, call.context, [&](nonogram::Generated&& made) {
    std::string text = puzzleText(call, made.puzzle, ++count);
    call.sink.add(GeneratedNonogram{std::move(made), std::move(text), options.seed, drawsPuzzles(call),
                                    call.options.has("reveal")});
  });
  endPuzzleFile(call, count);
  if (count == options.number) return;
  Batch batch = call.sink.batch();
  batch.view() == View::Json ? batch.add(GenerationTimeout{}) : batch.raise(Status::Timeout);
  if (!call.context.cancelled()) batch.note(format("the time ran out for puzzle {}", count + 1));
  call.sink.write(batch);
}

}  // namespace

Operation generateOperation() {
  return {.name = "generate",
          .summary = "Make fair puzzles of random shapes",
          .options = withGenerateOptions({Option::text("size", "WxH", "the grid").byDefault("15x15"),
                                          difficultyOption(),
                                          Option::flag("reveal", "on a terminal, draw the picture too"),
                                          toNonogramOption().byDefault("non")}),
          .example = {.options = {{"size", "10x10"}, {"difficulty", "medium"}, {"seed", "1"}}},
          .run = runGenerate};
}

}  // namespace unriddle::api::nonogram_ops
