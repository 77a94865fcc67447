// A puzzle solved the way a person would, with a reason for every step.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/core/context.h"
#include "unriddle/sudoku/grade.h"
#include "unriddle/sudoku/grid.h"
#include "unriddle/sudoku/rules.h"
#include "unriddle/sudoku/solve.h"
#include "unriddle/sudoku/technique.h"

namespace unriddle::sudoku {

struct Candidate {
  int cell = 0;
  int digit = 0;

  auto operator<=>(const Candidate&) const = default;
};

/// The part that a candidate or an area plays in a step.
enum class StepRole : std::uint8_t {
  Base,      ///< A house that must hold a digit; the candidates of which some must be true.
  Cover,     ///< A house or cage that cannot hold a digit twice.
  Fin,       ///< Of a fish: a base candidate outside the covers.
  Pivot,     ///< Of a wing.
  Pincer,    ///< Of a wing.
  On,        ///< True, if what a chain supposes holds; one colour of a colouring.
  Off,       ///< False, if what a chain supposes holds; the other colour.
  Set,       ///< An almost locked set: k cells of a house with k + 1 digits.
  OtherSet,  ///< A second one.
  Deadly,    ///< What would allow a second solution.
  Extra,     ///< The candidates that prevent that.
  Excluder,  ///< A cell that must keep a candidate.
  Rule,      ///< A cage, line or other clue whose rule applies.
  Innie,     ///< The cells that the base houses have and the cages or regions lack.
  Outie,     ///< The cells that the cages or regions have and the base houses lack.
};

/// Such as "pivot" or "other-set".
std::string_view nameOf(StepRole role);

struct PatternCandidate {
  int cell = 0;
  int digit = 0;
  StepRole role = StepRole::Base;

  bool operator==(const PatternCandidate&) const = default;
};

/// A house, a cage, a line or some other cells that a step speaks of.
struct StepArea {
  /// "row", "column", "box", "region", "innies", "outies", or the name of a rule, such as "thermometer".
  std::string kind;
  /// As in the step's text: "row 3", "the cage at r1c1".
  std::string name;
  /// In the rule's own order.
  std::vector<int> cells;
  StepRole role = StepRole::Base;
  /// What its digits add up to, if the step uses that, and otherwise 0.
  int sum = 0;

  bool operator==(const StepArea&) const = default;
};

/// The claim that one of the cells holds the digit.
struct LinkEnd {
  std::vector<int> cells;
  int digit = 0;

  bool operator==(const LinkEnd&) const = default;
};

struct StepLink {
  LinkEnd from;
  LinkEnd to;
  /// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false. In Nishio, dynamic
  /// chains and rule chains, that holds given the earlier claims of the branch.
  bool strong = false;
  /// Which of the step's cases it belongs to, from 0.
  int branch = 0;

  bool operator==(const StepLink&) const = default;
};

struct Step {
  Technique technique = Technique::FullHouse;
  Rating rating = 0;
  /// The reason and the conclusion, in a player's words. A chain comes as numbered lines.
  std::string text;
  /// A digit placed also leaves its peers' candidates; `eliminate` does not list those.
  std::vector<Candidate> place;
  std::vector<Candidate> eliminate;
  /// The cells that justify the step, in reading order.
  std::vector<int> cells;
  /// The houses that the step is about, numbered as in `Houses`. Chains, wings and variants have none.
  std::vector<int> houses;
  /// The candidates that make the step.
  std::vector<PatternCandidate> pattern;
  /// All the houses, cages and lines that it uses.
  std::vector<StepArea> areas;
  /// For wings, cycles and chains, in the order of the argument.
  std::vector<StepLink> links;
};

struct Explanation {
  /// The verdict is a timeout also when the time ran out after the solution was proved unique.
  Outcome outcome;
  /// Only for a puzzle with exactly one solution.
  std::optional<Grade> grade;
  /// They fill the grid, unless the time ran out.
  std::vector<Step> steps;
};

Explanation explain(const Grid& puzzle, const Context& context = {});
Explanation explain(const Puzzle& puzzle, const Context& context = {},
                    HintStyle style = HintStyle::Explainer);

/// The board as the steps see it: with the puzzle's givens, and with marks in every empty cell. They are
/// the digits that its peers allow, less those that the player has struck. The sizes must agree.
Board markedUp(const Grid& puzzle, const Board& board);
/// A cell's peers are then all the cells that a rule makes it differ from.
Board markedUp(const Puzzle& puzzle, const Board& board);

/// Carries out a step on a board that is marked up.
void carryOut(const Step& step, Board& board);
void carryOut(const Step& step, const Puzzle& puzzle, Board& board);

}  // namespace unriddle::sudoku
