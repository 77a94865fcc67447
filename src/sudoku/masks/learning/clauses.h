// The learnt clauses, with two watched literals: a clause is looked at only when one of its first two
// literals fails.

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sudoku/masks/learning/trail.h"

namespace unriddle::sudoku::learning {

class Clauses {
 public:
  /// Where a clause starts in the arena.
  using Index = std::uint32_t;
  enum class Keep : std::uint8_t { WhileUseful, ForEver };

  Clauses(int variableCount, std::size_t room)
      : watches_(2 * static_cast<std::size_t>(variableCount)), room_(room), moreRoom_(room / 10 + 1) {}

  /// There are at least two literals.
  Index add(std::span<const Literal> literals, Keep keep);
  [[nodiscard]] std::span<const Literal> literalsOf(Index clause) const {
    return {&arena_[clause + kHeader], arena_[clause + kSize]};
  }
  void noteUse(Index clause) { arena_[clause + kFlags] |= kUsed; }

  /// Assigns what the clauses force now that this literal fails. Returns a clause that fails, if there is
  /// one.
  std::optional<Index> propagate(Literal failed, Trail& trail);

  [[nodiscard]] bool isFull() const { return clauses_.size() >= room_ || arena_.size() >= kMostWords; }
  /// Forgets the less useful half. No clause may be a reason on the trail.
  void reduce(const Trail& trail);

 private:
  /// The words before a clause's literals.
  static constexpr std::uint8_t kSize = 0;
  static constexpr std::uint8_t kFlags = 1;
  static constexpr std::uint8_t kHeader = 2;
  /// Since the last reduction.
  static constexpr std::uint16_t kUsed = 1;
  static constexpr std::uint16_t kPermanent = 2;

  /// The room for clauses grows with each reduction, up to the bounds that keep a search within some 30 MB.
  static constexpr std::size_t kMostRoom = 100'000;
  static constexpr std::size_t kMostWords = 4'000'000;

  struct Watch {
    Index clause;
    /// Another of its literals. While that holds, the clause need not be read.
    Literal blocker;
  };

  Index store(std::span<const Literal> literals, std::uint16_t flags);

  std::vector<std::uint16_t> arena_;
  std::vector<Index> clauses_;
  std::vector<std::vector<Watch>> watches_;
  std::size_t room_;
  std::size_t moreRoom_;
};

}  // namespace unriddle::sudoku::learning
