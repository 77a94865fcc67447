// No muncher leaves its piece of the graph, so each piece is a contest of its own, with its own lower bound.
// Every piece gets a greedy plan, and those that are still above their bounds are annealed in rounds.
#include <algorithm>

#include "core/parallel.h"
#include "munch/contest/anneal.h"
#include "munch/contest/greedy.h"
#include "munch/contest/path_cover.h"
#include "munch/pacer.h"
#include "unriddle/munch/contest.h"

namespace unriddle::munch {
namespace {

/// A piece with its nodes numbered from 0, and its best plan in those numbers.
struct Part {
  std::vector<Node> nodes;
  std::span<const Links> links;
  std::vector<Drop> drops;
  int least = 0;

  [[nodiscard]] bool settled() const { return std::ssize(drops) <= least; }
};

/// The links of one piece after another, each in its own numbers.
std::vector<Links> linksByPiece(const Graph& graph, const std::vector<Piece>& pieces) {
  std::vector<Node> numbers(graph.size());
  std::vector<Links> links;
  links.reserve(graph.size());
  for (const Piece& piece : pieces) {
    for (Node number = 0; number < std::ssize(piece.nodes); ++number) numbers[piece.nodes[number]] = number;
    for (const Node node : piece.nodes) {
      for (Node& other : links.emplace_back(graph.links()[node]))
        other = other == kNoNode ? other : numbers[other];
    }
  }
  return links;
}

/// Plans come before bounds, as they matter more when time is short.
std::vector<Part> partsOf(const Graph& graph, std::vector<Piece> pieces, std::span<const Links> links,
                          const Context& context) {
  std::vector<Part> parts;
  WorkPacer pacer(context);
  for (const Piece& piece : pieces) {
    const std::span<const Links> own = links.first(piece.nodes.size());
    links = links.subspan(own.size());
    parts.push_back({.links = own, .drops = greedyDrops(own, pacer)});
  }
  const std::vector<int> bounds = pathCoverBounds(graph, pieces, context);
  for (std::size_t index = 0; index < parts.size(); ++index) {
    parts[index].nodes = std::move(pieces[index].nodes);
    parts[index].least = bounds[index];
  }
  return parts;
}

struct Attempt {
  Part* part;
  Annealer annealer;
  std::uint64_t trials = 0;
};

/// An attempt on each unsettled part. Spare threads make further attempts on the parts that are not huge.
std::vector<Attempt> attemptsOn(std::vector<Part>& parts, std::uint64_t seed, int threads) {
  constexpr std::size_t kMostNodesToRepeat = 100'000;
  std::vector<Attempt> attempts;
  for (int repeat = 0; repeat < threads; ++repeat) {
    for (Part& part : parts) {
      const bool spare = std::ssize(attempts) < threads && part.nodes.size() <= kMostNodesToRepeat;
      if (part.settled() || (repeat > 0 && !spare)) continue;
      attempts.push_back(
          {&part, {part.links, part.drops, part.least, Random::forItem(seed, attempts.size())}});
    }
  }
  return attempts;
}

std::uint64_t improve(std::vector<Part>& parts, const FewestOptions& options, const Context& context) {
  if (context.stopped()) return 0;
  std::vector<Attempt> attempts = attemptsOn(parts, options.seed, context.threads());
  std::uint64_t total = 0;
  std::uint64_t trialsLeft = options.trials == 0 ? UINT64_MAX : options.trials;
  // Short rounds come first, so that every part has had a turn even if time is short.
  for (std::uint64_t round = 64; !attempts.empty() && trialsLeft > 0 && !context.stopped();) {
    const std::uint64_t trials = std::min(round, trialsLeft);
    parallelFor(attempts.size(), context.threads(), [&](std::size_t index, int /*worker*/) {
      attempts[index].trials = context.stopped() ? 0 : attempts[index].annealer.anneal(trials, context);
    });
    for (const Attempt& attempt : attempts) {
      total += attempt.trials;
      if (attempt.annealer.best().size() < attempt.part->drops.size())
        attempt.part->drops = attempt.annealer.best();
    }
    std::erase_if(attempts, [](const Attempt& attempt) { return attempt.part->settled(); });
    trialsLeft -= trials;
    round = std::min<std::uint64_t>(2 * round, 1 << 15);
  }
  return total;
}

}  // namespace

Fewest fewest(const Graph& graph, const FewestOptions& options, const Context& context) {
  // With no time left for a huge graph, one hurried plan for all its pieces must do.
  if (WorkPacer pacer(context, kMovesOfShortRun); pacer.stoppedAfter(graph.size()))
    return {.drops = greedyDrops(graph.links(), pacer), .lowerBound = 1};
  std::vector<Piece> pieces = piecesOf(graph);
  const std::vector<Links> renumbered =
      pieces.size() == 1 ? std::vector<Links>() : linksByPiece(graph, pieces);
  std::vector<Part> parts =
      partsOf(graph, std::move(pieces), renumbered.empty() ? graph.links() : std::span(renumbered), context);
  Fewest result{.trials = improve(parts, options, context)};
  for (const Part& part : parts) {
    result.lowerBound += part.least;
    for (const Drop& drop : part.drops) {
      result.drops.push_back(
          {drop.time - part.drops.front().time, {part.nodes[drop.plan.start], drop.plan.loop}});
    }
  }
  std::sort(result.drops.begin(), result.drops.end());
  return result;
}

}  // namespace unriddle::munch
