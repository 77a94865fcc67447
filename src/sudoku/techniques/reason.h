// Why a move holds, as a technique writes it down: in words, and as the data that the words rest on.

#pragma once

#include <string>
#include <vector>

#include "sudoku/techniques/position.h"
#include "unriddle/sudoku/explain.h"

namespace unriddle::sudoku::techniques {

class Reason {
 public:
  Reason() = default;
  explicit Reason(const Position& position) : position_(&position) {}

  /// Sentences. The conclusion follows as ", so ...", or after a full stop as a sentence of its own.
  std::string text;
  /// Marking a candidate adds its cell.
  std::vector<int> cells;
  /// The houses to look at for a first hint.
  std::vector<int> houses;
  std::vector<PatternCandidate> pattern;
  std::vector<StepArea> areas;
  std::vector<StepLink> links;

  /// Those of the digits that are candidates. A candidate keeps its first role, but may be both on and off.
  void mark(int cell, Digits digits, StepRole role);
  void markAll(const std::vector<int>& marked, Digits digits, StepRole role);
  void markAll(CellSet marked, Digits digits, StepRole role);
  /// The house and all its places for the digits, as a base.
  void markPlaces(int house, Digits digits);
  /// The options of the bases, and the houses of the bases and the covers.
  void markLocked(const std::vector<Choice>& bases, const std::vector<Choice>& covers);

  void use(StepArea area);
  void useHouse(int house, StepRole role);

  /// A weak link on one digit also uses the house or cage that its ends share.
  void weakLink(LinkEnd from, LinkEnd to, int branch = 0);
  void strongLink(LinkEnd from, LinkEnd to, int branch = 0);

 private:
  const Position* position_ = nullptr;
};

inline constexpr Digits kAnyDigit = ~Digits{0};

inline LinkEnd endAt(int cell, int digit) { return {{cell}, digit}; }
inline LinkEnd endAt(const Layout& layout, Option option) {
  return endAt(layout.cellOf(option), layout.digitOf(option));
}

}  // namespace unriddle::sudoku::techniques
