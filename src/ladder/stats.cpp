#include "unriddle/ladder/stats.h"

#include <algorithm>
#include <vector>

#include "core/parallel.h"
#include "ladder/diameter.h"

namespace unriddle::ladder {
namespace {

void addCounts(const Graph& graph, Stats& stats) {
  stats.words += graph.words();
  for (Node pattern = graph.words(); pattern < graph.nodes(); ++pattern) {
    const std::uint64_t size = graph.links(pattern).size();
    stats.edges += size * (size - 1) / 2;
  }
  for (const std::uint64_t size : graph.islandSizes()) {
    ++stats.components;
    stats.isolated += size == 1 ? 1 : 0;
    stats.largestComponent = std::max(stats.largestComponent, size);
  }
}

}  // namespace

Stats statsOf(const WordList& words, std::optional<std::size_t> length, const Context& context) {
  const std::vector<std::size_t> lengths = length ? std::vector{*length} : words.lengths();
  Stats stats;
  parallelFor(lengths.size(), context.threads(),
              [&](std::size_t index, int) { static_cast<void>(words.graph(lengths[index])); });
  for (const std::size_t each : lengths) {
    const Graph& graph = words.graph(each);
    addCounts(graph, stats);
    const Farthest far = findFarthest(graph, stats.diameter, SIZE_MAX, context);
    stats.exact = stats.exact && !far.timedOut;
    if (!far.pair) continue;
    stats.diameter = far.steps;
    stats.farthest = {words.spell(graph.letters(far.pair->first)),
                      words.spell(graph.letters(far.pair->second))};
  }
  return stats;
}

}  // namespace unriddle::ladder
