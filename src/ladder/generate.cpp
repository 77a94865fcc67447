// Two breadth-first searches go out from a start: one through the whole list, and one through the common
// words alone. A word that both reach in the same number of steps is a fair end, since no rare word gives a
// short cut. Starts are taken in a shuffled round, one puzzle each, and a start leaves the round when it has
// no end left. So a request that cannot be met empties the round, and that is the proof with which it is
// refused.

#include "unriddle/ladder/generate.h"

#include <algorithm>
#include <array>
#include <deque>
#include <set>
#include <utility>

#include "core/format.h"
#include "core/text.h"
#include "ladder/breadth_first.h"
#include "ladder/diameter.h"
#include "ladder/shortest_paths.h"
#include "unriddle/core/error.h"
#include "unriddle/core/random.h"

namespace unriddle::ladder {
namespace {

/// The most steps plus detours in each band.
constexpr std::array<std::size_t, kBands.size()> kMostEffort{4, 6, 9, 13, kMaxEntries};

constexpr std::size_t kUsualLength = 4;
constexpr std::size_t kFewestUsualSteps = 3;
constexpr std::size_t kMostUsualSteps = 6;

/// The ends are what a player sees first, so while there are any they are everyday words, and no plurals.
bool makesGoodEnd(const Graph& graph, Node word) {
  constexpr Tier kEverydayTier = 20;
  const Letters letters = graph.letters(word);
  return graph.tier(word) <= kEverydayTier && (!letters.ends_with(u's') || letters.ends_with(u"ss"));
}

std::size_t usualLength(const WordList& words) {
  if (words.graph(kUsualLength).words() != 0) return kUsualLength;
  const std::vector<std::size_t> lengths = words.lengths();
  return *std::max_element(lengths.begin(), lengths.end(), [&](std::size_t one, std::size_t other) {
    return words.graph(one).words() < words.graph(other).words();
  });
}

Tier rarestToUse(const WordList& words, const GenerateOptions& options) {
  return std::min(options.tier.value_or(words.isBuiltIn() ? kCommonTier : kUnknownTier), kUnknownTier);
}

/// Each kind of request has its own stream, so that a day's easy and hard puzzles do not share a start.
Random streamFor(const GenerateOptions& options, std::size_t length, Tier rarest) {
  if (options.generator < 1 || options.generator > kNewestGenerator) {
    throw InputError(
        format("the generator must be from 1 to {}, not {}", kNewestGenerator, options.generator));
  }
  const std::uint64_t band = options.band ? static_cast<std::uint64_t>(*options.band) + 1 : 0;
  std::uint64_t request = std::uint64_t{options.steps.value_or(0)} * (kBands.size() + 1) + band;
  if (options.generator > 1) request = mixBits(mixBits(request + 1) + length) + rarest;
  return Random::forItem(options.seed, request);
}

std::size_t mostStepsFor(const GenerateOptions& options) {
  if (options.steps) return std::min(*options.steps, kMaxEntries);
  return options.band ? kMostEffort[static_cast<std::size_t>(*options.band)] : kMostUsualSteps;
}

}  // namespace

Band bandOf(std::size_t par, std::size_t differences) {
  const std::size_t effort = par + (par - differences);
  return kBands[static_cast<std::size_t>(
      std::lower_bound(kMostEffort.begin(), kMostEffort.end() - 1, effort) - kMostEffort.begin())];
}

struct Generator::State {
  State(WordList list, GenerateOptions request)
      : words(std::move(list)),
        options(std::move(request)),
        length(options.length ? *options.length : usualLength(words)),
        graph(words.graph(length)),
        rarest(rarestToUse(words, options)),
        fewestSteps(options.steps.value_or(kFewestUsualSteps)),
        mostSteps(mostStepsFor(options)),
        random(streamFor(options, length, rarest)),
        whole(graph),
        common(graph, rarest),
        paths(graph),
        par(graph.words()) {}

  void shuffleStarts();
  void takeExcluded();
  [[nodiscard]] bool bandIsPossible() const;
  [[nodiscard]] bool suits(Node start, Node end, std::size_t steps) const;
  std::optional<Node> pickEnd(Node start);
  Puzzle puzzleOf(Node start, Node end);
  [[nodiscard]] std::string refusal() const;

  WordList words;
  GenerateOptions options;
  std::size_t length;
  const Graph& graph;
  Tier rarest;
  std::size_t fewestSteps;
  std::size_t mostSteps;
  Random random;
  BreadthFirstSearch whole;
  BreadthFirstSearch common;
  ShortestPaths paths;
  std::vector<std::size_t> par;  ///< From the present start.
  std::deque<Node> starts;
  std::set<std::pair<Node, Node>> taken;
  std::uint64_t made = 0;
  bool longEnough = false;  ///< Whether some ladder is known to have the fewest steps asked for.
};

void Generator::State::shuffleStarts() {
  std::vector<Node> usable;
  for (Node word = 0; word < graph.words(); ++word) {
    if (graph.tier(word) <= rarest && graph.islandSizes()[graph.island(word)] > fewestSteps) {
      usable.push_back(word);
    }
  }
  random.shuffle(usable);
  for (const bool good : {true, false}) {
    for (const Node word : usable) {
      if (makesGoodEnd(graph, word) == good) starts.push_back(word);
    }
  }
}

void Generator::State::takeExcluded() {
  for (const Ends& ends : options.exclude) {
    const std::optional<Node> start = graph.find(words.encode(ends.start));
    const std::optional<Node> end = graph.find(words.encode(ends.end));
    if (start && end) taken.insert(std::minmax(*start, *end));
  }
}

bool Generator::State::bandIsPossible() const {
  if (!options.band) return true;
  return bandOf(fewestSteps, std::min(fewestSteps, length)) <= *options.band &&
         bandOf(mostSteps, std::min<std::size_t>(mostSteps, 2)) >= *options.band;
}

bool Generator::State::suits(Node start, Node end, std::size_t steps) const {
  return par[end] == steps && !taken.contains(std::minmax(start, end)) &&
         (!options.band ||
          bandOf(steps, differences(graph.letters(start), graph.letters(end))) == options.band);
}

/// Draws the number of steps first, since there are far more ends at the greater distances.
std::optional<Node> Generator::State::pickEnd(Node start) {
  whole.flood(start, 2 * mostSteps);
  whole.forEachWord([&](Node word, std::size_t steps) { par[word] = steps; });
  common.flood(start, 2 * mostSteps);
  for (const bool anyWillDo : {false, true}) {
    std::vector<std::vector<Node>> endsBySteps;
    for (std::size_t steps = fewestSteps; steps <= common.steps(); ++steps) {
      std::vector<Node> ends;
      for (const Node end : common.wordsAt(steps)) {
        if ((anyWillDo || makesGoodEnd(graph, end)) && suits(start, end, steps)) ends.push_back(end);
      }
      std::sort(ends.begin(), ends.end());  // A seed must not depend on the order of a search.
      if (!ends.empty()) endsBySteps.push_back(std::move(ends));
    }
    if (!endsBySteps.empty()) return random.pick(random.pick(endsBySteps));
  }
  return std::nullopt;
}

Puzzle Generator::State::puzzleOf(Node start, Node end) {
  paths.trace({&end, 1}, {common.marks(), 2 * par[end]}, {});
  const Ladder solution = words.spell(graph, paths.commonest());
  const Band band = bandOf(par[end], differences(graph.letters(start), graph.letters(end)));
  return {solution.front(), solution.back(), par[end], band, solution};
}

std::string Generator::State::refusal() const {
  if (graph.words() == 0) return format("the list has no words of {}", counted(length, "letter"));
  std::string what = options.band ? format("{} puzzle", nameOf(*options.band)) : "puzzle";
  if (options.steps) formatTo(what, " of {}", counted(*options.steps, "step"));
  if (!options.steps && !options.band) formatTo(what, " of {} to {} steps", fewestSteps, mostSteps);
  return format(
      "the list's {}{}-letter words make no {}{}{}; ask for another length, number of steps or band",
      rarest < kUnknownTier ? "common " : "", length, taken.empty() ? "" : "further ", what,
      made == 0 ? "" : format(" after these {}", withCommas(made)));
}

Generator::Generator(WordList words, GenerateOptions options)
    : state_(std::make_unique<State>(std::move(words), std::move(options))) {
  if (state_->fewestSteps == 0) throw InputError("a puzzle needs at least one step");
  if (state_->bandIsPossible()) state_->shuffleStarts();
  state_->takeExcluded();
}
Generator::Generator(Generator&& other) noexcept = default;
Generator& Generator::operator=(Generator&& other) noexcept = default;
Generator::~Generator() = default;

std::optional<Puzzle> Generator::next(const Context& context) {
  State& state = *state_;
  if (!state.longEnough && !state.starts.empty()) {
    // In a large list, the diameter refuses too many steps far sooner than the round would.
    const Farthest far = findFarthest(state.graph, state.fewestSteps - 1, state.fewestSteps, context);
    if (far.timedOut) return std::nullopt;
    state.longEnough = far.pair.has_value();
  }
  while (state.longEnough && !state.starts.empty()) {
    if (context.stopped()) return std::nullopt;
    const Node start = state.starts.front();
    state.starts.pop_front();
    if (const std::optional<Node> end = state.pickEnd(start)) {
      state.starts.push_back(start);
      state.taken.insert(std::minmax(start, *end));
      ++state.made;
      return state.puzzleOf(start, *end);
    }
  }
  throw InputError(state.refusal());
}

}  // namespace unriddle::ladder
