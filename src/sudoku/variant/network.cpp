#include "sudoku/variant/network.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <span>
#include <utility>

namespace unriddle::sudoku::variant {
namespace {

/// A sum whose diagram would have more edges than the first forgets which digits it has used.
constexpr int kMostEdgesOfExactSum = 800;
constexpr int kMostEdges = 60'000;
/// Of a sum. Larger ones come only from bulbs of three digits, or from cages of half the grid.
constexpr int kWidestPartialSum = 256;

int sizeOf(const SmallSet& cells) { return std::popcount(cells.words[0]) + std::popcount(cells.words[1]); }

std::vector<int> listOf(const SmallSet& cells) {
  std::vector<int> list;
  list.reserve(sizeOf(cells));
  cells.forEach([&](int cell) { list.push_back(cell); });
  return list;
}

struct Range {
  int least = 0;
  int most = 0;
};

/// At i: what the first i terms can add up to, given that those of one part differ.
template <class Iterator>
std::vector<Range> rangesOf(const Iterator& begin, const Iterator& end) {
  std::vector<Range> ranges(1);
  int rank = 0;
  for (Iterator term = begin; term != end; ++term) {
    rank = term != begin && term[-1].part == term->part ? rank + 1 : 0;
    const int low = term->factor * (1 + rank);
    const int high = term->factor * (Network::kDigits - rank);
    // Within a part, the k-th lowest digit goes with the least sum, and the k-th highest with the most.
    const bool isAdded = term->factor > 0;
    ranges.push_back(
        {ranges.back().least + (isAdded ? low : high), ranges.back().most + (isAdded ? high : low)});
  }
  return ranges;
}

class NetworkBuilder {
 public:
  explicit NetworkBuilder(const Tables& tables) : tables_(&tables) {}

  std::optional<Network> build() && {
    for (int cell = 0; cell < Network::kCells; ++cell) addVariable(Network::kDigits);
    for (const Group& group : tables_->groups) {
      if (!addGroup(group)) return std::nullopt;
    }
    for (const Sum& sum : tables_->sums) {
      if (!addSum(sum, true) && !addSum(sum, false)) return std::nullopt;
    }
    for (int cell = 0; cell < Network::kCells; ++cell) {
      for (int arc = tables_->firstArcs[cell]; arc < tables_->firstArcs[cell + 1]; ++arc) {
        if (cell < tables_->arcs[arc].target && !addPair(cell, tables_->arcs[arc])) return std::nullopt;
      }
    }
    addOverlaps();
    return std::move(network_);
  }

 private:
  static constexpr int kNoState = -1;

  int addVariable(int size) {
    network_.variables.push_back({network_.planeCount, size});
    network_.planeCount += size;
    return static_cast<int>(network_.variables.size()) - 1;
  }

  /// `next(layer, state, value)` is the state that a value leads to, from 0, or kNoState. The source is 0,
  /// and any state after the last layer is the sink. False if that takes more than `mostEdges`.
  template <class Next>
  bool addDiagram(std::vector<int> variables, int mostEdges, const Next& next) {
    mostEdges = std::min(mostEdges, kMostEdges - edgeCount_);
    std::vector<Network::Edge> edges;
    std::vector<int> states{0, 0};
    for (int layer = 0, begin = 0, end = 1; layer < std::ssize(variables); ++layer) {
      const Scope planes = network_.variables[variables[layer]];
      const int firstNew = static_cast<int>(states.size());
      const bool isLast = layer + 1 == std::ssize(variables);
      for (int from = begin; from < end && std::ssize(edges) <= mostEdges; ++from) {
        for (int value = 0; value < planes.size; ++value) {
          const int state = next(layer, states[from], value);
          if (state == kNoState) continue;
          const int to = isLast ? Network::kSink : numberOf(state, states);
          edges.push_back({static_cast<std::uint16_t>(from), static_cast<std::uint16_t>(to),
                           static_cast<std::uint16_t>(planes.first + value)});
        }
      }
      begin = firstNew;
      end = static_cast<int>(states.size());
      for (const int state : std::span(states).subspan(begin)) numbers_[state] = 0;
    }
    if (std::ssize(edges) > mostEdges) return false;
    dropDeadEnds(edges, states.size());
    edgeCount_ += static_cast<int>(edges.size());
    network_.diagrams.push_back({std::move(variables), std::move(edges), static_cast<int>(states.size())});
    return true;
  }

  int numberOf(int state, std::vector<int>& states) {
    if (state >= std::ssize(numbers_)) numbers_.resize(std::bit_ceil(state + 1U));
    if (numbers_[state] == 0) {
      numbers_[state] = static_cast<std::uint16_t>(states.size());
      states.push_back(state);
    }
    return numbers_[state];
  }

  static void dropDeadEnds(std::vector<Network::Edge>& edges, std::size_t stateCount) {
    std::vector<std::uint8_t> leadsOn(stateCount);
    leadsOn[Network::kSink] = 1;
    std::for_each(edges.rbegin(), edges.rend(),
                  [&](Network::Edge edge) { leadsOn[edge.from] |= leadsOn[edge.to]; });
    std::erase_if(edges, [&](Network::Edge edge) { return leadsOn[edge.to] == 0; });
  }

  /// The set is chosen halfway. Until then a state is the digits used, and from then on those still due.
  bool addGroup(const Group& group) {
    const Mask* sets = &tables_->root[group.sets];
    std::vector<int> variables;
    for (const Member& member : tables_->membersOf(group.scope)) variables.push_back(member.cell);
    const int half = group.scope.size / 2;
    const auto setCount = std::find(sets, sets + group.blocks * kBlock, 0) - sets;
    variables.insert(variables.begin() + half, addVariable(static_cast<int>(setCount)));
    return addDiagram(std::move(variables), kMostEdges, [&](int layer, int digits, int value) {
      if (layer == half) return (digits & ~sets[value]) == 0 ? sets[value] ^ digits : kNoState;
      return ((digits >> value & 1) != 0) == (layer > half) ? digits ^ 1 << value : kNoState;
    });
  }

  /// A state is the sum so far, above the least that it may be, and the digits that the present part has
  /// used.
  bool addSum(const Sum& sum, bool isExact) {
    const std::span<const Member> members = tables_->membersOf(sum.scope);
    std::vector<Member> terms(members.begin(), members.end());
    for (int scaled = 0; scaled < sum.scaledCount; ++scaled) terms[scaled].part = -1 - scaled;
    std::vector<Range> allowed = rangesOf(terms.begin(), terms.end());
    const std::vector<Range> rests = rangesOf(terms.rbegin(), terms.rend());
    std::vector<int> variables;
    for (std::size_t done = 1; done <= terms.size(); ++done) {
      Range& range = allowed[done];
      range.least = std::max(range.least, sum.total - rests[terms.size() - done].most);
      range.most = std::min(range.most, sum.total - rests[terms.size() - done].least);
      if (range.most - range.least > kWidestPartialSum) return false;
      variables.push_back(terms[done - 1].cell);
    }
    return addDiagram(std::move(variables), isExact ? kMostEdgesOfExactSum : kMostEdges,
                      [&](int layer, int state, int value) {
                        const int used = state % (1 << Network::kDigits);
                        const int made = allowed[layer].least + (state >> Network::kDigits) +
                                         terms[layer].factor * (value + 1);
                        const auto [least, most] = allowed[layer + 1];
                        if ((used >> value & 1) != 0 || made < least || made > most) return kNoState;
                        const bool goesOn = isExact && layer + 1 < std::ssize(terms) &&
                                            terms[layer + 1].part == terms[layer].part;
                        return (made - least) << Network::kDigits | (goesOn ? used | 1 << value : 0);
                      });
  }

  /// The state between the two is the digits that the second may hold.
  bool addPair(int cell, Arc arc) {
    const Mask* supports = &tables_->supports[arc.supports];
    return addDiagram({cell, arc.target}, kMostEdges, [&](int layer, int partners, int value) {
      if (layer == 1) return (partners >> value & 1) != 0 ? 0 : kNoState;
      return static_cast<int>(value < 8 ? supports[1 << value] : supports[256 + (1 << (value - 8))]);
    });
  }

  void addOverlaps() {
    const int groupCount = static_cast<int>(tables_->groups.size());
    std::vector<SmallSet> units;
    units.reserve(groupCount + tables_->houseCount);
    for (int group = 0; group < groupCount; ++group) units.push_back(smallSetAt(tables_->groupSets, group));
    for (int house = 0; house < tables_->houseCount; ++house)
      units.push_back(smallSetAt(tables_->houseSets, house));
    std::vector<SmallSet> others;
    others.reserve(Network::kCells);
    for (int cell = 0; cell < Network::kCells; ++cell) others.push_back(smallSetAt(tables_->peers, cell));

    for (int first = 0; first < std::ssize(units); ++first) {
      units[first].forEach([&](int cell) { others[cell] -= units[first]; });
      for (int house = std::max(first + 1, groupCount); house < std::ssize(units); ++house) {
        if (sizeOf(units[first] & units[house]) < 2) continue;
        network_.overlaps.push_back({{{{listOf(units[first] - units[house]), std::min(first, groupCount)},
                                       {listOf(units[house] - units[first]), groupCount}}}});
      }
    }
    for (const Leftovers& leftovers : tables_->leftovers) {
      Network::Overlap& overlap = network_.overlaps.emplace_back();
      for (int place = 0; place < leftovers.scope.size; ++place) {
        Network::Overlap::Side& side = overlap.sides[2 * place / leftovers.scope.size];
        side.ownCells.push_back(tables_->membersOf(leftovers.scope)[place].cell);
        side.group = groupCount;
      }
    }
    for (const SmallSet& peers : others) network_.otherPeers.push_back(listOf(peers));
  }

  const Tables* tables_;
  Network network_;
  int edgeCount_ = 0;
  /// For each state of the layer that is being made, its number in the diagram; otherwise 0.
  std::vector<std::uint16_t> numbers_;
};

}  // namespace

std::optional<Network> networkOf(const Tables& tables) {
  if (tables.digitCount != Network::kDigits || tables.capacity != kSmallGrid || !tables.filters.empty() ||
      Network::kCells + std::ssize(tables.groups) > Network::kMostVariables) {
    return std::nullopt;
  }
  return NetworkBuilder(tables).build();
}

}  // namespace unriddle::sudoku::variant
