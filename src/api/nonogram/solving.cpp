// `nonogram solve`, `count` and `convert`.

#include "api/common/common_options.h"
#include "api/common/counted.h"
#include "api/nonogram/drawing.h"
#include "api/nonogram/operations.h"
#include "api/nonogram/puzzles.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::nonogram_ops {
namespace {

using nonogram::Format;

struct SolvedNonogram {
  const nonogram::Puzzle* puzzle;
  nonogram::Outcome outcome;
  bool mustBeUnique = false;
  std::optional<Effort> effort;

  [[nodiscard]] Status status() const { return statusOf(outcome.verdict, mustBeUnique); }
  [[nodiscard]] std::vector<Cell> differs() const {
    return outcome.other ? differingCells(*outcome.solution, *outcome.other) : std::vector<Cell>{};
  }

  void fields(JsonWriter& json) const {
    json.field("verdict", outcome.verdict);
    json.fieldOrNull("logic", outcome.verdict != Verdict::Timeout, outcome.logic);
    json.field("solution", rowsOrNull(outcome.solution, puzzle->palette));
    json.field("other", rowsOrNull(outcome.other, puzzle->palette));
    json.fieldOrNull("differs", outcome.other.has_value(), differs());
    json.fieldOrNull("reason", outcome.verdict == Verdict::None, outcome.reason);
    describePuzzle(json, *puzzle);
  }

  void plain(std::string& out) const {
    const auto oneLine = [&](const nonogram::Picture& picture) {
      return join(rowsOf(picture, puzzle->palette), "/");
    };
    formatTo(out, "{}\t{}\t{}{}", outcome.solution ? oneLine(*outcome.solution) : "-",
             nameOf(outcome.verdict), outcome.verdict == Verdict::Timeout ? "-" : nameOf(outcome.logic),
             effort ? effort->plain() : "");
    if (outcome.other) out += '\t' + oneLine(*outcome.other);
    if (outcome.verdict == Verdict::None) out += '\t' + outcome.reason;
    out += '\n';
  }

  void terminal(std::string& out, const Style& style) const {
    out += drawHeading(*puzzle, style);
    out += drawBoard(*puzzle, outcome.solution ? nonogram::boardOf(*outcome.solution) : openBoard(*puzzle),
                     style, differs());
    if (outcome.other) out += '\n' + drawBoard(*puzzle, nonogram::boardOf(*outcome.other), style, differs());
    out += verdictLine(outcome.verdict, meaningOf(outcome) + (effort ? effort->sentence() : ""), style);
  }
};

/// A file has no room for verdicts, so any but `unique` is told in a note.
void writeSolution(const Job& job, const SolvedNonogram& solved, Format target, Batch& batch) {
  const nonogram::Outcome& outcome = solved.outcome;
  batch.raise(solved.status());
  if (outcome.verdict != Verdict::Unique && (!outcome.other || target != Format::Tournament)) {
    noteOn(job, batch, format("{}: {}", nameOf(outcome.verdict), meaningOf(outcome)));
  }
  if (!outcome.solution) return;
  nonogram::Entry entry = job.entry;
  entry.puzzle.goal = outcome.solution;
  const std::string text = target == Format::Tournament
                               ? nonogram::writeTournamentAnswer(*outcome.solution, job.number)
                               : writeEntry(entry, target, job.number);
  batch.text() += text;
}

void printAsHamaji(const Job& job, Batch& batch, const Context& context) {
  if (const auto text = solveAsHamaji(job.entry, context)) {
    batch.text() += (job.number > 1 ? "====\n" : "") + *text;
    return;
  }
  batch.raise(Status::Timeout);
  noteOn(job, batch, "timeout: the time ran out before the puzzle was decided.");
}

void runSolve(Call& call) {
  const Options& options = call.options;
  const bool toFile = options.has("to") && call.sink.view() != View::Json;
  const auto target = toFile ? std::optional(targetOf(options)) : std::nullopt;
  if (target == Format::Hamaji) return answerPuzzles(call, printAsHamaji, target);
  const auto method = options.choice<nonogram::Method>("method");
  const auto answer = [&](const Job& job, Batch& batch, const Context& context) {
    const nonogram::Puzzle& puzzle = job.entry.puzzle;
    if (target == Format::Tournament && puzzle.colours() > 1)
      throw InputError("a tournament's answers are black and white; choose non or xml");
    const Stopwatch watch;
    SolvedNonogram solved{&puzzle, solve(puzzle, {.method = method, .start = job.entry.given}, context),
                          options.has("unique")};
    if (options.has("stats")) solved.effort = {solved.outcome.nodes, watch.seconds()};
    target ? writeSolution(job, solved, *target, batch) : batch.add(solved);
  };
  answerPuzzles(call, answer, target);
}

void runCount(Call& call) {
  const auto limit = static_cast<std::uint64_t>(call.options.integer("limit"));
  answerPuzzles(call, [&](const Job& job, Batch& batch, const Context& context) {
    const Stopwatch watch;
    CountedPuzzle record{count(job.entry.puzzle, {.limit = limit, .start = job.entry.given}, context)};
    if (call.options.has("stats")) record.effort = {record.count.nodes, watch.seconds()};
    batch.add(record);
  });
}

/// In JSON each puzzle is a file of its own.
struct ConvertedNonogram {
  Format target;
  std::string text;

  void fields(JsonWriter& json) const {
    json.field("format", target);
    json.field("puzzle", format("{}{}{}", opening(target), text, closing(target)));
  }
  void plain(std::string& out) const { out += text; }
};

void runConvert(Call& call) {
  const Format target = targetOf(call.options);
  const auto answer = [&](const Job& job, Batch& batch, const Context& /*context*/) {
    batch.add(ConvertedNonogram{target,
                                writeEntry(job.entry, target, batch.view() == View::Json ? 1 : job.number)});
  };
  const bool asHamaji = target == Format::Hamaji && call.sink.view() != View::Json;
  answerPuzzles(call, asHamaji ? AnswerPuzzle(printAsHamaji) : answer, target);
}

}  // namespace

Operation solveOperation() {
  return {.name = "solve",
          .summary = "Solve puzzles, and prove whether each picture is the only one",
          .inputs = puzzleInputs(),
          .options = {nonogramFormatOption(),
                      toNonogramOption({Format::Non, Format::Xml, Format::Hamaji, Format::Tournament}),
                      Option::flag("unique", "exit with 1 if a puzzle has several solutions"),
                      Option::choice("method",
                                     "what goes on where probing stops; plain is the slow reference solver",
                                     {"auto", "search", "clauses", "plain"})
                          .byDefault("auto"),
                      statsOption()},
          .example = {.inputs = {kExamplePuzzle}},
          .run = runSolve};
}

Operation countOperation() {
  return {.name = "count",
          .summary = "Count the pictures that fit each puzzle's clues",
          .inputs = puzzleInputs(),
          .options = {nonogramFormatOption(),
                      limitOption("solutions to count", nonogram::CountOptions{}.limit), statsOption()},
          .example = {.inputs = {"3x3:1/1/1/1/1/1"}},
          .run = runCount};
}

Operation convertOperation() {
  return {.name = "convert",
          .summary = "Write puzzles in another format",
          .inputs = puzzleInputs(),
          .options = {nonogramFormatOption(), toNonogramOption().byDefault("non")},
          .example = {.inputs = {kExamplePuzzle}, .options = {{"to", "puzzlink"}}},
          .run = runConvert};
}

}  // namespace unriddle::api::nonogram_ops
