// A sweep from every word would give the diameter, but few are needed. Two words are no farther apart than
// the sum of their distances to any third, so a few central landmarks show that nearly every pair is within
// the longest distance found so far. Words are settled from the outskirts inwards, each against the words
// still open, and only the pairs that no landmark vouches for are measured.

#include "ladder/diameter.h"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <vector>

#include "ladder/search.h"
#include "ladder/wave.h"

namespace unriddle::ladder {
namespace {

constexpr std::size_t kLandmarks = 16;

/// A word's steps from each landmark.
using Bearings = std::array<std::uint32_t, kLandmarks>;

/// An island's words, nearest to a landmark first, and how many of them are within each number of steps.
struct Rings {
  std::vector<Node> words;
  std::vector<std::size_t> within;
};

Rings ringsOf(const Wave& wave) {
  Rings rings;
  for (std::size_t depth = 0; depth <= wave.depth(); depth += 2) {
    rings.words.insert(rings.words.end(), wave.level(depth).begin(), wave.level(depth).end());
    rings.within.push_back(rings.words.size());
  }
  return rings;
}

template <class Visit>
void forEachReached(const Wave& wave, const Visit& visit) {
  for (std::uint32_t steps = 0; steps <= wave.depth() / 2; ++steps) {
    for (const Node word : wave.level(std::size_t{2} * steps)) visit(word, steps);
  }
}

/// Whether the words are every combination of the letters in their places, as a full range of numbers is.
/// Landmarks are no help there, but every word is then like every other, so one sweep tells all.
bool isFullGrid(const Graph& graph, const std::vector<Node>& words) {
  std::size_t combinations = 1;
  for (std::size_t place = 0; place < graph.length() && combinations <= words.size(); ++place) {
    std::vector<bool> seen(std::size_t{1} << 16);
    combinations *= static_cast<std::size_t>(std::count_if(words.begin(), words.end(), [&](Node word) {
      const Letter letter = graph.letters(word)[place];
      const bool isNew = !seen[letter];
      seen[letter] = true;
      return isNew;
    }));
  }
  return combinations == words.size();
}

class DiameterSearch {
 public:
  DiameterSearch(const Graph& graph, std::size_t beyond, std::size_t enough, const Context& context)
      : graph_(graph), context_(context), enough_(enough), wave_(graph), pairSearch_(graph) {
    best_.steps = beyond;
  }

  [[nodiscard]] const Farthest& best() const { return best_; }
  [[nodiscard]] bool over() const { return best_.timedOut || best_.steps >= enough_; }

  void searchIsland(Node anyWord) {
    if (2 * sweep(anyWord) <= best_.steps || over()) return;
    std::vector<Node> words = ringsOf(wave_).words;
    if (isFullGrid(graph_, words) || !placeLandmarks(words)) return;

    std::vector<std::pair<std::uint32_t, Node>> outermostFirst;
    outermostFirst.reserve(words.size());
    for (const Node word : words) {
      outermostFirst.emplace_back(std::reduce(bearings_[word].begin(), bearings_[word].end()), word);
    }
    std::sort(outermostFirst.begin(), outermostFirst.end(), std::greater<>());
    for (std::size_t done = 0; done < words.size() && !over(); ++done) {
      settle(outermostFirst[done].second);
      if (done % 64 != 0) continue;
      context_.report(static_cast<double>(done), static_cast<double>(words.size()));
      best_.timedOut = best_.timedOut || context_.stopped();
    }
  }

 private:
  /// Floods the island, and returns the steps to its farthest word.
  std::size_t sweep(Node source) {
    wave_.flood(source);
    const std::size_t steps = wave_.depth() / 2;
    if (steps > best_.steps) best_ = {steps, std::minmax(source, wave_.level(2 * steps).front()), false};
    best_.timedOut = context_.stopped();
    return steps;
  }

  /// Sweeps by turns from the word that was farthest, to raise the record, and from the most central word so
  /// far, which becomes a landmark. False if that has settled the island already.
  bool placeLandmarks(const std::vector<Node>& words) {
    bearings_.resize(graph_.words());
    reach_.resize(graph_.words());
    settled_.resize(graph_.words());
    const auto noteReach = [&](Node word, std::uint32_t steps) {
      reach_[word] = std::max(reach_[word], steps);
    };
    for (std::size_t landmark = 0; landmark < kLandmarks; ++landmark) {
      forEachReached(wave_, noteReach);
      sweep(wave_.level(wave_.depth() / 2 * 2).front());
      forEachReached(wave_, noteReach);
      const Node centre = *std::min_element(
          words.begin(), words.end(), [&](Node one, Node other) { return reach_[one] < reach_[other]; });
      reach_[centre] = UINT32_MAX;
      if (const std::size_t steps = sweep(centre); 2 * steps <= best_.steps || over()) return false;
      forEachReached(wave_, [&](Node word, std::uint32_t steps) { bearings_[word][landmark] = steps; });
      rings_[landmark] = ringsOf(wave_);
    }
    return true;
  }

  /// The fewest words that one landmark leaves in doubt: all others are within the record of this word.
  std::span<const Node> suspectsOf(Node word) {
    std::span<const Node> fewest;
    for (std::size_t landmark = 0; landmark < kLandmarks; ++landmark) {
      Rings& rings = rings_[landmark];
      while (!rings.words.empty() && settled_[rings.words.back()] != 0) rings.words.pop_back();
      const std::size_t spare = std::min(best_.steps - bearings_[word][landmark], rings.within.size() - 1);
      const auto suspects = std::span(rings.words).subspan(std::min(rings.within[spare], rings.words.size()));
      if (landmark == 0 || suspects.size() < fewest.size()) fewest = suspects;
    }
    return fewest;
  }

  [[nodiscard]] bool vouchedFor(Node one, Node other) const {
    const auto record = static_cast<std::int32_t>(best_.steps);
    std::int32_t vouchers = 0;
    for (std::size_t landmark = 0; landmark < kLandmarks; ++landmark) {
      const auto way = static_cast<std::int32_t>(bearings_[one][landmark] + bearings_[other][landmark]);
      vouchers += way <= record ? 1 : 0;
    }
    return vouchers != 0;
  }

  /// Makes sure that no open word is farther from this one than the record. Pairs are measured one by one
  /// until that has cost as much as a sweep would.
  void settle(Node word) {
    settled_[word] = 1;
    std::uint64_t spent = 0;
    for (const Node other : suspectsOf(word)) {
      if (settled_[other] != 0 || vouchedFor(word, other)) continue;
      const bool near =
          pairSearch_.run(word, other, context_) == Verdict::Found && pairSearch_.steps() <= best_.steps;
      spent += pairSearch_.wordsReached();
      if (near && spent < graph_.islandSizes()[graph_.island(word)] / 2) continue;
      sweep(word);
      return;
    }
  }

  const Graph& graph_;
  const Context& context_;
  std::size_t enough_;
  Farthest best_;
  Wave wave_;
  TwoEndedSearch pairSearch_;
  std::array<Rings, kLandmarks> rings_;
  std::vector<Bearings> bearings_;
  std::vector<std::uint32_t> reach_;  ///< The most steps from each word to any source of a sweep.
  std::vector<std::uint8_t> settled_;
};

}  // namespace

Farthest findFarthest(const Graph& graph, std::size_t beyond, std::size_t enough, const Context& context) {
  std::vector<std::pair<Node, Node>> islands;  // Size, and first word.
  for (Node word = 0, island = 0; word < graph.words(); ++word) {
    if (graph.island(word) != island) continue;
    if (const Node size = graph.islandSizes()[island++]; size - 1 > beyond) islands.emplace_back(size, word);
  }
  std::sort(islands.begin(), islands.end(), std::greater<>());

  DiameterSearch search(graph, beyond, enough, context);
  for (const auto& [size, word] : islands) {
    if (search.over() || size - 1 <= search.best().steps) break;
    search.searchIsland(word);
  }
  return search.best();
}

}  // namespace unriddle::ladder
