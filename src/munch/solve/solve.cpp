// Generate and test, with symmetry breaking. A muncher has no choices once it is dropped, so solving is
// trying plans, and the art is in trying few. Counts of dead ends and colours rule out whole graphs and many
// starts, and on a symmetric graph one loop stands for all its images.
#include "unriddle/munch/solve.h"

#include <algorithm>
#include <bit>

#include "core/format.h"
#include "munch/pacer.h"
#include "munch/pieces.h"
#include "munch/solve/interleavings.h"
#include "munch/solve/single_muncher.h"
#include "munch/symmetry.h"
#include "unriddle/core/error.h"

namespace unriddle::munch {
namespace {

void addWinner(Outcome& outcome, std::span<const Plan> plan, const SolveOptions& options) {
  outcome.verdict = Verdict::Found;
  ++outcome.count;
  if (options.limit == 0 || outcome.plans.size() < options.limit)
    outcome.plans.emplace_back(plan.begin(), plan.end());
}

/// The nodes on which a path through everything can begin. Those with few edges win most often and come
/// first.
std::vector<Node> possibleStarts(const Graph& graph, const Piece& piece) {
  std::vector<Node> starts;
  for (int edges = 0; edges <= (piece.deadEnds == 2 ? 1 : 4); ++edges) {
    for (Node node = 0; node < graph.size(); ++node) {
      const bool rightColour = piece.darkLead == 0 || (piece.darkLead > 0) == isDark(graph, node);
      if (rightColour && std::popcount(waysOf(graph.links()[node])) == edges) starts.push_back(node);
    }
  }
  return starts;
}

/// One loop from each set of images. No symmetry but the identity keeps a loop, so the sets are of one size.
std::vector<Loop> loopsUpTo(const std::vector<SelfImage>& images) {
  std::vector<Loop> loops;
  for (const Loop loop : kLoops) {
    const auto comesEarlier = [&](const SelfImage& image) { return image.symmetry(loop) < loop; };
    if (std::none_of(images.begin(), images.end(), comesEarlier)) loops.push_back(loop);
  }
  return loops;
}

Outcome solveForOne(const Graph& graph, const Piece& piece, const SolveOptions& options,
                    const Context& context) {
  WorkPacer pacer(context);
  const std::vector<SelfImage> images = selfImagesOf(graph, pacer);
  if (pacer.stopped()) return {.verdict = Verdict::Timeout};
  const std::vector<Loop> loops = loopsUpTo(images);
  SingleMuncherTrial trial(graph.links());
  if (pacer.stoppedAfter(graph.size())) return {.verdict = Verdict::Timeout};
  Outcome outcome;
  for (const Node start : possibleStarts(graph, piece)) {
    for (const Loop loop : loops) {
      if (pacer.stoppedAfter(trial.eaten())) {
        outcome.verdict = Verdict::Timeout;
        return outcome;
      }
      ++outcome.trials;
      if (!trial.wins({start, loop})) continue;
      for (const SelfImage& image : images) {
        addWinner(outcome, std::array{Plan{image(graph, start), image.symmetry(loop)}}, options);
        if (!options.all) return outcome;
      }
    }
  }
  return outcome;
}

/// The plans that make the same moves as this one, because their first tries find no edge.
std::vector<Plan> twinsOf(const Graph& graph, Plan plan) {
  std::vector<Plan> twins;
  for (const Loop loop : kLoops) {
    if (loop.facing(waysOf(graph.links()[plan.start])) == plan.loop) twins.push_back({plan.start, loop});
  }
  return twins;
}

Outcome solveForTwo(const Graph& graph, const SolveOptions& options, const Context& context) {
  InterleavingSearch search(graph.links(), context);
  Outcome outcome;
  search.forEachWinner([&](const Pair& pair) {
    if (!options.all) {
      addWinner(outcome, pair, options);
      return false;
    }
    if (pair[0].start > pair[1].start) return true;
    const std::vector<Plan> seconds = twinsOf(graph, pair[1]);
    for (const Plan first : twinsOf(graph, pair[0])) {
      for (const Plan second : seconds) addWinner(outcome, Pair{first, second}, options);
    }
    return true;
  });
  if (search.timedOut()) outcome.verdict = Verdict::Timeout;
  outcome.trials = search.trials();
  return outcome;
}

}  // namespace

Outcome solve(const Graph& graph, const SolveOptions& options, const Context& context) {
  if (options.munchers != 1 && options.munchers != 2) {
    throw InputError(format("a plan is for 1 or 2 munchers, not {}", options.munchers));
  }
  if (graph.size() < options.munchers) return {.reason = "each muncher needs a node of its own to start on"};
  const std::vector<Piece> pieces = piecesOf(graph);
  if (const auto reason = obstacle(pieces, options.munchers)) return {.reason = *reason};

  if (WorkPacer(context).stoppedAfter(graph.size())) return {.verdict = Verdict::Timeout};
  Outcome outcome = options.munchers == 1 ? solveForOne(graph, pieces.front(), options, context)
                                          : solveForTwo(graph, options, context);
  std::sort(outcome.plans.begin(), outcome.plans.end());
  if (outcome.verdict == Verdict::None) {
    outcome.reason = options.munchers == 1
                         ? "every start leaves something uneaten, with every loop"
                         : "every pair of plans leaves something uneaten in some interleaving";
  }
  return outcome;
}

}  // namespace unriddle::munch
