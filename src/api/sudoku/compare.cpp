// `sudoku compare`: every strategy solves and proves every puzzle, and one record gives the totals.

#include <algorithm>
#include <mutex>

#include "api/common/common_options.h"
#include "api/sudoku/operations.h"
#include "api/sudoku/solving.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::sudoku_ops {
namespace {

struct StrategyTotal {
  std::string name;
  Effort effort;
  std::uint64_t mostNodes = 0;
  /// Their nodes and seconds are in the totals, which are then only lower bounds.
  std::uint64_t timeouts = 0;

  void add(const StrategyTotal& more) {
    effort = {effort.nodes + more.effort.nodes, effort.seconds + more.effort.seconds};
    mostNodes = std::max(mostNodes, more.mostNodes);
    timeouts += more.timeouts;
  }
  void addPuzzle(Verdict verdict, std::uint64_t nodes) {
    add({.effort = {.nodes = nodes}, .mostNodes = nodes, .timeouts = verdict == Verdict::Timeout ? 1U : 0U});
  }

  static void declare(Fields<StrategyTotal>& fields) {
    fields.add("name", &StrategyTotal::name);
    fields.add("nodes", [](const StrategyTotal& total) { return total.effort.nodes; });
    fields.add("seconds", [](const StrategyTotal& total) { return total.effort.seconds; });
    fields.add("most_nodes", &StrategyTotal::mostNodes);
    fields.add("timeouts", &StrategyTotal::timeouts);
  }
};

struct Comparison {
  std::uint64_t puzzles = 0;
  std::vector<StrategyTotal> strategies;

  [[nodiscard]] Status status() const {
    const auto timedOut = [](const StrategyTotal& total) { return total.timeouts > 0; };
    return std::any_of(strategies.begin(), strategies.end(), timedOut) ? Status::Timeout : Status::Ok;
  }

  static void declare(Fields<Comparison>& fields) {
    fields.add("puzzles", &Comparison::puzzles);
    fields.add("strategies", &Comparison::strategies);
    fields.addIfAny("verdict", [](const Comparison& comparison) {
      return valueIf(comparison.status() == Status::Timeout, Verdict::Timeout);
    });
  }

  void plain(std::string& out) const {
    for (const StrategyTotal& total : strategies) {
      formatTo(out, "{}{}{}\n", total.name, total.effort.plain(), total.timeouts > 0 ? "\ttimeout" : "");
    }
  }

  void terminal(std::string& out, const Style& style) const {
    constexpr std::string_view kRow = "{:<8} {:>16} {:>13} {:>14} {:>11}";
    const auto each = [this](auto total) {
      return static_cast<double>(total) / static_cast<double>(puzzles);
    };
    formatTo(out, "{}, each solved and proved:\n", counted(puzzles, "puzzle"));
    out += style.paint(
        format(kRow, "strategy", "guesses a puzzle", "most guesses", "time a puzzle", "in all"), Ink::Bold);
    for (const StrategyTotal& total : strategies) {
      out += '\n';
      formatTo(out, kRow, total.name, format("{:.1f}", each(total.effort.nodes)), withCommas(total.mostNodes),
               describeSeconds(each(total.effort.seconds)), describeSeconds(total.effort.seconds));
      if (total.timeouts > 0) out += style.paint("  " + counted(total.timeouts, "timeout"), Ink::Yellow);
    }
    out += '\n';
  }
};

StrategyTotal measure(sudoku::Strategy strategy, const sudoku::Run& run, RunSolver& solver,
                      const Context& context) {
  StrategyTotal total;
  const Stopwatch watch;
  if (strategy == sudoku::Strategy::Fast && !run.other) {
    solver.solve(run.grids, context);
    for (std::size_t index = 0; index < run.size(); ++index) {
      total.addPuzzle(solver.verdicts[index], solver.nodes[index]);
    }
  } else {
    for (std::size_t index = 0; index < run.size(); ++index) {
      const sudoku::Outcome outcome = solve(run.entry(index).puzzle(), {strategy}, context.forPuzzle());
      total.addPuzzle(outcome.verdict, outcome.nodes);
    }
  }
  total.effort.seconds = watch.seconds();
  return total;
}

void runCompare(Call& call) {
  constexpr std::size_t kComparedTogether = 32;
  Remarked<Comparison> comparison;
  for (const std::string& name : strategyNames()) comparison.strategies.push_back({name});
  std::mutex mutex;
  std::vector<RunSolver> solvers(call.context.threads());
  const Reading reading{.takesRules = true, .ignoresMarks = true, .longestRun = kComparedTogether};
  answerRuns(call, reading, [&](const sudoku::Run& run, const Turn& turn, Batch&) {
    for (std::size_t strategy = 0; strategy < comparison.strategies.size(); ++strategy) {
      const StrategyTotal total = measure(static_cast<sudoku::Strategy>(strategy), run, solvers[turn.worker],
                                          call.context.withThreads(1));
      const std::scoped_lock lock(mutex);
      comparison.strategies[strategy].add(total);
    }
    const std::scoped_lock lock(mutex);
    comparison.puzzles += run.size();
    std::vector<std::string>& remarks = comparison.remarks;
    if (run.other) remarks.insert(remarks.end(), run.other->remarks.begin(), run.other->remarks.end());
  });
  if (comparison.puzzles > 0 && !call.context.cancelled()) call.sink.add(comparison);
}

}  // namespace

Operation compareOperation() {
  return {.name = "compare",
          .summary = "Measure the guesses and time that each strategy needs for these puzzles",
          .inputs = puzzleInputs(),
          .options = withReadOptions({}),
          .example = {.inputs = {"examples/sudoku/first.txt"}},
          .run = runCompare,
          .answers = Operation::Answers::OneForAll,
          .records = recordsOf<Remarked<Comparison>>()};
}

}  // namespace unriddle::api::sudoku_ops
