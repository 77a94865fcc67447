// `sudoku generate`.

#include "unriddle/sudoku/generate.h"

#include "api/common/common_options.h"
#include "api/sudoku/drawing.h"
#include "api/sudoku/playing.h"
#include "api/sudoku/solving.h"
#include "api/table/operation_lists.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::sudoku_ops {
namespace {

struct NewPuzzle {
  const sudoku::GenerateOptions* options;
  /// Nothing for the one that the time ran out on.
  const sudoku::Generated* made;
  /// What a file has for it.
  std::string text;

  [[nodiscard]] Status status() const { return made != nullptr ? Status::Ok : Status::Timeout; }

  void fields(JsonWriter& json) const {
    json.field("verdict", made != nullptr ? Verdict::Unique : Verdict::Timeout);
    json.fieldOrNull("puzzle", made != nullptr, made != nullptr ? toLine(made->puzzle) : "");
    json.fieldOrNull("solution", made != nullptr, made != nullptr ? toLine(made->solution) : "");
    json.fieldOrNull("givens", made != nullptr, made != nullptr ? made->puzzle.filledCount() : 0);
    writeGrade(json, made != nullptr ? made->grade : std::nullopt);
    json.field("symmetry", options->symmetry);
    json.field("seed", options->seed);
    json.field("generator", sudoku::kGeneratorNumber);
  }

  void plain(std::string& out) const { out += text; }

  void terminal(std::string& out, const Style& style) const {
    out += text;
    if (made == nullptr || !text.empty()) return;
    formatTo(out, "{}{}\n{}", drawGrid(made->puzzle, made->puzzle, style), toLine(made->puzzle),
             made->grade ? describeGrade(*made->grade, style) : "");
  }
};

std::vector<std::string> symmetryNames() {
  return {sudoku::kSymmetryNames.begin(), sudoku::kSymmetryNames.end()};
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
  const std::optional<std::string> near = nearestName(typed, names);
  throw InputError(format("--{} knows no {}; {}", option, inQuotes(typed),
                          near ? format("did you mean {}?", *near) : "choose " + listed(names, "or")));
}

/// Our own JSON Lines become their puzzles, line for line; any other line stays as it is.
std::string withoutRecords(std::string_view text) {
  constexpr std::string_view kKey = "\"puzzle\"";
  std::string lines;
  for (std::string_view line : splitLines(text)) {
    if (const std::size_t key = line.find(kKey);
        trim(line).starts_with('{') && key != std::string_view::npos) {
      line = trim(line.substr(key + kKey.size()), " :");
      line = line.starts_with('"') ? line.substr(1, line.find('"', 1) - 1) : "";
    }
    lines.append(line).push_back('\n');
  }
  return lines;
}

std::vector<sudoku::Grid> excludedPuzzles(const Options& options, sudoku::Shape shape) {
  // When 4x4 puzzles are made, sixteen lines of sixteen cells are sixteen of them.
  const sudoku::ReadOptions how{.layout = shape.size() == sudoku::kMinSize ? sudoku::Layout::Lines
                                                                           : sudoku::Layout::Any};
  std::vector<sudoku::Grid> puzzles;
  for (const Document& document : options.documents("exclude")) {
    const std::string text = withoutRecords(decodeText(document.bytes));
    if (trim(text).empty()) continue;
    for (sudoku::Entry& entry : sudoku::readAll(text, how)) {
      if (!entry.board) throw PlacedError(InputError(entry.error, entry.line), document.name);
      puzzles.push_back(std::move(entry.board->givens));
    }
  }
  return puzzles;
}

sudoku::GenerateOptions generateOptionsOf(Call& call) {
  const Options& options = call.options;
  sudoku::GenerateOptions request{
      .shape = shapeOf(options).value_or(sudoku::Shape{}),
      .band = difficultyOf(options),
      .symmetry = namedBy(options, "symmetry", sudoku::symmetryNamed, symmetryNames()),
      .minimal = options.has("minimal"),
      .graded = options.has("grade") || call.sink.view() == View::Terminal,
      .number = static_cast<std::uint64_t>(options.integer("number")),
  };
  if (options.has("technique"))
    request.technique = namedBy(options, "technique", sudoku::techniqueNamed, techniqueNames());
  request.exclude = excludedPuzzles(options, request.shape);
  request.seed = seedOf(call);
  return request;
}

void runGenerate(Call& call) {
  const sudoku::GenerateOptions request = generateOptionsOf(call);
  const View view = call.sink.view();
  const bool writesText = view == View::Plain || (view == View::Terminal && call.options.has("to"));
  const auto to = call.options.has("to") ? call.options.choice<sudoku::Format>("to") : sudoku::Format::Line;
  const sudoku::FileParts parts = partsOf(to);
  std::string_view before = parts.opening;
  const std::uint64_t count = generate(request, call.context, [&](sudoku::Generated&& made) {
    NewPuzzle record{&request, &made, {}};
    if (writesText)
      record.text =
          std::string(std::exchange(before, parts.separator)) + write({made.puzzle, made.puzzle}, to);
    call.sink.add(record);
  });
  if (writesText && count > 0 && !parts.closing.empty()) call.sink.print(parts.closing);
  if (count == request.number) return;
  call.sink.add(NewPuzzle{&request, nullptr, {}});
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
          Option::text(
              "technique", "NAME",
              "a technique that each puzzle needs, such as x-wing; without --difficulty, its hardest"),
          Option::text("symmetry", "NAME", "the pattern of the givens: " + listed(symmetryNames(), "or"))
              .byDefault("none"),
          Option::flag("minimal", "leave no given that could be taken away"),
          Option::integer("size", "cells in a row", sudoku::kMinSize, sudoku::kMaxSize).byDefault("9"),
          Option::text("box", "ROWSxCOLUMNS", "the boxes, if not the usual ones, such as 3x2 for 2x3"),
          Option::flag("grade", "give each puzzle's grade in JSON, even without --difficulty or --technique"),
          toSudokuOption(),
          timeoutOption().byDefault("30"),
      }),
      .example = {.options = {{"difficulty", "hard"}, {"symmetry", "rotate180"}, {"seed", "1"}}},
      .run = runGenerate};
}

}  // namespace unriddle::api::sudoku_ops

std::vector<unriddle::api::Operation> unriddle::api::sudokuMakingOperations() {
  return {sudoku_ops::generateOperation()};
}
