// `sudoku generate`.

#include "unriddle/sudoku/generate.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "api/common/common_options.h"
#include "api/sudoku/notation.h"
#include "api/sudoku/operations.h"
#include "api/sudoku/output.h"
#include "api/sudoku/playing/playing.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::sudoku_ops {
namespace {

static_assert(kNewestGenerator == sudoku::kLatestGenerator);

struct MadePuzzle {
  sudoku::Puzzle puzzle;
  sudoku::Grid solution;
  sudoku::Symbols symbols;

  static void declare(Fields<MadePuzzle>& fields) {
    fields.add("puzzle", [](const MadePuzzle& made) { return toWord(made.puzzle, made.symbols); });
    fields.add("solution", [](const MadePuzzle& made) { return toLine(made.solution, made.symbols); });
    fields.add("givens", [](const MadePuzzle& made) { return made.puzzle.givens.filledCount(); });
  }
};

struct NewPuzzle {
  const sudoku::GenerateOptions* request;
  /// Nothing for the one that the time ran out on.
  std::optional<MadePuzzle> made;
  std::optional<sudoku::Grade> grade;
  /// What a file has for it.
  std::string text;

  [[nodiscard]] Status status() const { return made ? Status::Ok : Status::Timeout; }

  static void declare(Fields<NewPuzzle>& fields) {
    fields.add("verdict",
               [](const NewPuzzle& self) { return self.made ? Verdict::Unique : Verdict::Timeout; });
    fields.includeOrNull(&NewPuzzle::made);
    fields.includeOrNull(&NewPuzzle::grade, declareGrade);
    fields.add("symmetry", [](const NewPuzzle& self) { return self.request->symmetry; });
    fields.add("variants", [](const NewPuzzle& self) { return self.request->variants; });
    fields.add("seed", [](const NewPuzzle& self) { return self.request->seed; });
    fields.add("generator", [](const NewPuzzle& self) { return self.request->generator; });
    fields.include([](const NewPuzzle& self) {
      return self.made ? Notation{&self.made->puzzle, self.made->symbols} : Notation{};
    });
  }

  void plain(std::string& out) const { out += text; }

  void terminal(std::string& out, const Style& style) const {
    out += text;
    if (!made || !text.empty()) return;
    formatTo(out, "{}{}\n{}", drawGivens(made->puzzle, made->symbols, style),
             toWord(made->puzzle, made->symbols), grade ? describeGrade(*grade, style) : "");
  }
};

template <class Names>
std::vector<std::string> stringsOf(const Names& names) {
  return {names.begin(), names.end()};
}

std::vector<std::string> techniqueNames() {
  std::vector<std::string> names;
  for (const sudoku::Technique technique : sudoku::allTechniques()) {
    if (technique != sudoku::Technique::Trial) names.emplace_back(nameOf(technique));
  }
  return names;
}

/// The value of an option whose names may be spelt in several ways.
template <class Value>
Value namedBy(const Options& options, std::string_view option,
              std::optional<Value> (*lookUp)(std::string_view), const std::vector<std::string>& names) {
  const std::string& typed = options.text(option);
  if (const std::optional<Value> value = lookUp(typed)) return *value;
  refuseName(option, typed, names);
}

void readExcluded(Call& call, sudoku::GenerateOptions& request) {
  // When 4x4 puzzles are made, sixteen lines of sixteen cells are sixteen of them.
  const bool makesSmallest = request.shape.size() == sudoku::kMinSize;
  const sudoku::ReadOptions how{.layout = makesSmallest ? sudoku::Layout::Lines : sudoku::Layout::Any,
                                .symbols = symbolsOf(call.options),
                                .takesRules = true,
                                .skipsEmpty = true};
  for (const Document& document : call.options.documents("exclude")) {
    const std::string text = decodeText(document.bytes);
    if (trim(text).empty()) continue;
    const std::vector<sudoku::Entry> entries = sudoku::readAll(text, how);
    std::size_t solved = 0;
    for (const sudoku::Entry& entry : entries) {
      if (!entry.board) throw PlacedError(InputError(entry.error, entry.line), document.name);
      request.excludeVariants.push_back(entry.puzzle());
      solved += entry.board->givens.filledCount() == std::ssize(entry.board->givens.cells) ? 1 : 0;
    }
    if (solved == 0 && !entries.empty()) continue;
    const std::string remark =
        format("found {}; --exclude needs the puzzles themselves, or the JSON of generate, grade or convert",
               solved == 0 ? "no puzzle" : counted(solved, "solved grid") + ", which can exclude no puzzle");
    call.sink.note(describe(PlacedError(InputError(remark), document.name)));
  }
}

bool looksLikePattern(std::string_view argument) {
  return std::ssize(argument) >= sudoku::kMinSize * sudoku::kMinSize &&
         argument.find_first_not_of("xX*#oO0123456789ABCDEFGHIJKLMNP._-|+/, \r\n") == std::string_view::npos;
}

/// A pattern also gives the size, unless an option does.
void readPattern(const Options& options, const Document& document, sudoku::GenerateOptions& request) {
  try {
    request.pattern = sudoku::patternFrom(decodeText(document.bytes));
  } catch (const InputError& error) {
    throw PlacedError(error, document.name);
  }
  const bool isSamurai =
      std::count(request.variants.begin(), request.variants.end(), sudoku::Variant::Samurai) > 0;
  if (options.has("size") || options.has("box") || isSamurai) return;
  const std::optional<sudoku::Shape> shape =
      sudoku::shapeOfSize(static_cast<int>(std::sqrt(request.pattern.size())));
  if (shape && shape->cellCount() == std::ssize(request.pattern)) request.shape = *shape;
}

/// Ratings go in tenths, so a bound between two of them moves inwards.
void readRatings(const Options& options, sudoku::GenerateOptions& request) {
  constexpr double kSlack = 1e-6;
  if (options.has("min-rating"))
    request.minRating = static_cast<sudoku::Rating>(std::ceil(10 * options.number("min-rating") - kSlack));
  if (options.has("max-rating"))
    request.maxRating = static_cast<sudoku::Rating>(std::floor(10 * options.number("max-rating") + kSlack));
}

sudoku::GenerateOptions generateOptionsOf(Call& call) {
  const Options& options = call.options;
  sudoku::GenerateOptions request{
      .shape = shapeOf(options).value_or(sudoku::Shape{}),
      .band = difficultyOf(options),
      .symmetry = namedBy(options, "symmetry", sudoku::symmetryNamed, stringsOf(sudoku::kSymmetryNames)),
      .minimal = options.has("minimal"),
      .graded = options.has("grade") || call.sink.view() == View::Terminal,
      .number = static_cast<std::uint64_t>(options.integer("number")),
      .generator = static_cast<int>(options.integer("generator")),
  };
  if (options.has("technique"))
    request.technique = namedBy(options, "technique", sudoku::techniqueNamed, techniqueNames());
  if (options.has("variant")) request.variants = sudoku::variantsNamed(join(options.texts("variant"), ","));
  if (options.has("givens")) request.givens = sudoku::givensNamed(options.text("givens"));
  if (const Document* pattern = options.document("pattern")) readPattern(options, *pattern, request);
  readRatings(options, request);
  readExcluded(call, request);
  request.seed = seedOf(call);
  return request;
}

void runGenerate(Call& call) {
  const sudoku::GenerateOptions request = generateOptionsOf(call);
  const sudoku::Symbols symbols = symbolsOf(call.options);
  const View view = call.sink.view();
  const bool writesText = view == View::Plain || (view == View::Terminal && call.options.has("to"));
  const auto to = call.options.has("to") ? call.options.choice<sudoku::Format>("to") : sudoku::Format::Line;
  const sudoku::FileParts parts = partsOf(to);
  std::string_view before = parts.opening;
  const std::uint64_t count = generate(request, call.context, [&](sudoku::Generated&& made) {
    NewPuzzle record{
        &request,
        MadePuzzle{{std::move(made.puzzle), std::move(made.rules)}, std::move(made.solution), symbols},
        std::move(made.grade)};
    if (writesText)
      record.text =
          std::string(std::exchange(before, parts.separator)) + writePuzzle(record.made->puzzle, to, symbols);
    call.sink.add(record);
  });
  if (writesText && count > 0 && !parts.closing.empty()) call.sink.print(parts.closing);
  if (count == request.number) return;
  call.sink.add(NewPuzzle{&request});
  if (call.context.cancelled()) return;
  call.sink.note(format(
      "made {} of {}, and found no further puzzle in {} s; raise --timeout, or ask for something less rare",
      withCommas(count), withCommas(request.number), call.context.timeout()));
}

}  // namespace

Operation generateOperation() {
  return {
      .name = "generate",
      .summary = "Make new puzzles, each with exactly one solution",
      .options = withGenerateOptions({
          difficultyOption(),
          Option::number("min-rating", "the lowest rating", 0, kTopOfScale).shownAs("RATING"),
          Option::number("max-rating", "the highest rating", 0, kTopOfScale).shownAs("RATING"),
          Option::text(
              "technique", "NAME",
              "a technique that each puzzle needs, such as x-wing; without --difficulty, its hardest"),
          Option::text("variant", "NAME,...", "further rules, of " + listed(stringsOf(sudoku::kVariantNames)))
              .taking(Option::Count::Repeated),
          Option::text("givens", "N|A..B", "the number of givens, or a range"),
          Option::document("pattern", "the cells of the givens: x for a given, and . for an empty cell",
                           looksLikePattern)
              .shownAs("GRID"),
          Option::text("symmetry", "NAME",
                       "the pattern of the givens: " + listed(stringsOf(sudoku::kSymmetryNames), "or"))
              .byDefault("none"),
          Option::flag("minimal", "leave no given that could be taken away"),
          Option::integer("size", "cells in a row", sudoku::kMinSize, sudoku::kMaxSize).byDefault("9"),
          boxOption(),
          Option::flag("grade", "give each puzzle's grade in JSON, even without --difficulty or --technique"),
          symbolsOption(),
          toSudokuOption(),
          timeoutOption().byDefault("30"),
      }),
      .example = {.options = {{"difficulty", "hard"}, {"symmetry", "rotate180"}, {"seed", "1"}}},
      .run = runGenerate,
      .records = recordsOf<NewPuzzle>()};
}

}  // namespace unriddle::api::sudoku_ops
