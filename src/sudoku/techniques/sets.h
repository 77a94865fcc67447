// The search behind subsets, fish and big wings: k members of a list that have only k values between
// them, or k + 1. The members are a house's cells and the values their digits, or the other way round, or
// the members are lines and the values a digit's places in them.

#pragma once

#include <array>

#include "sudoku/techniques/position.h"

namespace unriddle::sudoku::techniques {

/// The values of each member.
struct Family {
  std::array<Mask, kMaxSize> values;  // NOLINT(*-member-init): only the first `count` are ever used
  int count = 0;

  void add(Mask mask) { values[count++] = mask; }
};

inline Family candidatesIn(const Position& position, int house) {
  Family family;
  for (const int cell : position.layout().cellsIn(house)) family.add(position.candidates(cell));
  return family;
}

inline Family placesIn(const Position& position, int house) {
  Family family;
  for (const int digit : position.layout().digits()) family.add(position.places(house, digit));
  return family;
}

struct SetShape {
  int members;
  int values;
  /// A member with a single value is a simpler find, and is normally left out.
  int fewestValuesEach = 2;
};

struct Set {
  Mask members = 0;
  Mask values = 0;
};

template <class Visit>
bool growSet(const Family& family, SetShape shape, Mask eligible, Set set, const Visit& visit) {
  --shape.members;
  for (const int member : Members(eligible)) {
    const Set grown{set.members | bitAt(member), set.values | family.values[member]};
    const int valueCount = sizeOf(grown.values);
    if (valueCount > shape.values) continue;
    if (shape.members == 0 ? valueCount == shape.values && visit(grown)
                           : growSet(family, shape, eligible & (bitAt(member) - 1), grown, visit)) {
      return true;
    }
  }
  return false;
}

/// Visits the sets by rising mask of members, until `visit` returns true; says whether it did.
template <class Visit>
bool forEachSet(const Family& family, SetShape shape, const Visit& visit) {
  Mask eligible = 0;
  for (int member = 0; member < family.count; ++member) {
    const int count = sizeOf(family.values[member]);
    eligible |= static_cast<Mask>(count >= shape.fewestValuesEach && count <= shape.values) << member;
  }
  return sizeOf(eligible) >= shape.members && growSet(family, shape, eligible, {}, visit);
}

/// The values of the members outside the set.
inline Mask valuesOutside(const Family& family, Set set) {
  Mask outside = 0;
  for (int member = 0; member < family.count; ++member) {
    outside |= (set.members & bitAt(member)) == 0 ? family.values[member] : 0;
  }
  return outside;
}

}  // namespace unriddle::sudoku::techniques
