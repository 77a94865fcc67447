#include "ladder/landmarks.h"

#include <algorithm>
#include <numeric>

namespace unriddle::ladder {
namespace {

/// A bearing below this range is rounded up, and one above it vouches for nothing, so both stay safe.
constexpr int kBearingRange = 60;
constexpr std::int8_t kNoBearing = 127;

std::int8_t bearingOf(std::size_t steps, std::size_t radius) {
  const auto beyond = static_cast<std::ptrdiff_t>(steps) - static_cast<std::ptrdiff_t>(radius);
  if (beyond > kBearingRange) return kNoBearing;
  return static_cast<std::int8_t>(std::max<std::ptrdiff_t>(beyond, -kBearingRange));
}

/// Without an early way out, so that the compiler uses vectors.
template <class Bearings>
bool vouches(const Bearings& one, const Bearings& other, int slack) {
  std::int16_t shortest = INT16_MAX;
  for (std::size_t landmark = 0; landmark < one.size(); ++landmark) {
    shortest = std::min(shortest, static_cast<std::int16_t>(one[landmark] + other[landmark]));
  }
  return shortest <= slack;
}

}  // namespace

void Landmarks::reset(std::span<const Node> island, std::size_t radius) {
  radius_ = radius;
  outskirts_.clear();
  bearings_.resize(graph_->words());
  closed_.resize(graph_->words());
  for (const Node word : island) bearings_[word].fill(kNoBearing);
}

void Landmarks::add(const BreadthFirstSearch& bfs) {
  const std::size_t landmark = size();
  bfs.forEachWord(
      [&](Node word, std::size_t steps) { bearings_[word][landmark] = bearingOf(steps, radius_); });

  // To look through more than a part of the island would save little over a sweep.
  Outskirts& outskirts = outskirts_.emplace_back(Outskirts{bfs.steps(), {}});
  std::size_t room = bfs.wordsReached() / 3;
  for (std::size_t steps = bfs.steps(); bfs.wordsAt(steps).size() <= room; --steps) {
    outskirts.rings.emplace_back(bfs.wordsAt(steps).begin(), bfs.wordsAt(steps).end());
    room -= bfs.wordsAt(steps).size();
  }
}

bool Landmarks::anyWithin(Node word, std::size_t steps) const {
  return *std::min_element(bearings_[word].begin(), bearings_[word].end()) <= bearingOf(steps, radius_);
}

int Landmarks::remoteness(Node word) const {
  return std::accumulate(bearings_[word].begin(), bearings_[word].end(), 0);
}

bool Landmarks::close(Node word, std::size_t steps) {
  closed_[word] = 1;
  const Bearings& own = bearings_[word];
  const int slack = static_cast<int>(std::min<std::size_t>(steps - 2 * radius_, kBearingRange));

  // The nearest landmark vouches for all but its outermost rings, and the words there are tried on the rest.
  std::size_t nearest = 0;
  std::size_t fewestRings = SIZE_MAX;
  for (std::size_t landmark = 0; landmark < size(); ++landmark) {
    const Outskirts& outskirts = outskirts_[landmark];
    const auto rings = static_cast<std::ptrdiff_t>(outskirts.outermost + radius_ - steps) + own[landmark];
    if (own[landmark] == kNoBearing || rings > std::ssize(outskirts.rings)) continue;
    if (rings <= 0) return true;
    if (static_cast<std::size_t>(rings) >= fewestRings) continue;
    fewestRings = static_cast<std::size_t>(rings);
    nearest = landmark;
  }
  if (fewestRings == SIZE_MAX) return false;
  for (std::vector<Node>& ring : std::span(outskirts_[nearest].rings).first(fewestRings)) {
    std::erase_if(ring, [&](Node other) { return closed_[other] != 0; });
    const auto isVouchedFor = [&](Node other) { return vouches(own, bearings_[other], slack); };
    if (!std::all_of(ring.begin(), ring.end(), isVouchedFor)) return false;
  }
  return true;
}

}  // namespace unriddle::ladder
