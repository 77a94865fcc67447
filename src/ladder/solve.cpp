#include "unriddle/ladder/solve.h"

#include <map>
#include <utility>

#include <algorithm>
#include <span>
#include "core/format.h"
#include "core/text.h"
#include "ladder/alphabet.h"
#include "ladder/plain.h"
#include "ladder/search.h"
#include "ladder/shortest_paths.h"
#include "unriddle/core/error.h"

namespace unriddle::ladder {

/// The working memory for one length of word.
struct Workspace {
  explicit Workspace(const Graph& graph) : search(graph), paths(graph) {}

  BidirectionalSearch search;
  ShortestPaths paths;
};

namespace {

/// Sets the verdict and the nodes, and traces the shortest paths if there are any.
void runStrategy(Strategy strategy, const Graph& graph, std::span<const Node> starts, Node end,
                 Workspace& space, Outcome& outcome, const Context& context) {
  if (strategy == Strategy::TwoEnded) {
    outcome.verdict = space.search.run(starts, end, context);
    outcome.nodes = space.search.wordsReached();
    if (outcome.verdict == Verdict::Found) space.search.trace(space.paths);
    return;
  }
  const auto search = strategy == Strategy::AStar ? aStar : breadthFirst;
  const PlainResult result = search(graph, starts, end, context);
  outcome.verdict = result.verdict;
  outcome.nodes = result.wordsReached;
  if (outcome.verdict == Verdict::Found) space.paths.trace({&end, 1}, {result.marks, result.depth}, {});
}

std::vector<Node> neighboursOf(const Graph& graph, Letters unlisted) {
  std::vector<Node> neighbours;
  for (Node word = 0; word < graph.words(); ++word) {
    if (differences(unlisted, graph.letters(word)) == 1) neighbours.push_back(word);
  }
  return neighbours;
}

std::string whyNoLadder(const WordList& words, const Graph& graph, Node start, Node end) {
  const auto reach = [&](Node word) { return graph.islandSizes()[graph.island(word)] - 1; };
  const auto name = [&](Node word) { return inQuotes(words.spell(graph.letters(word))); };
  if (reach(end) < reach(start)) std::swap(start, end);
  if (reach(start) == 0) return format("no listed word is one step from {}", name(start));
  return format("ladders from {} reach {}, but not {}", name(start), counted(reach(start), "other word"),
                name(end));
}

void listAll(const WordList& words, const Graph& graph, const ShortestPaths& paths, std::uint64_t limit,
             Outcome& outcome, const Context& context) {
  const std::optional<std::string> count = paths.count(context);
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
  paths.forEach([&](const Path& path) {
    outcome.ladders.push_back(words.spell(graph, path));
    if (pacer.stopped()) outcome.verdict = Verdict::Timeout;
    return outcome.verdict == Verdict::Found && outcome.ladders.size() < wanted;
  });
  outcome.complete = outcome.ladders.size() == total;
}

void requireOneLength(const WordList& words, const Ends& ends) {
  const std::size_t startLength = words.encode(ends.start).size();
  const std::size_t endLength = words.encode(ends.end).size();
  if (startLength != endLength) {
    throw InputError(format("{} has {} and {} has {}; the ends of a ladder need the same length",
                            inQuotes(ends.start), counted(startLength, "letter"), inQuotes(ends.end),
                            endLength));
  }
}

void prependStart(const WordList& words, std::string_view start, Outcome& outcome) {
  const std::string word = join(lettersOf(start, words.hasDotlessI() ? Casing::Turkic : Casing::Usual), "");
  if (!outcome.ladder.empty()) outcome.ladder.insert(outcome.ladder.begin(), word);
  for (Ladder& ladder : outcome.ladders) ladder.insert(ladder.begin(), word);
}

}  // namespace

std::pair<Listed, Listed> requireEnds(const WordList& words, const Ends& ends) {
  const std::optional<Listed> start = words.find(ends.start);
  const std::optional<Listed> end = words.find(ends.end);
  if (start && end && start->graph == end->graph) return {*start, *end};

  requireOneLength(words, ends);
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
  // A start outside the list stands before a search from all of its neighbours at once.
  const bool isOutside = options.anyStart && !words.find(ends.start);
  if (isOutside) requireOneLength(words, ends);
  const auto [start, end] = isOutside ? requireEnds(words, {ends.end, ends.end}) : requireEnds(words, ends);
  const Graph& graph = *end.graph;
  const std::vector<Node> neighbours =
      isOutside ? neighboursOf(graph, words.encode(ends.start)) : std::vector<Node>();
  const std::span<const Node> starts = isOutside ? std::span(neighbours) : std::span(&start.word, 1);
  Workspace& space = state_->workspaces.try_emplace(&graph, graph).first->second;

  Outcome outcome;
  runStrategy(options.strategy, graph, starts, end.word, space, outcome, context);
  if (outcome.verdict == Verdict::Found) {
    outcome.ladder = words.spell(graph, space.paths.commonest());
    if (options.all) listAll(words, graph, space.paths, options.limit, outcome, context);
  } else if (outcome.verdict == Verdict::None) {
    outcome.reason = !isOutside       ? whyNoLadder(words, graph, start.word, end.word)
                     : starts.empty() ? format("no listed word is one step from {}", inQuotes(ends.start))
                                      : format("ladders from {} do not reach {}", inQuotes(ends.start),
                                               inQuotes(ends.end));
    if (options.all) outcome.count = "0";
  } else {
    outcome.complete = false;
  }
  if (isOutside) prependStart(words, ends.start, outcome);
  return outcome;
}

Outcome solve(const WordList& words, const Ends& ends, const SolveOptions& options, const Context& context) {
  return Solver(words).solve(ends, options, context);
}

}  // namespace unriddle::ladder
