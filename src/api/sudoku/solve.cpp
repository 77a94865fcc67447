// `sudoku solve`. Runs of 9x9 puzzles go to the vector solver together, and their solutions are stamped into
// ready lines, since an easy puzzle takes less time to solve than a record takes to build.

#include <algorithm>

#include "api/common/common_options.h"
#include "api/sudoku/drawing.h"
#include "api/sudoku/solving.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::sudoku_ops {
namespace {

struct SolvedPuzzle {
  /// Only the terminal view needs it.
  const sudoku::Grid* givens = nullptr;
  sudoku::Outcome outcome;
  bool mustBeUnique = false;
  std::optional<Effort> effort;

  [[nodiscard]] Status status() const { return statusOf(outcome.verdict, mustBeUnique); }

  [[nodiscard]] bool differsAt(int cell) const {
    return outcome.solution->cells[cell] != outcome.other->cells[cell];
  }

  [[nodiscard]] std::vector<std::string> differences() const {
    std::vector<std::string> cells;
    for (int cell = 0; outcome.other && cell < std::ssize(outcome.other->cells); ++cell) {
      if (differsAt(cell)) cells.push_back(cellName(outcome.other->shape, cell));
    }
    return cells;
  }

  void fields(JsonWriter& json) const {
    json.field("verdict", outcome.verdict);
    json.fieldOrNull("solution", outcome.solution.has_value(),
                     outcome.solution ? toLine(*outcome.solution) : "");
    json.fieldOrNull("other", outcome.other.has_value(), outcome.other ? toLine(*outcome.other) : "");
    json.fieldOrNull("differs", outcome.other.has_value(), differences());
    json.fieldOrNull("reason", outcome.verdict == Verdict::None, outcome.reason);
  }

  void plain(std::string& out) const {
    formatTo(out, "{}\t{}{}\n", outcome.solution ? toLine(*outcome.solution) : "-", nameOf(outcome.verdict),
             effort ? effort->plain() : "");
  }

  void terminal(std::string& out, const Style& style) const {
    if (outcome.other) {
      const auto highlight = [this](int cell) { return differsAt(cell) ? Ink::Yellow : Ink::Plain; };
      out += drawPair(drawGrid(*givens, *outcome.solution, style, highlight),
                      drawGrid(*givens, *outcome.other, style, highlight), givens->shape, style);
    } else {
      out += drawGrid(*givens, outcome.solution.value_or(*givens), style);
    }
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
    const std::vector<std::string> cells = differences();
    return format("these two solutions differ in {}.",
                  cells.size() <= kMostListed ? listed(cells) : counted(cells.size(), "cell"));
  }
};

/// A record whose text depends only on its solution, rendered once so that the solution can be stamped into
/// it.
class Stencil {
 public:
  Stencil(Verdict verdict, const Batch& like) {
    sudoku::Grid ones;
    std::fill(ones.cells.begin(), ones.cells.end(), 1);
    Batch sample(like.rendering());
    sample.add(SolvedPuzzle{.outcome = {.verdict = verdict, .solution = ones}});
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
void addAnswers(const Share& share, const RunSolver& solved, bool mustBeUnique, Batch& batch) {
  const std::vector<sudoku::Grid9>& puzzles = share.run.grids;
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
      SolvedPuzzle record{.outcome = {.verdict = verdict}, .mustBeUnique = mustBeUnique};
      if (verdict == Verdict::Multiple) {
        record.outcome.solution.emplace(solved.solutions[index]);
        record.outcome.other.emplace(solved.others[index]);
      }
      const bool noted = verdict == Verdict::None && wantsReasonNoted(batch);
      if (noted || (verdict == Verdict::None && isJson))
        record.outcome.reason = whyUnsolvable(sudoku::Grid(puzzles[index]));
      batch.add(record);
      if (noted)
        batch.note(
            describe(PlacedError(InputError(record.outcome.reason, share.run.lines[index]), share.place)));
    }
  }
}

/// A file of solutions has no room for verdicts, so any but `unique` is told in a note.
void writeSolutions(Call& call, const sudoku::SolveOptions& options, bool mustBeUnique) {
  writeBoards(call, [&](const sudoku::Entry& entry, const Share& share, Batch& batch) {
    const SolvedPuzzle record{.outcome = solve(entry.board->givens, options, call.context.forPuzzle()),
                              .mustBeUnique = mustBeUnique};
    const sudoku::Outcome& outcome = record.outcome;
    batch.raise(record.status());
    if (outcome.verdict != Verdict::Unique) {
      const std::string told = outcome.other ? "one of its solutions is written." : record.meaning();
      const InputError remark(format("{}: {}", nameOf(outcome.verdict), told), entry.line);
      batch.note(describe(PlacedError(remark, share.place)));
    }
    return outcome.solution ? std::optional(sudoku::Board{*outcome.solution, *outcome.solution})
                            : std::nullopt;
  });
}

void runSolve(Call& call) {
  const sudoku::SolveOptions options{.strategy = call.options.choice<sudoku::Strategy>("strategy")};
  const bool mustBeUnique = call.options.has("unique");
  const bool showsEffort = call.options.has("stats");
  const View view = call.sink.view();
  if (call.options.has("to") && view != View::Json) return writeSolutions(call, options, mustBeUnique);

  const AnswerPuzzle solveAlone = [&](const sudoku::Board& board, Batch& batch, const Context& context) {
    const Stopwatch watch;
    SolvedPuzzle record{&board.givens, solve(board.givens, options, context), mustBeUnique};
    if (showsEffort) record.effort = {record.outcome.nodes, watch.seconds()};
    batch.add(record);
    if (record.outcome.verdict == Verdict::None && wantsReasonNoted(batch)) batch.note(record.outcome.reason);
  };
  const bool isFast = options.strategy == sudoku::Strategy::Fast;
  const bool solvesTogether = isFast && !showsEffort && view != View::Terminal;
  std::vector<RunSolver> solvers(call.context.threads());
  answerShares(call, {.longestRun = isFast ? RunSolver::kLongestRun : 1},
               [&](const Share& share, Batch& batch) {
                 if (!solvesTogether || share.run.other) return answerEachOf(share, call, batch, solveAlone);
                 RunSolver& solver = solvers[share.worker];
                 solver.solve(share.run.grids, call.context);
                 addAnswers(share, solver, mustBeUnique, batch);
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
          .run = runSolve};
}

}  // namespace unriddle::api::sudoku_ops
