// The propagator for a group that holds one of a few digit sets, such as a cage. Each set has a vector lane,
// in which the group is a small house of just those digits, and gets its naked and hidden singles. A cell
// keeps what it keeps in any lane that survives. Part of the kernel.

#pragma once

#include <array>

#include "sudoku/variant/vectors.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::variant::UNRIDDLE_ISA {

/// `kSize` is the group's size, or 0 for any. Sets `required` to the digits that every set has, and that no
/// cell holds yet.
template <int kSize>
HWY_INLINE bool narrowToSets(const Group& group, const Member* members, Mask* node, Mask& required,
                             Mask& checksum) {
  constexpr int kMost = kSize == 0 ? kMaxVariantSize : kSize;
  const int size = kSize == 0 ? group.scope.size : kSize;
  unsigned before = 0;
  for (int place = 0; place < size; ++place) before += node[members[place].cell];
  // Masks only shrink, so an equal sum means equal cells, as long as the sum has not wrapped round.
  if (before == checksum) return true;

  // The place after the last gathers the digits that some set lacks.
  Masks kept[kMost + 2];
  for (int place = 0; place <= size + 1; ++place) kept[place] = zeros();
  for (int lane = 0; lane < group.blocks * kBlock; lane += kLanes) {
    Masks sets = load(node + group.sets + lane);
    Masks cells[kMost];
    Masks once = zeros();
    Masks twice = zeros();
    Masks placed = zeros();
    Masks faults = zeros();
    for (int place = 0; place < size; ++place) {
      cells[place] = everyLane(node[members[place].cell]) & sets;
      const Masks single = cells[place] & areSingle(cells[place]);
      faults = faults | (placed & single);
      placed = placed | single;
      twice = twice | (once & cells[place]);
      once = once | cells[place];
    }
    faults = faults | (once ^ sets);
    for (int place = 0; place < size; ++place) {
      const Masks hidden = without(cells[place], twice);
      const Masks rest = without(cells[place], without(placed, areSingle(cells[place])));
      cells[place] = hidden | (rest & areEmpty(hidden));
      faults = faults | areEmpty(cells[place]) | (hidden & (hidden - everyLane(1)));
    }
    const Masks alive = areEmpty(faults);
    store(sets & alive, node + group.sets + lane);
    for (int place = 0; place < size; ++place) kept[place] = kept[place] | (cells[place] & alive);
    kept[size] = kept[size] | without(alive, sets);
  }

  Mask unions[kMost + 2];
  for (int place = 0; place <= size; place += 2) {
    const std::uint32_t both = unionsOf(kept[place], kept[place + 1]);
    unions[place] = static_cast<Mask>(both);
    unions[place + 1] = static_cast<Mask>(both >> 16);
  }
  if (unions[0] == 0) return false;
  unsigned after = 0;
  unsigned filled = 0;
  for (int place = 0; place < size; ++place) {
    const unsigned digits = node[members[place].cell] = unions[place];
    after += digits;
    filled |= (digits & (digits - 1)) == 0 ? digits : 0;
  }
  checksum = after > 0xffff ? 0 : static_cast<Mask>(after);
  required = static_cast<Mask>(~unions[size] & ~filled);
  return true;
}

HWY_INLINE bool narrowGroup(const Tables& tables, int index, Mask* node) {
  const Group& group = tables.groups[index];
  const Member* members = &tables.members[group.scope.first];
  Mask& required = node[tables.at.required + index];
  Mask& checksum = node[tables.at.checksums + index];
  switch (group.scope.size) {
    case 2:
      return narrowToSets<2>(group, members, node, required, checksum);
    case 3:
      return narrowToSets<3>(group, members, node, required, checksum);
    case 4:
      return narrowToSets<4>(group, members, node, required, checksum);
    case 5:
      return narrowToSets<5>(group, members, node, required, checksum);
    default:
      return narrowToSets<0>(group, members, node, required, checksum);
  }
}

}  // namespace unriddle::sudoku::variant::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
