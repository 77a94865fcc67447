// The diameter by eccentricity bounds and bit-parallel breadth-first search. A sweep from every word would
// give the diameter, but few are needed. A handful of sweeps set a record and place the landmarks. Then the
// words are closed from the outskirts inwards, and only one that the landmarks cannot show to be within the
// record of every open word is swept from, in a batch of 64 at once.

#include "ladder/diameter.h"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "ladder/breadth_first.h"
#include "ladder/landmarks.h"

namespace unriddle::ladder {
namespace {

constexpr std::size_t kCentralLandmarks = 8;
constexpr std::size_t kWordsPerLandmark = 2000;
constexpr std::size_t kSweepsAtOnce = 64;

/// Whether the words are every combination of the letters in their places, as a full range of numbers is.
/// Landmarks are no help there, but every word is then like every other, so one sweep tells all.
bool isFullGrid(const Graph& graph, const std::vector<Node>& words) {
  std::size_t combinations = 1;
  for (std::size_t place = 0; place < graph.length() && combinations <= words.size(); ++place) {
    std::u16string letters;
    for (const Node word : words) letters += graph.letters(word)[place];
    std::sort(letters.begin(), letters.end());
    combinations *= static_cast<std::size_t>(std::unique(letters.begin(), letters.end()) - letters.begin());
  }
  return combinations == words.size();
}

template <class Key>
std::vector<Node> greatestFirst(std::vector<Node> words, const Key& key) {
  std::vector<std::pair<decltype(key(0)), Node>> keyed;
  keyed.reserve(words.size());
  for (const Node word : words) keyed.emplace_back(key(word), word);
  std::sort(keyed.begin(), keyed.end(), std::greater<>());
  std::transform(keyed.begin(), keyed.end(), words.begin(), [](const auto& each) { return each.second; });
  return words;
}

/// In a large, well-mixed island, the words with the most short walks are the nearest to all others.
std::vector<Node> busiestFirst(const Graph& graph, const std::vector<Node>& words) {
  std::vector<double> walks(graph.nodes(), 1);
  const auto sumOver = [&](Node node, double less) {
    double sum = 0;
    for (const Node next : graph.links(node)) sum += walks[next] - less;
    return sum;
  };
  for (int step = 0; step < 4; ++step) {
    for (Node pattern = graph.words(); pattern < graph.nodes(); ++pattern)
      walks[pattern] = sumOver(pattern, 0);
    for (const Node word : words) walks[word] = sumOver(word, walks[word]);
  }
  return greatestFirst(words, [&](Node word) { return walks[word]; });
}

/// Sweeps from up to 64 sources together, each with its own bit. Returns a bit for each that leaves some word
/// unreached after `steps` steps.
std::uint64_t sourcesThatFallShort(const Graph& graph, const std::vector<Node>& words,
                                   const std::vector<Node>& sources, std::size_t steps) {
  std::vector<std::uint64_t> reachedBy(graph.nodes());
  std::uint64_t all = 0;
  for (std::size_t bit = 0; bit < sources.size(); ++bit)
    all |= reachedBy[sources[bit]] = std::uint64_t{1} << bit;
  std::vector<Node> open = words;
  for (; steps > 0 && !open.empty(); --steps) {
    for (const Node word : open) {
      const std::uint64_t bits = reachedBy[word];
      if (bits == 0) continue;
      for (const Node pattern : graph.links(word)) reachedBy[pattern] |= bits;
    }
    std::erase_if(open, [&](Node word) { return reachedBy[word] == all; });
    for (const Node word : open) {
      for (const Node pattern : graph.links(word)) reachedBy[word] |= reachedBy[pattern];
    }
  }
  std::uint64_t fallShort = 0;
  for (const Node word : open) fallShort |= all & ~reachedBy[word];
  return fallShort;
}

class DiameterSearch {
 public:
  DiameterSearch(const Graph& graph, std::size_t beyond, std::size_t enough, const Context& context)
      : graph_(graph),
        context_(context),
        enough_(enough),
        best_{.steps = beyond},
        bfs_(graph),
        landmarks_(graph) {}

  [[nodiscard]] const Farthest& best() const { return best_; }
  [[nodiscard]] bool over() const { return best_.timedOut || best_.steps >= enough_; }

  void searchIsland(Node anyWord) {
    if (settlesIsland(anyWord)) return;
    words_.clear();
    bfs_.forEachWord([&](Node word, std::size_t) { words_.push_back(word); });
    std::sort(words_.begin(), words_.end());
    if (!isFullGrid(graph_, words_) && placeCentralLandmarks() && placeBusyLandmarks()) closeWords();
  }

 private:
  void sweep(Node source) {
    bfs_.flood(source);
    const std::size_t steps = bfs_.steps();
    if (steps > best_.steps) best_ = {steps, std::minmax(source, bfs_.wordsAt(steps).front())};
    best_.timedOut = context_.stopped();
  }

  /// Sweeps, and says whether there is no need to go on: all lies within half the record of this word.
  bool settlesIsland(Node source) {
    sweep(source);
    return 2 * bfs_.steps() <= best_.steps || over();
  }

  /// Sweeps by turns from the word that was farthest, to raise the record, and from the word that is least
  /// far from all the sources so far. False if that settles the island.
  bool placeCentralLandmarks() {
    reach_.resize(graph_.words());
    const auto noteReach = [&](Node word, std::size_t steps) {
      reach_[word] = std::max(reach_[word], steps);
    };
    for (std::size_t landmark = 0; landmark < kCentralLandmarks; ++landmark) {
      bfs_.forEachWord(noteReach);
      sweep(bfs_.wordsAt(bfs_.steps()).front());
      bfs_.forEachWord(noteReach);
      // Twice, since the second sweep from afar often raises the record much.
      sweep(bfs_.wordsAt(bfs_.steps()).front());
      bfs_.forEachWord(noteReach);
      const Node centre = *std::min_element(
          words_.begin(), words_.end(), [&](Node one, Node other) { return reach_[one] < reach_[other]; });
      reach_[centre] = SIZE_MAX;
      if (settlesIsland(centre)) return false;
      if (landmark == 0) landmarks_.reset(words_, best_.steps / 2);
      landmarks_.add(bfs_);
    }
    return true;
  }

  /// A large island repays more landmarks, so long as they stand apart. False if they settle it.
  bool placeBusyLandmarks() {
    const std::size_t wanted = std::min(words_.size() / kWordsPerLandmark, Landmarks::kMost);
    if (wanted <= landmarks_.size()) return true;
    for (const Node word : busiestFirst(graph_, words_)) {
      if (landmarks_.anyWithin(word, best_.steps / 4)) continue;
      if (settlesIsland(word)) return false;
      landmarks_.add(bfs_);
      if (landmarks_.size() == wanted) break;
    }
    return true;
  }

  void closeWords() {
    const auto outermostFirst = greatestFirst(words_, [&](Node word) { return landmarks_.remoteness(word); });
    std::vector<Node> doubtful;
    for (std::size_t done = 0; done < outermostFirst.size() && !over(); ++done) {
      if (!landmarks_.close(outermostFirst[done], best_.steps)) doubtful.push_back(outermostFirst[done]);
      if (doubtful.size() == kSweepsAtOnce) sweepAll(std::exchange(doubtful, {}));
      if (done % kSweepsAtOnce != 0) continue;
      context_.report(static_cast<double>(done), static_cast<double>(words_.size()));
      best_.timedOut = best_.timedOut || context_.stopped();
    }
    if (!doubtful.empty() && !over()) sweepAll(doubtful);
  }

  /// A batch passes over the island once for each step, so for a few sources or a long island it is no gain.
  void sweepAll(const std::vector<Node>& sources) {
    const std::uint64_t mayBeatRecord = best_.steps < sources.size()
                                            ? sourcesThatFallShort(graph_, words_, sources, best_.steps)
                                            : UINT64_MAX;
    best_.timedOut = context_.stopped();
    for (std::size_t bit = 0; bit < sources.size() && !over(); ++bit) {
      if ((mayBeatRecord >> bit & 1) != 0) sweep(sources[bit]);
    }
  }

  const Graph& graph_;
  const Context& context_;
  std::size_t enough_;
  Farthest best_;
  BreadthFirstSearch bfs_;
  Landmarks landmarks_;
  std::vector<Node> words_;         ///< The island in hand.
  std::vector<std::size_t> reach_;  ///< The most steps from each word to any source of a sweep.
};

}  // namespace

Farthest findFarthest(const Graph& graph, std::size_t beyond, std::size_t enough, const Context& context) {
  std::vector<Node> firstWords;  // Of each island that is large enough.
  const auto sizeAround = [&](Node word) { return graph.islandSizes()[graph.island(word)]; };
  for (Node word = 0, island = 0; word < graph.words(); ++word) {
    if (graph.island(word) != island) continue;
    ++island;
    if (sizeAround(word) - 1 > beyond) firstWords.push_back(word);
  }
  DiameterSearch search(graph, beyond, enough, context);
  for (const Node word : greatestFirst(firstWords, sizeAround)) {
    if (search.over() || sizeAround(word) - 1 <= search.best().steps) break;
    search.searchIsland(word);
  }
  return search.best();
}

}  // namespace unriddle::ladder
