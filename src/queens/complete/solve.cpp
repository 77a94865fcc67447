// A sequential portfolio. No one method completes every board, so they take turns, with four times the effort
// each round: local search, then backtracking if few queens are missing, then clause learning. Effort is
// counted in steps and not in seconds, so a seed gives the same answer everywhere.
//
// When many queens are missing, only the lines on which the local search got stuck are reasoned about
// exactly. Either they cannot be served, which is a proof, or the queens that serve them stay put in the next
// round.

#include "unriddle/queens/solve.h"

#include <limits>

#include "queens/complete/backtrack.h"
#include "queens/complete/demands.h"
#include "queens/complete/local_search.h"
#include "unriddle/queens/check.h"

namespace unriddle::queens {
namespace {

// The first round's effort for each method.
constexpr std::uint64_t kFirstTrades = 20'000;
constexpr std::uint64_t kFirstNodes = 400'000;
constexpr std::uint64_t kFirstConflicts = 150;
constexpr std::uint64_t kFirstCellsALine = 200;

/// With more queens missing than this, the demands are gathered from where the local search sticks.
constexpr std::size_t kMostDemandedAtOnce = 1'000;
/// These bound the memory of the exact methods.
constexpr std::size_t kMostDemands = 4'000;
constexpr std::size_t kMostDemandedCells = 2'000'000;

class Completer {
 public:
  Completer(const Board& board, const SolveOptions& options, const Context& context)
      : board_(board), random_(options.seed), context_(context) {}

  Outcome run() {
    constexpr std::uint64_t kMostEffort = std::uint64_t{1} << 32;
    for (std::uint64_t effort = 1; outcome_.verdict == Verdict::Timeout && !context_.stopped();
         effort = std::min(4 * effort, kMostEffort)) {
      const std::vector<Cell> stuck = searchLocally(effort);
      if (!stuck.empty() && !context_.stopped()) reason(stuck, effort);
    }
    return std::move(outcome_);
  }

 private:
  /// Returns the queens that found no safe cell.
  std::vector<Cell> searchLocally(std::uint64_t effort) {
    Position position(board_, pinned_, context_);
    if (!position.isWhole()) return {};
    const std::uint64_t trades = effort * (kFirstTrades + 4 * position.emptyRows.size());
    Placement placement = localSearch(std::move(position), trades, random_, context_);
    outcome_.nodes += placement.moves;
    if (placement.unsettled.empty() && !placement.rows.empty()) succeed(std::move(placement.rows), pinned_);
    return placement.unsettled;
  }

  void reason(const std::vector<Cell>& stuck, std::uint64_t effort) {
    const Position position(board_);
    const std::size_t missing = position.emptyRows.size();
    if (addDemands(position, stuck, effort)) {
      if (auto shortage = findShortage(demands_, board_.size, context_)) return fail(std::move(*shortage));
    }
    Attempt attempt;
    if (missing <= kMostBacktracked) attempt = backtrackFailFirst(position, effort * kFirstNodes, context_);
    outcome_.nodes += attempt.nodes;
    if (attempt.verdict == Verdict::Timeout) {
      const auto conflicts =
          std::min<std::uint64_t>(effort * kFirstConflicts, std::numeric_limits<int>::max());
      attempt = serveByClauses(demands_, board_.size, static_cast<int>(conflicts), context_);
    }
    if (attempt.verdict == Verdict::None) return fail("every way to place the queens was ruled out");
    if (attempt.queens.size() == missing) return succeed(Solution(board_.size), attempt.queens);
    pinned_ = std::move(attempt.queens);
  }

  /// Whether any is new.
  bool addDemands(const Position& position, const std::vector<Cell>& stuck, std::uint64_t effort) {
    const std::size_t before = demands_.size();
    const std::size_t mostCells = std::min<std::uint64_t>(effort * kFirstCellsALine, kMostDemandedCells);
    if (position.emptyRows.size() <= kMostDemandedAtOnce) {
      for (const int column : position.emptyColumns) demand(position, {Direction::Column, column}, mostCells);
      for (const int row : position.emptyRows) demand(position, {Direction::Row, row}, mostCells);
    } else {
      for (const Cell cell : stuck) {
        demand(position, {Direction::Column, cell.column}, mostCells);
        demand(position, {Direction::Row, cell.row}, mostCells);
      }
    }
    return demands_.size() > before;
  }

  /// A line with more open cells than `mostCells` is hardly the trouble, and waits for a later round.
  void demand(const Position& position, Line line, std::size_t mostCells) {
    const auto isKnown = [&](const Demand& known) { return known.line == line; };
    if (demands_.size() == kMostDemands || std::any_of(demands_.begin(), demands_.end(), isKnown)) return;
    if (context_.stopped()) return;
    mostCells = std::min(mostCells, kMostDemandedCells - demandedCells_);
    std::vector<Cell> cells = position.openCells(line, mostCells + 1);
    if (cells.size() > mostCells) return;
    demandedCells_ += cells.size();
    demands_.push_back({line, std::move(cells)});
  }

  void succeed(Solution solution, const std::vector<Cell>& more) {
    for (const std::vector<Cell>* queens : {&board_.queens, &more}) {
      for (const Cell queen : *queens) solution[queen.column] = queen.row;
    }
    outcome_.verdict = Verdict::Found;
    outcome_.solution = std::move(solution);
  }

  void fail(std::string why) {
    outcome_.verdict = Verdict::None;
    outcome_.reason = std::move(why);
  }

  const Board& board_;
  Random random_;
  const Context& context_;
  std::vector<Demand> demands_;
  std::size_t demandedCells_ = 0;
  std::vector<Cell> pinned_;
  Outcome outcome_;
};

}  // namespace

Outcome solve(const Board& board, const SolveOptions& options, const Context& context) {
  const Checked given = check(board);
  if (!given.conflicts.empty())
    return {.verdict = Verdict::None, .reason = describe(given.conflicts.front())};
  return Completer(board, options, context).run();
}

}  // namespace unriddle::queens
