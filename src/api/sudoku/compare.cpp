// `sudoku compare`: every strategy solves and proves every puzzle, and one record gives the totals.

#include <algorithm>
#include <mutex>

#include "api/common/common_options.h"
#include "api/sudoku/solving.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::sudoku_ops {
namespace {

struct StrategyTotal {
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
    add({{.nodes = nodes}, nodes, verdict == Verdict::Timeout ? 1U : 0U});
  }
};

struct Comparison {
  std::uint64_t puzzles = 0;
  std::vector<std::pair<std::string, StrategyTotal>> strategies;

  [[nodiscard]] Status status() const {
    const auto timedOut = [](const auto& strategy) { return strategy.second.timeouts > 0; };
    return std::any_of(strategies.begin(), strategies.end(), timedOut) ? Status::Timeout : Status::Ok;
  }

  void fields(JsonWriter& json) const {
    json.field("puzzles", puzzles);
    json.field("strategies", strategies, [&](const auto& strategy) {
      const auto& [name, total] = strategy;
      json.field("name", name);
      writeStats(json, total.effort.nodes, total.effort.seconds);
      json.field("most_nodes", total.mostNodes);
      json.field("timeouts", total.timeouts);
    });
    if (status() == Status::Timeout) json.field("verdict", Verdict::Timeout);
  }

  void plain(std::string& out) const {
    for (const auto& [name, total] : strategies) {
      formatTo(out, "{}{}{}\n", name, total.effort.plain(), total.timeouts > 0 ? "\ttimeout" : "");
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
    for (const auto& [name, total] : strategies) {
      out += '\n';
      formatTo(out, kRow, name, format("{:.1f}", each(total.effort.nodes)), withCommas(total.mostNodes),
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
      const sudoku::Outcome outcome = solve(run.entry(index).board->givens, {strategy}, context.forPuzzle());
      total.addPuzzle(outcome.verdict, outcome.nodes);
    }
  }
  total.effort.seconds = watch.seconds();
  return total;
}

void runCompare(Call& call) {
  constexpr std::size_t kComparedTogether = 32;
  Comparison comparison;
  for (const std::string& name : strategyNames()) comparison.strategies.emplace_back(name, StrategyTotal{});
  std::mutex mutex;
  std::vector<RunSolver> solvers(call.context.threads());
  comparison.puzzles = answerShares(call, {.longestRun = kComparedTogether}, [&](const Share& share, Batch&) {
    for (std::size_t strategy = 0; strategy < comparison.strategies.size(); ++strategy) {
      const StrategyTotal total =
          measure(static_cast<sudoku::Strategy>(strategy), share.run, solvers[share.worker], call.context);
      const std::scoped_lock lock(mutex);
      comparison.strategies[strategy].second.add(total);
    }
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
          .answers = Operation::Answers::OneForAll};
}

}  // namespace unriddle::api::sudoku_ops
