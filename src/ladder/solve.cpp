#include "unriddle/ladder/solve.h"

#include <map>
#include <utility>

#include "core/format.h"
#include "core/text.h"
#include "ladder/corridor.h"
#include "ladder/plain.h"
#include "ladder/search.h"
#include "unriddle/core/error.h"

namespace unriddle::ladder {

/// The working memory for one length of word.
struct Workspace {
  explicit Workspace(const Graph& graph) : search(graph), corridor(graph) {}

  TwoEndedSearch search;
  Corridor corridor;
};

namespace {

/// Sets the verdict and the nodes, and traces the corridor if there is one.
void runStrategy(Strategy strategy, Listed start, Node end, Workspace& space, Outcome& outcome,
                 const Context& context) {
  if (strategy == Strategy::TwoEnded) {
    outcome.verdict = space.search.run(start.word, end, context);
    outcome.nodes = space.search.wordsReached();
    if (outcome.verdict == Verdict::Found) space.search.trace(space.corridor);
    return;
  }
  const auto search = strategy == Strategy::AStar ? aStar : breadthFirst;
  const PlainResult result = search(*start.graph, start.word, end, context);
  outcome.verdict = result.verdict;
  outcome.nodes = result.wordsReached;
  if (outcome.verdict == Verdict::Found) space.corridor.trace({&end, 1}, {result.marks, result.depth}, {});
}

std::string whyNoLadder(const WordList& words, const Graph& graph, Node start, Node end) {
  const auto reach = [&](Node word) { return graph.islandSizes()[graph.island(word)] - 1; };
  const auto name = [&](Node word) { return inQuotes(words.spell(graph.letters(word))); };
  if (reach(end) < reach(start)) std::swap(start, end);
  if (reach(start) == 0) return format("no listed word is one step from {}", name(start));
  return format("ladders from {} reach {}, but not {}", name(start), counted(reach(start), "other word"),
                name(end));
}

void listAll(const WordList& words, const Graph& graph, const Corridor& corridor, std::uint64_t limit,
             Outcome& outcome, const Context& context) {
  const std::optional<std::string> count = corridor.count(context);
  if (!count) {
    outcome.verdict = Verdict::Timeout;
    outcome.complete = false;
    return;
  }
  outcome.count = *count;
  const auto total = static_cast<std::uint64_t>(parseInteger(*count).value_or(INT64_MAX));
  const std::uint64_t wanted = limit == 0 ? total : std::min(total, limit);
  const std::uint64_t most = kMaxListedRungs / outcome.ladder.size();
  if (wanted > most) {
    throw InputError(
        format("there are {} shortest ladders, and at most {} this long can be listed; lower the limit",
               *count, withCommas(most)));
  }
  Pacer pacer(context, 64);
  corridor.forEach([&](const Path& path) {
    outcome.ladders.push_back(words.spell(graph, path));
    if (pacer.stopped()) outcome.verdict = Verdict::Timeout;
    return outcome.verdict == Verdict::Found && outcome.ladders.size() < wanted;
  });
  outcome.complete = outcome.ladders.size() == total;
}

}  // namespace

std::pair<Listed, Listed> requireEnds(const WordList& words, const Ends& ends) {
  const std::optional<Listed> start = words.find(ends.start);
  const std::optional<Listed> end = words.find(ends.end);
  if (start && end && start->graph == end->graph) return {*start, *end};

  const std::size_t startLength = words.encode(ends.start).size();
  const std::size_t endLength = words.encode(ends.end).size();
  if (startLength != endLength) {
    throw InputError(format("{} has {} and {} has {}; the ends of a ladder need the same length",
                            inQuotes(ends.start), counted(startLength, "letter"), inQuotes(ends.end),
                            endLength));
  }
  std::string message = unlistedMessage(words, start ? ends.end : ends.start);
  if (!start && !end && ends.start != ends.end) {
    formatTo(message, "{} Also, {}", message.ends_with('?') ? "" : ".", unlistedMessage(words, ends.end));
  }
  throw InputError(message);
}

struct Solver::State {
  WordList words;
  std::map<const Graph*, Workspace> workspaces;
};

Solver::Solver(WordList words) : state_(std::make_unique<State>(State{std::move(words), {}})) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Outcome Solver::solve(const Ends& ends, const SolveOptions& options, const Context& context) {
  const WordList& words = state_->words;
  const auto [start, end] = requireEnds(words, ends);
  const Graph& graph = *start.graph;
  Workspace& space = state_->workspaces.try_emplace(&graph, graph).first->second;

  Outcome outcome;
  runStrategy(options.strategy, start, end.word, space, outcome, context);
  if (outcome.verdict == Verdict::Found) {
    outcome.ladder = words.spell(graph, space.corridor.commonest());
    if (options.all) listAll(words, graph, space.corridor, options.limit, outcome, context);
  } else if (outcome.verdict == Verdict::None) {
    outcome.reason = whyNoLadder(words, graph, start.word, end.word);
    if (options.all) outcome.count = "0";
  } else {
    outcome.complete = false;
  }
  return outcome;
}

Outcome solve(const WordList& words, const Ends& ends, const SolveOptions& options, const Context& context) {
  return Solver(words).solve(ends, options, context);
}

}  // namespace unriddle::ladder
