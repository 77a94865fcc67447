// What one solve remembers about a variant's clues, so that it works nothing out twice.

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sudoku/techniques/position.h"

namespace unriddle::sudoku::techniques {

/// The ways of looking at one clue. Each finds nothing new until a cell of the clue changes.
enum class ClueScan : std::uint8_t {
  LastCell,
  DirectDigit,
  DirectRemoval,
  FewCandidates,
  Candidates,
  Pointing,
  Combinations,
};

/// Houses that do not overlap, and the cages that reach into them, for the rule of 45.
struct Balance {
  struct Crossing {
    int clue;
    /// The cage's places within the houses.
    Mask inside;
  };

  std::vector<int> houses;
  /// No two share a cell.
  std::vector<Crossing> cages;
  std::vector<int> uncaged;
};

/// Adjacent lines and as many regions, and the cells that only the lines or only the regions have.
struct Leftovers {
  std::vector<int> lines;
  std::vector<int> regions;
  std::vector<int> innies;
  std::vector<int> outies;
};

class ClueNotes {
 public:
  explicit ClueNotes(const Position& position);

  /// Visits those of the clues that changed since this scan last left them, until `visit` returns true.
  template <class Visit>
  void scan(ClueScan way, Numbers clues, const Visit& visit) {
    for (const int clue : clues) {
      Moment& scanned = scanned_[clue][static_cast<std::size_t>(way)];
      if (lastChangeTo(clue) <= scanned) continue;
      if (visit(clue)) return;
      scanned = position_->now();
    }
  }

  Moment lastChangeTo(int clue) const {
    Moment last = 0;
    for (const int cell : variant_->clue(clue).cells)
      last = std::max(last, position_->lastChangeToCell(cell));
    return last;
  }

  /// A list for the whole grid, to narrow at will, in which these cells have their digit or their candidates.
  std::span<Digits> load(std::span<const int> cells);
  /// Likewise for a clue's cells, but the empty ones have every digit.
  std::span<Digits> loadPlaced(int clue);
  const CageFit& fitOf(int cage);
  /// As Variant::narrow, with a memo. The cases of forcing chains ask the same over and over.
  bool narrowOften(int clue, std::span<Digits> candidates);

  /// Each is listed by its technique, when that is first tried. Balances are of one house, and of several.
  std::array<std::optional<std::vector<Balance>>, 2> balances;
  std::optional<std::vector<Leftovers>> leftovers;

 private:
  using PackedDigits = std::array<std::uint16_t, kMaxVariantSize>;
  struct Narrowing {
    int clue = -1;
    bool holds = false;
    PackedDigits before{};
    PackedDigits after{};
  };

  const Position* position_;
  const Variant* variant_;
  std::vector<std::array<Moment, static_cast<std::size_t>(ClueScan::Combinations) + 1>> scanned_;
  std::vector<Digits> scratch_;
  std::vector<CageFit> fits_;
  std::vector<Moment> fitted_;
  std::vector<Narrowing> narrowings_;
};

}  // namespace unriddle::sudoku::techniques
