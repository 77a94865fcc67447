#include "ladder/shortest_paths.h"

#include <algorithm>
#include <utility>

#include <cassert>
#include "core/format.h"

namespace unriddle::ladder {
namespace {

/// A count of any size, in groups of 18 decimal digits, lowest first.
using Tally = std::vector<std::uint64_t>;
constexpr std::uint64_t kTallyBase = 1'000'000'000'000'000'000;

void addTo(Tally& sum, const Tally& term) {
  sum.resize(std::max(sum.size(), term.size()));
  std::uint64_t carry = 0;
  for (std::size_t group = 0; group < sum.size(); ++group) {
    sum[group] += carry + (group < term.size() ? term[group] : 0);
    carry = sum[group] / kTallyBase;
    sum[group] %= kTallyBase;
  }
  if (carry != 0) sum.push_back(carry);
}

std::string decimalOf(const Tally& tally) {
  std::string text = std::to_string(tally.back());
  for (auto group = tally.rbegin() + 1; group != tally.rend(); ++group) formatTo(text, "{:018}", *group);
  return text;
}

/// One avoided word outweighs the tiers of the longest possible ladder.
std::uint64_t rarityOf(Tier tier) { return tier == kAvoidedTier ? std::uint64_t{1} << 32 : tier; }

}  // namespace

std::size_t ShortestPaths::firstStart() const {
  assert(!entries_.empty());
  std::size_t slot = entries_.size() - 1;
  while (slot > 0 && entries_[slot - 1].toGo == entries_.back().toGo) --slot;
  return slot;
}

void ShortestPaths::add(Entry entry) {
  slots_[entry.node] = static_cast<std::uint32_t>(entries_.size());
  entries_.push_back(entry);
}

void ShortestPaths::walkBack(std::size_t first, Trail trail, int direction) {
  for (std::size_t depth = trail.depth; depth-- > 0;) {
    for (const std::size_t last = entries_.size(); first < last; ++first) {
      const Entry entry = entries_[first];
      for (const Node node : graph_->links(entry.node)) {
        if (depthMark(trail.marks[node]) == markFor(depth) && !holds(node)) {
          add({node, entry.toGo + static_cast<std::uint32_t>(direction)});
        }
      }
    }
  }
}

void ShortestPaths::trace(std::span<const Node> meeting, Trail fromStart, Trail fromEnd) {
  entries_.clear();
  for (const Node node : meeting) add({node, static_cast<std::uint32_t>(fromEnd.depth)});
  walkBack(0, fromEnd, -1);
  std::reverse(entries_.begin(), entries_.end());
  for (std::uint32_t slot = 0; slot < entries_.size(); ++slot) slots_[entries_[slot].node] = slot;
  walkBack(entries_.size() - meeting.size(), fromStart, +1);
}

Path ShortestPaths::commonest() const {
  // For each entry, the least rarity of the words after it, and the next word on that way.
  using Way = std::pair<std::uint64_t, Node>;
  std::vector<Way> best(entries_.size(), {UINT64_MAX, 0});
  best[0].first = 0;
  for (std::size_t slot = 1; slot < entries_.size(); ++slot) {
    forEachNext(entries_[slot], [&](std::uint32_t next) {
      const Node node = entries_[next].node;
      const Way way =
          node < graph_->words() ? Way{best[next].first + rarityOf(graph_->tier(node)), node} : best[next];
      best[slot] = std::min(best[slot], way);
    });
  }
  Way first{UINT64_MAX, 0};
  for (std::size_t slot = firstStart(); slot < entries_.size(); ++slot) {
    const Node start = entries_[slot].node;
    first = std::min(first, Way{best[slot].first + rarityOf(graph_->tier(start)), start});
  }
  Path path{first.second};
  while (slots_[path.back()] != 0) path.push_back(best[slots_[path.back()]].second);
  return path;
}

std::optional<std::string> ShortestPaths::count(const Context& context) const {
  std::vector<Tally> ways(entries_.size());
  ways[0] = {1};
  Pacer pacer(context);
  for (std::size_t slot = 1, spent = 0; slot < entries_.size(); ++slot) {
    if (pacer.stopped()) return std::nullopt;
    while (entries_[spent].toGo + 1 < entries_[slot].toGo) ways[spent++] = Tally();
    forEachNext(entries_[slot], [&](std::uint32_t next) { addTo(ways[slot], ways[next]); });
  }
  Tally total;
  for (std::size_t slot = firstStart(); slot < entries_.size(); ++slot) addTo(total, ways[slot]);
  return decimalOf(total);
}

/// Last first, so that they are taken from the back in order.
Path ShortestPaths::wordsAfter(Node word) const {
  Path words;
  forEachNext(entries_[slots_[word]], [&](std::uint32_t pattern) {
    forEachNext(entries_[pattern], [&](std::uint32_t next) { words.push_back(entries_[next].node); });
  });
  std::sort(words.rbegin(), words.rend());
  return words;
}

void ShortestPaths::forEach(const std::function<bool(const Path&)>& visit) const {
  Path path;
  std::vector<Path> untried(1);  // For each rung.
  for (const Entry& start : std::span(entries_).subspan(firstStart())) untried[0].push_back(start.node);
  std::sort(untried[0].rbegin(), untried[0].rend());
  while (!untried.empty()) {
    if (untried.back().empty()) {
      untried.pop_back();
      continue;
    }
    path.resize(untried.size());
    path.back() = untried.back().back();
    untried.back().pop_back();
    if (path.back() != entries_.front().node) {
      untried.push_back(wordsAfter(path.back()));
    } else if (!visit(path)) {
      return;
    }
  }
}

}  // namespace unriddle::ladder
