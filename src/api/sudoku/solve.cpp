// `sudoku solve`. Runs of 9x9 puzzles go to the vector solver together, and their solutions are stamped into
// ready lines, since an easy puzzle takes less time to solve than a record takes to build.

#include <algorithm>

#include "api/common/common_options.h"
#include "api/sudoku/drawing.h"
#include "api/sudoku/notation.h"
#include "api/sudoku/operations.h"
#include "api/sudoku/outcome.h"
#include "api/sudoku/output.h"
#include "api/sudoku/solving.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::sudoku_ops {
namespace {

struct SolvedPuzzle {
  /// Null in a run of classic 9x9 puzzles for a pipe or JSON.
  const sudoku::Puzzle* puzzle = nullptr;
  sudoku::Outcome outcome;
  bool mustBeUnique = false;
  sudoku::Symbols symbols = sudoku::Symbols::Usual;
  std::optional<Effort> effort;

  [[nodiscard]] Status status() const { return statusOf(outcome.verdict, mustBeUnique); }

  [[nodiscard]] std::optional<std::string> lineOf(const std::optional<sudoku::Grid>& grid) const {
    return grid ? std::optional(toLine(*grid, symbols)) : std::nullopt;
  }

  static void declare(Fields<SolvedPuzzle>& fields) {
    fields.add("verdict", [](const SolvedPuzzle& solved) { return solved.outcome.verdict; });
    fields.add("solution", [](const SolvedPuzzle& solved) { return solved.lineOf(solved.outcome.solution); });
    fields.add("other", [](const SolvedPuzzle& solved) { return solved.lineOf(solved.outcome.other); });
    fields.add("differs", [](const SolvedPuzzle& solved) {
      return valueIf(solved.outcome.other.has_value(), differencesOf(solved.outcome));
    });
    fields.add("reason", [](const SolvedPuzzle& solved) {
      return valueIf(solved.outcome.verdict == Verdict::None, solved.outcome.reason);
    });
    fields.include([](const SolvedPuzzle& self) { return VariantAndNotation{{self.puzzle, self.symbols}}; });
  }

  void plain(std::string& out) const {
    formatTo(out, "{}\t{}{}\n", lineOf(outcome.solution).value_or("-"), nameOf(outcome.verdict),
             effort ? effort->plain() : "");
  }

  void terminal(std::string& out, const Style& style) const {
    out += outcome.other ? drawPair(*puzzle, *outcome.solution, *outcome.other, style, symbols)
                         : drawGrid(*puzzle, outcome.solution.value_or(puzzle->givens), style, {}, symbols);
    out += listRules(*puzzle, style);
    constexpr std::array kInks{Ink::Green, Ink::Yellow, Ink::Red, Ink::Yellow};
    const std::string_view verdict = nameOf(outcome.verdict);
    formatTo(out, "{}: {}\n", style.paint(verdict, kInks.at(static_cast<std::size_t>(outcome.verdict))),
             wrapped(meaning() + (effort ? effort->sentence() : ""), style.columns,
                     static_cast<int>(verdict.size()) + 2));
  }

  [[nodiscard]] std::string meaning() const {
    if (outcome.verdict == Verdict::Unique) return "this is the only solution.";
    if (outcome.verdict == Verdict::None) return outcome.reason + '.';
    if (outcome.verdict == Verdict::Timeout) return "the time ran out before the puzzle was decided.";
    constexpr std::size_t kMostListed = 8;
    const std::vector<std::string> cells = differencesOf(outcome);
    return format("these two solutions differ in {}.",
                  cells.size() <= kMostListed ? listed(cells) : counted(cells.size(), "cell"));
  }
};

using SolveRecord = Remarked<SolvedPuzzle>;

/// A record whose text depends only on its solution, rendered once so that the solution can be stamped into
/// it.
class Stencil {
 public:
  Stencil(Verdict verdict, const Batch& like) {
    sudoku::Grid ones;
    std::fill(ones.cells.begin(), ones.cells.end(), 1);
    Batch sample(like.rendering());
    sample.add(SolveRecord{{.outcome = {.verdict = verdict, .solution = ones}}});
    text_ = sample.rendered();
    solutionAt_ = text_.find(toLine(ones));
  }

  [[nodiscard]] std::size_t size() const { return text_.size(); }

  void stamp(const sudoku::Grid9& solution, std::string& out) const {
    out += text_;
    const sudoku::Digit* __restrict digits = solution.data();
    char* __restrict symbols = &out[out.size() - text_.size() + solutionAt_];
    for (std::size_t cell = 0; cell < solution.size(); ++cell)
      symbols[cell] = static_cast<char>('0' + digits[cell]);
  }

 private:
  std::string text_;
  std::size_t solutionAt_;
};

/// A pipe's line has no room for the reason, so it is a note, unless a whole batch would be drowned in them.
bool wantsReasonNoted(const Batch& batch) {
  constexpr std::size_t kMostNotes = 20;
  return batch.view() == View::Plain && batch.messages().size() < kMostNotes;
}

/// For a pipe or JSON.
void addAnswers(const sudoku::Run& run, const Turn& turn, const RunSolver& solved, bool mustBeUnique,
                Batch& batch) {
  const std::vector<sudoku::Grid9>& puzzles = run.grids;
  const bool isJson = batch.view() == View::Json;
  const Stencil unique(Verdict::Unique, batch);
  const Stencil multiple(Verdict::Multiple, batch);
  std::string& out = batch.text();
  out.reserve(puzzles.size() * multiple.size());
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    const Verdict verdict = solved.verdicts[index];
    if (verdict == Verdict::Unique) {
      unique.stamp(solved.solutions[index], out);
    } else if (verdict == Verdict::Multiple && !isJson) {
      batch.raise(statusOf(verdict, mustBeUnique));
      multiple.stamp(solved.solutions[index], out);
    } else {
      SolveRecord record{{.outcome = {.verdict = verdict}, .mustBeUnique = mustBeUnique}};
      if (verdict == Verdict::Multiple) {
        record.outcome.solution.emplace(solved.solutions[index]);
        record.outcome.other.emplace(solved.others[index]);
      }
      const bool noted = verdict == Verdict::None && wantsReasonNoted(batch);
      if (noted || (verdict == Verdict::None && isJson))
        record.outcome.reason = whyUnsolvable(sudoku::Grid(puzzles[index]));
      batch.add(record);
      if (noted)
        batch.note(describe(PlacedError(InputError(record.outcome.reason, run.lines[index]), turn.place)));
    }
  }
}

/// The options of the call.
struct Solving {
  sudoku::SolveOptions options;
  bool mustBeUnique = false;
  sudoku::Symbols symbols = sudoku::Symbols::Usual;

  [[nodiscard]] SolvedPuzzle operator()(const sudoku::Puzzle& puzzle, const Context& context) const {
    sudoku::Outcome outcome = solve(puzzle, options, context);
    addOtherReading(outcome, puzzle, symbols, context);
    return {&puzzle, std::move(outcome), mustBeUnique, symbols};
  }
};

/// A format for variants gets the rules too. The others get the digits, unless they would draw wrong boxes.
std::string solutionText(sudoku::Entry entry, const sudoku::Grid& solution, sudoku::Format to,
                         sudoku::Symbols symbols) {
  using enum sudoku::Format;
  if (to == Line || to == Csv || to == Sdm) return toLine(solution, symbols) + '\n';
  entry.board = {solution, solution};
  if (to != FPuzzles && to != SudokuPad && to != Iss) entry.rules.constraints.clear();
  if (to == Sdk) entry.rules.regions.clear();
  return writeEntry(entry, to, symbols);
}

/// A file of solutions has no room for verdicts, so any but `unique` is told in a note.
void writeSolutions(Call& call, const Solving& solving) {
  const auto to = call.options.choice<sudoku::Format>("to");
  writeFileOf(call, to, true, [&](const sudoku::Entry& entry, const Turn& turn, Batch& batch) {
    const sudoku::Puzzle puzzle = entry.puzzle();
    const SolvedPuzzle record = solving(puzzle, turn.context);
    const sudoku::Outcome& outcome = record.outcome;
    batch.raise(record.status());
    if (outcome.verdict != Verdict::Unique) {
      turn.note(batch, format("{}: {}", nameOf(outcome.verdict),
                              outcome.other ? "one of its solutions is written." : record.meaning()));
    }
    return outcome.solution ? solutionText(entry, *outcome.solution, to, solving.symbols) : "";
  });
}

void runSolve(Call& call) {
  const Solving solving{{call.options.choice<sudoku::Strategy>("strategy")},
                        call.options.has("unique"),
                        symbolsOf(call.options)};
  const View view = call.sink.view();
  if (call.options.has("to") && view != View::Json) return writeSolutions(call, solving);

  const AnswerEntry solveAlone = [&](const sudoku::Entry& entry, const Turn& turn, Batch& batch) {
    const sudoku::Puzzle puzzle = entry.puzzle();
    const EffortMeter meter(call);
    SolveRecord record = remarked(solving(puzzle, turn.context), entry);
    record.effort = meter.read(record.outcome.nodes);
    batch.add(record);
    if (record.outcome.verdict == Verdict::None && wantsReasonNoted(batch)) batch.note(record.outcome.reason);
  };
  const bool isFast = solving.options.strategy == sudoku::Strategy::Fast;
  const bool solvesTogether =
      isFast && !call.options.has("stats") && !call.options.has("symbols") && view != View::Terminal;
  std::vector<RunSolver> solvers(call.context.threads());
  const Reading reading{
      .takesRules = true, .ignoresMarks = true, .longestRun = isFast ? RunSolver::kLongestRun : 1};
  answerRuns(call, reading, [&](const sudoku::Run& run, const Turn& turn, Batch& batch) {
    if (!solvesTogether || run.other) return answerEachOf(run, turn, batch, solveAlone);
    RunSolver& solver = solvers[turn.worker];
    solver.solve(run.grids, call.context);
    addAnswers(run, turn, solver, solving.mustBeUnique, batch);
  });
}

}  // namespace

Operation solveOperation() {
  return {.name = "solve",
          .summary = "Solve puzzles, and prove whether each solution is the only one",
          .inputs = puzzleInputs(),
          .options = withReadOptions({
              Option::choice("strategy",
                             "the tuned solver, or plain backtracking on the cell with the fewest "
                             "choices or on the first open one",
                             strategyNames())
                  .byDefault("fast"),
              Option::flag("unique", "exit with 1 if a puzzle has several solutions"),
              statsOption(),
              toSudokuOption(),
          }),
          .example = {.inputs = {"examples/sudoku/first.txt"}},
          .run = runSolve,
          .records = recordsOf<SolveRecord>()};
}

}  // namespace unriddle::api::sudoku_ops
