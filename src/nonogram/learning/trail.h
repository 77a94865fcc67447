// The bounds of integer variables, and the steps by which they came to be.
//
// A literal says "this variable is at most that value". Each variable has a second view, its negative, whose
// upper bound is the variable's lower one. So a bound is its own strongest literal, one comparison tells
// whether a literal holds, and moving a bound is one step however many literals it makes true.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace unriddle::nonogram {

/// A view, and below it a value. Adding to a literal weakens it.
using Literal = std::uint32_t;
/// Twice a variable's number, plus 1 for its negative.
using View = std::uint32_t;

/// Enough for the values from -2,048 to 2,047.
inline constexpr int kValueBits = 12;

constexpr Literal atMost(std::size_t variable, int value) {
  return static_cast<Literal>((4 * variable + 1) << (kValueBits - 1)) + value;
}
constexpr View viewOf(Literal literal) { return literal >> kValueBits; }
constexpr Literal negated(Literal literal) { return literal ^ ((2U << kValueBits) - 1); }
/// "At least that value", for "at most that value".
constexpr Literal reversed(Literal literal) { return negated(literal - 1); }

inline constexpr Literal kTrue = (1U << kValueBits) - 1;
inline constexpr Literal kFalse = negated(kTrue);

struct Domain {
  int low;
  int high;
};

/// Two literals that hold, and together imply another.
using Reason = std::array<Literal, 2>;

class Trail {
 public:
  struct Entry {
    Literal bound = 0;
    Literal oldBound = UINT32_MAX;
    std::uint32_t oldEntry = 0;  ///< The one that set the old bound.
    int level = 0;
    Reason reason = {};
  };

  /// The first entry stands for the domains themselves.
  explicit Trail(std::span<const Domain> domains) : lastEntries_(2 * domains.size()) {
    std::size_t mostEntries = 1;
    for (std::size_t variable = 0; const auto [low, high] : domains) {
      bounds_.insert(bounds_.end(), {atMost(variable, high), reversed(atMost(variable, low))});
      mostEntries += high - low;
      ++variable;
    }
    entries_.resize(mostEntries);
  }

  [[nodiscard]] Literal boundOf(View view) const { return bounds_[view]; }
  [[nodiscard]] bool holds(Literal literal) const { return bounds_[viewOf(literal)] <= literal; }
  [[nodiscard]] bool fails(Literal literal) const { return holds(negated(literal)); }
  [[nodiscard]] bool isOpen(Literal literal) const { return !holds(literal) && !fails(literal); }

  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] std::size_t capacity() const { return entries_.size(); }
  const Entry& operator[](std::uint32_t entry) const { return entries_[entry]; }

  /// The entry since which the literal has held.
  [[nodiscard]] std::uint32_t entryOf(Literal literal) const {
    std::uint32_t entry = lastEntries_[viewOf(literal)];
    while (entries_[entry].oldBound <= literal) entry = entries_[entry].oldEntry;
    return entry;
  }

  /// The literal must be open.
  void push(Literal literal, int level, Reason reason) {
    const View view = viewOf(literal);
    entries_[size_] = {literal, bounds_[view], lastEntries_[view], level, reason};
    bounds_[view] = literal;
    lastEntries_[view] = size_++;
  }

  /// Returns the bound that it takes back.
  Literal pop() {
    const Entry& entry = entries_[--size_];
    bounds_[viewOf(entry.bound)] = entry.oldBound;
    lastEntries_[viewOf(entry.bound)] = entry.oldEntry;
    return entry.bound;
  }

 private:
  std::vector<Literal> bounds_;             ///< For each view.
  std::vector<std::uint32_t> lastEntries_;  ///< For each view.
  std::vector<Entry> entries_;
  std::uint32_t size_ = 1;
};

}  // namespace unriddle::nonogram
