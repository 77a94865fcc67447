// Solving goes from the cheapest reasoning to the dearest: totals, lines, probing, and last the portfolio.

#include "unriddle/nonogram/solve.h"

#include <utility>

#include "core/format.h"
#include "nonogram/belief/guess.h"
#include "nonogram/plain.h"
#include "nonogram/search/dive.h"
#include "nonogram/search/portfolio.h"
#include "nonogram/search/probe.h"

namespace unriddle::nonogram {
namespace {

/// Fills in an outcome as it goes, so that a timeout leaves what was reached.
class Solver {
 public:
  Solver(const Puzzle& puzzle, Method method, const Context& context)
      : puzzle_(&puzzle), method_(method), meter_(context) {}

  Outcome solve(Board board) && {
    if (auto flaw = evidentFlaw(*puzzle_)) {
      refute(std::move(*flaw));
    } else if (!fitToPuzzle(board, *puzzle_)) {
      refute("a cell of the board may take none of the puzzle's colours");
    } else if (method_ == Method::Plain) {
      finishes([&] { solvePlainly(std::move(board)); });
    } else {
      finishes([&] { reasonByLines(std::move(board)); });
    }
    return std::move(outcome_);
  }

 private:
  void solvePlainly(Board board) {
    PlainResult result = plainSolutions(*puzzle_, std::move(board), 2, meter_);
    outcome_.logic = result.nodes == 0 ? Logic::Line : Logic::Search;
    outcome_.nodes = result.nodes;
    conclude(std::move(result.solutions), true);
  }

  void reasonByLines(Board board) {
    const auto propagator = Propagator::make(*puzzle_, std::move(board), meter_);
    if (!propagator->settle()) {
      const int line = propagator->failedLine();
      const bool isRow = line < puzzle_->height();
      refute(format("the clue of {} {} cannot be placed around the cells that the other lines decide",
                    isRow ? "row" : "column", 1 + (isRow ? line : line - puzzle_->height())));
    } else if (auto picture = pictureOf(propagator->board())) {
      conclude({std::move(*picture)}, true);
    } else {
      reasonFurther(*propagator);
    }
  }

  void reasonFurther(Propagator& propagator) {
    outcome_.logic = Logic::Probe;
    Findings findings(propagator.board());
    Standing standing = Standing::Timeout;
    finishes([&] { standing = probe(propagator, findings); });
    if (standing == Standing::Solved) findings.addSolution(*pictureOf(propagator.board()));
    if (standing == Standing::Solved || standing == Standing::Contradiction) findings.addProof();
    if (standing == Standing::Stuck) {
      outcome_.logic = Logic::Search;
      outcome_.nodes = runPortfolio(*puzzle_, propagator.board(), method_, findings, meter_.context());
    }
    conclude(findings.solutions(), findings.done());
  }

  /// Probing is wasted on a puzzle with two solutions, and those are often quick to guess, so the two take
  /// turns. Guessing gives way while probing strikes candidates. Answers Timeout if guessing ends it.
  Standing probe(Propagator& propagator, Findings& findings) {
    const bool mayGuess = method_ != Method::Clauses;
    if (auto picture = mayGuess ? dive(propagator) : std::nullopt) findings.addSolution(*picture);
    if (findings.done()) return Standing::Timeout;

    Prober prober(propagator, meter_);
    std::optional<Guesser> guesser;
    if (mayGuess && Beliefs::canHold(*puzzle_)) {
      guesser.emplace(*puzzle_, propagator.board(), findings, meter_, Random(0), 0);
    }
    constexpr Effort kLongestTurn = 4 * kMillisecond;
    bool isProbingPaying = false;
    for (Effort turn = kMillisecond;; turn = std::min(2 * turn, kLongestTurn)) {
      if (guesser) guesser->advance(isProbingPaying || findings.hasSolution() ? turn / 8 : turn);
      if (findings.done()) return Standing::Timeout;
      const auto mark = propagator.mark();
      const Standing standing = prober.run(meter_.spent() + turn / 2);
      if (standing != Standing::Timeout) return standing;
      isProbingPaying = propagator.mark() > mark;
    }
  }

  void conclude(std::vector<Picture> solutions, bool isProved) {
    if (!solutions.empty()) outcome_.solution = std::move(solutions[0]);
    if (solutions.size() > 1) {
      outcome_.other = std::move(solutions[1]);
      outcome_.verdict = Verdict::Multiple;
      outcome_.logic = Logic::Search;
    } else if (isProved && outcome_.solution) {
      outcome_.verdict = Verdict::Unique;
    } else if (isProved) {
      refute("the clues contradict one another: every way to fill the cells breaks one");
    }
  }

  void refute(std::string reason) {
    outcome_.verdict = Verdict::None;
    outcome_.reason = std::move(reason);
  }

  const Puzzle* puzzle_;
  Method method_;
  Meter meter_;
  Outcome outcome_;
};

}  // namespace

Outcome solve(const Puzzle& puzzle, const SolveOptions& options, const Context& context) {
  requireWellFormed(puzzle);
  return Solver(puzzle, options.method, context).solve(options.start ? *options.start : openBoard(puzzle));
}

}  // namespace unriddle::nonogram
