// `nonogram solve`.

#include "api/common/common_options.h"
#include "api/common/effort.h"
#include "api/nonogram/input.h"
#include "api/nonogram/operations.h"
#include "api/nonogram/output.h"
#include "api/nonogram/terminal/drawing.h"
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

  static void declare(Fields<SolvedNonogram>& fields) {
    using Self = SolvedNonogram;
    fields.add("verdict", [](const Self& self) { return self.outcome.verdict; });
    fields.add("logic", [](const Self& self) { return logicOf(self.outcome); });
    fields.add("solution",
               [](const Self& self) { return rowsOrNull(self.outcome.solution, self.puzzle->palette); });
    fields.add("other",
               [](const Self& self) { return rowsOrNull(self.outcome.other, self.puzzle->palette); });
    fields.add("differs", [](const Self& self) { return differencesIn(self.outcome); });
    fields.add("reason", [](const Self& self) {
      return valueIf(self.outcome.verdict == Verdict::None, self.outcome.reason);
    });
    fields.include(
        [](const Self& self) -> const auto& { return *self.puzzle; }, declareLook);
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
    const std::vector<Cell> differs = differencesIn(outcome).value_or(std::vector<Cell>());
    out += drawHeading(*puzzle, style);
    out += drawBoard(*puzzle, outcome.solution ? nonogram::boardOf(*outcome.solution) : openBoard(*puzzle),
                     style, differs);
    if (outcome.other) out += '\n' + drawBoard(*puzzle, nonogram::boardOf(*outcome.other), style, differs);
    out += verdictLine(outcome.verdict, meaningOf(outcome) + (effort ? effort->sentence() : ""), style);
  }
};

/// A file has no room for verdicts, so any but `unique` is told in a note.
void writeSolution(nonogram::Entry entry, const SolvedNonogram& solved, Format target, const Turn& turn,
                   Batch& batch) {
  const nonogram::Outcome& outcome = solved.outcome;
  batch.raise(solved.status());
  if (outcome.verdict != Verdict::Unique && (!outcome.other || target != Format::Tournament)) {
    turn.note(batch, format("{}: {}", nameOf(outcome.verdict), meaningOf(outcome)));
  }
  if (!outcome.solution) return;
  entry.puzzle.goal = outcome.solution;
  const std::string text = target == Format::Tournament
                               ? nonogram::writeTournamentAnswer(*outcome.solution, turn.number)
                               : writeEntry(entry, target, turn.number);
  batch.text() += text;
}

void runSolve(Call& call) {
  const Options& options = call.options;
  const bool toFile = options.has("to") && call.sink.view() != View::Json;
  const auto target = toFile ? std::optional(targetOf(options)) : std::nullopt;
  const Answering how = target ? answeringAsFile(call, *target) : Answering{};
  if (target == Format::Hamaji) return answerPuzzles(call, printAsHamaji, how);
  const auto method = options.choice<nonogram::Method>("method");
  const auto answer = [&](const nonogram::Entry& entry, const Turn& turn, Batch& batch) {
    if (target == Format::Tournament && entry.puzzle.colours() > 1)
      throw InputError("a tournament's answers are black and white; choose non or xml");
    const EffortMeter meter(call);
    SolvedNonogram solved{&entry.puzzle,
                          solve(entry.puzzle, {.method = method, .start = entry.given}, turn.context),
                          options.has("unique")};
    solved.effort = meter.read(solved.outcome.nodes);
    adviseOnOrder(solved.outcome.reason, entry, turn.context);
    target ? writeSolution(entry, solved, *target, turn, batch) : batch.add(solved);
  };
  answerPuzzles(call, answer, how);
}

}  // namespace

Operation solveOperation() {
  return {
      .name = "solve",
      .summary = "Solve puzzles, and prove whether each picture is the only one",
      .inputs = puzzleInputs(),
      .options = withReadOptions(
          {toNonogramOption({Format::Non, Format::Xml, Format::Hamaji, Format::Tournament}),
           Option::flag("unique", "exit with 1 if a puzzle has several solutions"),
           Option::choice("method", "what goes on where probing stops; plain is the slow reference solver",
                          {"auto", "search", "clauses", "plain"})
               .byDefault("auto"),
           statsOption()}),
      .example = {.inputs = {kExamplePuzzle}},
      .run = runSolve,
      .records = recordsOf<SolvedNonogram>()};
}

}  // namespace unriddle::api::nonogram_ops
