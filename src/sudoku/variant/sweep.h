// Bit-sliced propagation: every propagator runs on all lanes at once, whether or not its cells have changed,
// and with no branch on what they hold. A lane that fails is left as it is from then on, so that its cells
// show what led to the failure. Part of the bit-sliced kernel.

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/variant/network.h"
#include "sudoku/variant/planes.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::variant::UNRIDDLE_ISA {

class Sweeper {
 public:
  Sweeper(const Tables& tables, const Network& network, std::span<const std::uint32_t> firstWeights)
      : planes(network.planeCount),
        weights(firstWeights.begin(), firstWeights.end()),
        tables_(&tables),
        network_(&network),
        supported_(network.planeCount),
        due_(tables.groups.size() + 1) {
    int mostStates = 0;
    for (const Network::Diagram& diagram : network.diagrams)
      mostStates = std::max(mostStates, diagram.stateCount);
    reached_.resize(mostStates);
    onward_.resize(mostStates);
  }

  /// For each value of each variable, the lanes in which it is still possible.
  std::vector<Plane> planes;
  std::vector<std::uint32_t> weights;

  /// One round on the busy lanes, of which the fresh ones have just been given a node. Returns those that
  /// have not failed.
  Plane sweep(const Plane& busy, const Plane& fresh) {
    alive_ = busy;
    findOpenCells();
    for (int cell = 0; cell < kCells; ++cell)
      openAtFirst_[cell] = blend(fresh, open_[cell], openAtFirst_[cell]);
    const std::span<const Network::Diagram> diagrams = network_->diagrams;
    for (const Network::Diagram& diagram : diagrams.first(tables_->groups.size())) narrowDiagram(diagram);
    narrowSingles();
    narrowOverlaps();
    for (const Network::Diagram& diagram : diagrams.subspan(tables_->groups.size())) narrowDiagram(diagram);
    narrowSingles();
    findOpenCells();
    const Plane failed = busy - alive_;
    for (int cell = 0; cell < kCells; ++cell)
      weights[cell] += kBlameForFilled * laneCountOf((failed & openAtFirst_[cell]) - open_[cell]);
    return alive_;
  }

 private:
  static constexpr int kDigits = Network::kDigits;
  static constexpr int kCells = Network::kCells;
  using ByDigit = std::array<Plane, kDigits>;

  HWY_INLINE Plane* digitsOf(int cell) { return planes.data() + cell * kDigits; }

  void fail(const Plane& lanes, std::span<const int> variables, int blame) {
    const int count = laneCountOf(lanes & alive_);
    alive_ -= lanes;
    for (const int variable : variables) {
      if (variable < kCells) weights[variable] += count * blame;
    }
  }

  /// A cell with no digit is a failure.
  void findOpenCells() {
    for (int cell = 0; cell < kCells; ++cell) {
      Plane once = noLanes();
      Plane twice = noLanes();
      for (const Plane& digit : std::span<const Plane, kDigits>(digitsOf(cell), kDigits)) {
        twice |= once & digit;
        once |= digit;
      }
      open_[cell] = twice;
      if (hasAnyLane(alive_ - once)) fail(alive_ - once, {&cell, 1}, kBlameForEmptied);
    }
  }

  void narrowSingles() {
    findOpenCells();
    for (int cell = 0; cell < kCells; ++cell) {
      const Plane isFilled = alive_ - open_[cell];
      for (const int peer : network_->otherPeers[cell]) {
        Plane* const lost = digitsOf(peer);
        const Plane* const own = digitsOf(cell);
        for (int digit = 0; digit < kDigits; ++digit) lost[digit] -= own[digit] & isFilled;
      }
    }
    for (int house = 0; house < tables_->houseCount; ++house)
      narrowHouse(std::span(tables_->houseCells).subspan(house * kDigits).first<kDigits>());
  }

  /// Naked and hidden singles.
  HWY_INLINE void narrowHouse(std::span<const int, kDigits> house) {
    Plane* const all = planes.data();
    ByDigit placed;
    ByDigit spread;
    Plane sound = allLanes();
    for (int digit = 0; digit < kDigits; ++digit) {
      Plane once = noLanes();
      Plane twice = noLanes();
      Plane filled = noLanes();
      for (const int cell : house) {
        const Plane own = all[cell * kDigits + digit];
        sound -= (own - open_[cell]) & filled;
        filled |= own - open_[cell];
        twice |= once & own;
        once |= own;
      }
      sound &= once;
      placed[digit] = filled;
      spread[digit] = twice;
    }
    fail(alive_ - sound, house, kBlameForHouse);
    for (const int cell : house) {
      Plane* const digits = all + cell * kDigits;
      const Plane isOpen = open_[cell] & alive_;
      Plane isBound = noLanes();
      for (int digit = 0; digit < kDigits; ++digit) isBound |= digits[digit] - spread[digit];
      isBound &= isOpen;
      Plane once = noLanes();
      Plane twice = noLanes();
      for (int digit = 0; digit < kDigits; ++digit) {
        // A cell to which two digits are bound loses the second, and so that digit its last place.
        const Plane kept = digits[digit] - (isOpen & placed[digit]) - (isBound & (spread[digit] | once));
        digits[digit] = kept;
        twice |= once & kept;
        once |= kept;
      }
      open_[cell] = twice;
    }
  }

  /// A value stays if one of its edges lies on a path from the source to the sink.
  void narrowDiagram(const Network::Diagram& diagram) {
    Plane* const all = planes.data();
    Plane* const reached = reached_.data();
    Plane* const onward = onward_.data();
    Plane* const supported = supported_.data();
    const std::span<const Network::Edge> edges = diagram.edges;
    for (int state = diagram.stateCount; state-- > 0;) reached[state] = onward[state] = noLanes();
    reached[Network::kSource] = onward[Network::kSink] = allLanes();
    for (const Network::Edge edge : edges) reached[edge.to] |= reached[edge.from] & all[edge.plane];
    fail(alive_ - reached[Network::kSink], diagram.variables, kBlameForScope);
    for (std::size_t index = edges.size(); index-- > 0;) {
      const Network::Edge edge = edges[index];
      const Plane leadsOn = onward[edge.to] & all[edge.plane];
      supported[edge.plane] |= leadsOn & reached[edge.from];
      onward[edge.from] |= leadsOn;
    }
    const Plane alive = alive_;
    for (const int variable : diagram.variables) {
      const Scope values = network_->variables[variable];
      for (int plane = values.first; plane < values.first + values.size; ++plane) {
        all[plane] -= alive - supported[plane];
        supported[plane] = noLanes();
      }
    }
  }

  /// Calls `visit(plane, digit)` for each set of a group, and each digit that it lacks.
  template <class Visit>
  HWY_INLINE void forEachLack(int group, const Visit& visit) {
    const Scope sets = network_->variables[kCells + group];
    for (int set = 0; set < sets.size; ++set) {
      const unsigned digits = tables_->root[tables_->groups[group].sets + set];
      for (unsigned left = digits ^ ((1U << kDigits) - 1); left != 0; left &= left - 1)
        visit(planes[sets.first + set], std::countr_zero(left));
    }
  }

  /// Locked candidates, among houses and groups alike.
  void narrowOverlaps() {
    const int groupCount = static_cast<int>(tables_->groups.size());
    for (ByDigit& digits : due_) {
      for (Plane& digit : digits) digit = alive_;
    }
    for (int group = 0; group < groupCount; ++group)
      forEachLack(group, [&](const Plane& set, int digit) HWY_ATTR { due_[group][digit] -= set; });
    Plane* const all = planes.data();
    for (const Network::Overlap& overlap : network_->overlaps) {
      ByDigit shared;
      for (Plane& digit : shared) digit = noLanes();
      for (const Network::Overlap::Side& side : overlap.sides) {
        ByDigit homeless = due_[side.group];
        for (const int cell : side.ownCells) {
          for (int digit = 0; digit < kDigits; ++digit) homeless[digit] -= all[cell * kDigits + digit];
        }
        for (int digit = 0; digit < kDigits; ++digit) shared[digit] |= homeless[digit];
      }
      for (const Network::Overlap::Side& side : overlap.sides) {
        for (const int cell : side.ownCells) {
          for (int digit = 0; digit < kDigits; ++digit) all[cell * kDigits + digit] -= shared[digit];
        }
      }
      ByDigit& due = due_[overlap.sides[0].group];
      for (int digit = 0; digit < kDigits; ++digit) due[digit] |= shared[digit];
    }
    for (int group = 0; group < groupCount; ++group)
      forEachLack(group, [&](Plane& set, int digit) HWY_ATTR { set -= due_[group][digit]; });
  }

  const Tables* tables_;
  const Network* network_;
  Plane alive_{};
  /// For each cell, the lanes in which it has several digits: when last looked at, and when their node began.
  std::array<Plane, kCells> open_{};
  std::array<Plane, kCells> openAtFirst_{};
  /// For each state of a diagram, the lanes in which it can be reached, and those in which it leads to the
  /// sink.
  std::vector<Plane> reached_;
  std::vector<Plane> onward_;
  /// For each plane; empty between diagrams.
  std::vector<Plane> supported_;
  /// For each group, and then for any house, the digits that it must hold.
  std::vector<ByDigit> due_;
};

}  // namespace unriddle::sudoku::variant::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
