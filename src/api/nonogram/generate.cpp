// `nonogram generate`.

#include <functional>
#include <utility>

#include "api/common/common_options.h"
#include "api/nonogram/input.h"
#include "api/nonogram/operations.h"
#include "api/nonogram/output.h"
#include "api/nonogram/terminal/drawing.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/gallery/gallery.h"
#include "unriddle/nonogram/generate.h"

namespace unriddle::api::nonogram_ops {
namespace {

struct GeneratedNonogram {
  nonogram::Generated made;
  std::string text;
  std::uint64_t seed = 0;
  int generator = 0;
  bool drawn = false;
  bool revealed = false;

  static void declare(Fields<GeneratedNonogram>& fields) {
    using Self = GeneratedNonogram;
    fields.add("puzzle", &Self::text);
    fields.add("solution",
               [](const Self& self) { return rowsOf(self.made.solution, self.made.puzzle.palette); });
    fields.add("band", [](const Self& self) { return self.made.grade.band; });
    fields.add("logic", [](const Self& self) {
      return self.made.grade.leftOpen == 0 ? nonogram::Logic::Line : nonogram::Logic::Probe;
    });
    fields.add("seed", &Self::seed);
    fields.add("generator", &Self::generator);
    fields.include(
        [](const Self& self) -> const auto& { return self.made.puzzle; }, declareClues);
  }

  void plain(std::string& out) const { out += text; }

  void terminal(std::string& out, const Style& style) const {
    if (!drawn) return plain(out);
    const nonogram::Picture blank(made.solution.width(), made.solution.height());
    if (revealed) out += drawHeading(made.puzzle, style);
    out += drawBoard(made.puzzle, nonogram::boardOf(revealed ? made.solution : blank), style);
    formatTo(out, "{}: {}\n", style.paint(nameOf(made.grade.band), Ink::Bold),
             made.puzzle.colours() > 1 ? "-o FILE saves the puzzle.\n"
                                       : write(made.puzzle, nonogram::Format::Pattern));
  }
};

constexpr const char* kAbstractTheme = "abstract";

std::vector<nonogram::Puzzle> excludedPuzzles(const Options& options) {
  std::vector<nonogram::Puzzle> excluded;
  for (const Document& document : options.documents("exclude")) {
    if (trim(document.bytes).empty()) continue;
    for (auto& puzzle : reading(document.name, [&] { return nonogram::readPuzzles(document.bytes); }))
      excluded.push_back(std::move(puzzle));
  }
  return excluded;
}

std::uint64_t generateOfTheme(const Call& call, nonogram::GenerateOptions figures,
                              const std::function<void(nonogram::Generated&&)>& deliver) {
  const Options& options = call.options;
  const auto colours = static_cast<int>(options.integer("colours"));
  if (options.text("theme") == kAbstractTheme) return generate(figures, call.context, deliver);
  const int usualSide = colours > 1 ? 25 : 20;
  return gallery::generate({.theme = options.text("theme"),
                            .size = options.has("size") ? figures.size : nonogram::Size{usualSide, usualSide},
                            .colours = colours,
                            .band = figures.band,
                            .language = options.text("language"),
                            .seed = figures.seed,
                            .number = figures.number,
                            .exclude = std::move(figures.exclude)},
                           call.context, deliver);
}

void runGenerate(Call& call) {
  const Options& options = call.options;
  if (options.integer("colours") > 1 && options.text("theme") == kAbstractTheme)
    throw InputError("abstract figures are black and white; for colour give --theme, such as any");
  nonogram::GenerateOptions request{.size = sizeOf(options.text("size")),
                                    .band = difficultyOf(options),
                                    .number = static_cast<std::uint64_t>(options.integer("number")),
                                    .exclude = excludedPuzzles(options),
                                    .generator = static_cast<int>(options.integer("generator"))};
  request.seed = seedOf(call);
  const Answering file = answeringAsFile(call, targetOf(options));
  std::uint64_t count = 0;
  const auto deliver = [&](nonogram::Generated&& made) {
    std::string text =
        (count == 0 ? file.opening : "") + textOf(call, {made.puzzle}, targetOf(options), count + 1);
    ++count;
    call.sink.add(GeneratedNonogram{std::move(made), std::move(text), request.seed, request.generator,
                                    drawsPuzzles(call), options.has("reveal")});
  };
  generateOfTheme(call, request, deliver);
  if (count > 0 && !file.closing.empty()) call.sink.print(file.closing);
  if (count == request.number) return;
  Batch batch = call.sink.batch();
  batch.view() == View::Json ? batch.add(NoNonogram{}) : batch.raise(Status::Timeout);
  if (!call.context.cancelled()) batch.note(format("the time ran out for puzzle {}", count + 1));
  call.sink.write(batch);
}

}  // namespace

Operation generateOperation() {
  std::vector<std::string> themes = gallery::themes();
  themes.insert(themes.begin(), kAbstractTheme);
  return {.name = "generate",
          .summary = "Make fair puzzles of titled pictures, or of random shapes",
          .options = withGenerateOptions(
              {Option::text("size", "WxH", "the grid; with a theme, 20x20 unless given, or 25x25 in colour")
                   .byDefault("15x15"),
               difficultyOption(), Option::flag("reveal", "on a terminal, draw the picture too"),
               toNonogramOption().byDefault("non"),
               Option::choice("theme", "what the pictures show; abstract is random shapes", themes)
                   .shownAs("NAME")
                   .byDefault(kAbstractTheme),
               Option::integer("colours", "with a theme, the most pencils that a picture needs", 1,
                               std::ssize(nonogram::pencils()) - 1)
                   .byDefault("1"),
               Option::choice("language", "of the titles", {"en", "de", "es", "fr"}).byDefault("en")}),
          .example = {.options = {{"size", "10x10"}, {"difficulty", "medium"}, {"seed", "1"}}},
          .run = runGenerate,
          .records = recordsOf<GeneratedNonogram, NoNonogram>()};
}

}  // namespace unriddle::api::nonogram_ops
