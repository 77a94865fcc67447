// What follows from one assumption: claims, each with the claims that it came from, in the order in which
// they were reached. A claim keeps its first derivation.

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/techniques/search.h"

namespace unriddle::sudoku::techniques {

/// That a node is true, or that it is false.
using Claim = int;

constexpr Claim on(int node) { return 2 * node + 1; }
constexpr Claim off(int node) { return 2 * node; }
constexpr bool isOn(Claim claim) { return (claim & 1) != 0; }
constexpr int nodeIn(Claim claim) { return claim >> 1; }
constexpr Claim opposite(Claim claim) { return claim ^ 1; }

/// What the scale adds to a chain's rating for its number of claims.
Rating lengthRating(int claims);

/// Makes the draft conclude that the claim holds.
void conclude(Move& draft, const Links& links, Claim claim);

class Trail {
 public:
  static constexpr std::uint16_t kNone = 0xffff;

  struct Entry {
    std::uint16_t claim;
    /// The index of the entry that set this one off; the assumption's own for the assumption.
    std::uint16_t parent;
    /// The claims on the way from the assumption, both ends included.
    std::uint16_t depth;
    /// For a true node, the choice in which it was left alone, and for a false one, the pattern that
    /// removed it. kNone if the parent is the only cause.
    std::uint16_t via;
  };

  /// A locked pattern that appeared on the way or a clue that tightened, and the entries that made it so.
  struct Pattern {
    Technique technique;
    std::vector<int> causes;
    /// Both empty for a clue.
    std::vector<Choice> bases;
    std::vector<Choice> covers;
    int clue = 0;
  };

  void restart(const Links& links, Claim assumption);

  int size() const { return static_cast<int>(entries_.size()); }
  const Entry& operator[](int index) const { return entries_[index]; }
  bool has(Claim claim) const { return indexOf_[claim] != kNone; }
  int indexOf(Claim claim) const { return indexOf_[claim]; }

  void add(Claim claim, int parent, int via = kNone) {
    indexOf_[claim] = static_cast<std::uint16_t>(entries_.size());
    entries_.push_back({static_cast<std::uint16_t>(claim), static_cast<std::uint16_t>(parent),
                        static_cast<std::uint16_t>(entries_[parent].depth + 1),
                        static_cast<std::uint16_t>(via)});
  }
  void dropLast() {
    indexOf_[entries_.back().claim] = kNone;
    entries_.pop_back();
  }
  /// Returns the `via` for the pattern's removals.
  int addPattern(Pattern pattern);
  bool hasPattern(int index) const { return !isOn(entries_[index].claim) && entries_[index].via != kNone; }
  const Pattern& patternOf(int index) const { return patterns_[entries_[index].via]; }

  /// The indexes of the claim and of all that it rests on, in no order. Valid until the next call.
  std::span<const int> supportOf(Search& search, Claim claim);

 private:
  std::vector<Entry> entries_;
  std::vector<std::uint16_t> indexOf_;
  std::vector<Pattern> patterns_;
  std::vector<int> support_;
  std::vector<std::uint8_t> inSupport_;
};

}  // namespace unriddle::sudoku::techniques
