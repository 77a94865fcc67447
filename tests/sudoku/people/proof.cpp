#include "sudoku/people/proof.h"

#include <algorithm>
#include <bit>
#include <map>
#include <set>
#include <vector>

namespace unriddle::sudoku::people {
namespace {

using Domains = std::vector<Digits>;

bool isAmong(const std::vector<int>& cells, int cell) {
  return std::count(cells.begin(), cells.end(), cell) != 0;
}

/// Refutes the opposite of a conclusion by a search that knows only what the step shows. A cell has any digit
/// unless all its candidates are shown, and a house needs a digit only if it is listed with all its places.
class Prover {
 public:
  Prover(const Step& step, const Puzzle& puzzle, const rules::Model& model, const Board& marked)
      : step_(&step),
        model_(&model),
        board_(&marked),
        shown_(marked.marks.size()),
        start_(shown_.size(), model.allDigits()) {
    for (const PatternCandidate& each : step.pattern) shown_[each.cell] |= only(each.digit);
    for (const auto* decided : {&step.place, &step.eliminate}) {
      for (const auto& [cell, digit] : *decided) shown_[cell] |= only(digit);
    }
    for (const StepArea& area : step.areas) {
      if (area.role == StepRole::Innie) innies_ = area.cells;
      if (area.role == StepRole::Outie) outies_ = area.cells;
    }
    for (const StepArea& area : step.areas) admit(area, puzzle);
    for (int cell = 0; cell < std::ssize(shown_); ++cell) {
      if (shown_[cell] != 0) cells_.insert(cell);
      if (shown_[cell] != 0 && shown_[cell] == marked.marks[cell]) start_[cell] = shown_[cell];
    }
    admitUniqueness();
  }

  bool proves(Candidate candidate, bool isTrue) const {
    Domains domains = start_;
    domains[candidate.cell] &= isTrue ? ~only(candidate.digit) : only(candidate.digit);
    return !isPossible(domains);
  }

  /// Whether the innies and outies are what the other areas leave over.
  bool leftoversAddUp() const {
    std::map<int, int> weights;
    for (const StepArea& area : step_->areas) {
      const bool isPlus = area.role == StepRole::Base || area.role == StepRole::Outie;
      for (const int cell : area.cells) weights[cell] += isPlus ? 1 : -1;
    }
    return !hasLeftovers() ||
           std::all_of(weights.begin(), weights.end(), [](auto each) { return each.second == 0; });
  }

 private:
  bool hasLeftovers() const { return !innies_.empty() || !outies_.empty(); }
  bool isShownWhole(const std::vector<int>& cells, int digit) const {
    return std::none_of(cells.begin(), cells.end(),
                        [&](int cell) { return (board_->marks[cell] & ~shown_[cell] & only(digit)) != 0; });
  }

  void admit(const StepArea& area, const Puzzle& puzzle) {
    const bool isSide = area.role == StepRole::Innie || area.role == StepRole::Outie;
    if (hasLeftovers() && !isSide) {
      difference_ += area.role == StepRole::Base ? area.sum : -area.sum;
      sumsAreGiven_ = sumsAreGiven_ || area.sum != 0;
    } else if (isSide || area.role == StepRole::Rule) {
      for (const int cell : area.cells) {
        cells_.insert(cell);
        if (board_->filled.cells[cell] != 0) start_[cell] = only(board_->filled.cells[cell]);
      }
      for (int origin = 0; !isSide && origin < std::ssize(puzzle.rules.constraints); ++origin) {
        if (labelOf(puzzle.rules.constraints[origin], puzzle) == area.name) origins_.insert(origin);
      }
    } else if (area.role == StepRole::Base) {
      for (int digit = 1; digit <= model_->digitCount; ++digit) {
        std::vector<Candidate> places;
        for (const int cell : area.cells) {
          if ((board_->marks[cell] & only(digit)) != 0) places.push_back({cell, digit});
        }
        if (!places.empty() && isShownWhole(area.cells, digit)) clauses_.push_back(places);
      }
    }
  }

  /// If the deadly candidates could all be exchanged, one of the other candidates of their cells is true.
  void admitUniqueness() {
    Domains deadly(shown_.size());
    std::vector<Candidate> extras;
    for (const auto& [cell, digit, role] : step_->pattern) {
      if (role == StepRole::Deadly) deadly[cell] |= only(digit);
      if (role == StepRole::Extra) extras.push_back({cell, digit});
    }
    for (std::size_t cell = 0; cell < deadly.size(); ++cell) {
      if (deadly[cell] != 0 && (std::popcount(deadly[cell]) != 2 || shown_[cell] != board_->marks[cell]))
        return;
    }
    for (const rules::House& house : model_->houses) {
      for (int digit = 1; digit <= model_->digitCount; ++digit) {
        const auto count = std::count_if(house.cells.begin(), house.cells.end(),
                                         [&](int cell) { return (deadly[cell] & only(digit)) != 0; });
        if (count != 0 && count != 2) return;
      }
    }
    if (!extras.empty()) clauses_.push_back(extras);
  }

  bool propagate(Domains& domains) const {
    for (Domains before; before != domains;) {
      before = domains;
      for (const int cell : cells_) {
        if (domains[cell] == 0) return false;
        if (!std::has_single_bit(domains[cell])) continue;
        for (const int other : cells_)
          domains[other] &= model_->peers[cell].has(other) ? ~domains[cell] : ~Digits{0};
      }
      for (std::vector<Candidate> clause : clauses_) {
        std::erase_if(clause, [&](Candidate each) { return (domains[each.cell] & only(each.digit)) == 0; });
        if (clause.empty()) return false;
        if (clause.size() == 1) domains[clause[0].cell] = only(clause[0].digit);
      }
      if (std::count(domains.begin(), domains.end(), 0) != 0) return false;
      if (!std::all_of(origins_.begin(), origins_.end(),
                       [&](int origin) { return narrowBy(*model_, origin, domains); }))
        return false;
    }
    return true;
  }

  /// Once all that is shown is decided.
  bool sidesBalance(const Domains& domains) const {
    int sum = 0;
    for (int digit = 1; digit <= model_->digitCount; ++digit) {
      const auto holds = [&](int cell) { return domains[cell] == only(digit); };
      const auto surplus = std::count_if(innies_.begin(), innies_.end(), holds) -
                           std::count_if(outies_.begin(), outies_.end(), holds);
      sum += digit * static_cast<int>(surplus);
      const auto isOpen = [&](int cell) { return (board_->marks[cell] & only(digit)) != 0; };
      const auto isStray = [&](int cell) {
        return holds(cell) && board_->filled.cells[cell] == 0 && !isOpen(cell);
      };
      if (std::any_of(innies_.begin(), innies_.end(), isStray) ||
          std::any_of(outies_.begin(), outies_.end(), isStray))
        return true;
      if (!sumsAreGiven_ && surplus != 0 && isShownWhole(innies_, digit) && isShownWhole(outies_, digit))
        return false;
    }
    const auto isDecided = [&](int cell) { return std::has_single_bit(domains[cell]); };
    return !sumsAreGiven_ || sum == difference_ || !std::all_of(cells_.begin(), cells_.end(), isDecided);
  }

  bool isPossible(Domains domains) const {
    if (!propagate(domains)) return false;
    int chosen = -1;
    for (const int cell : cells_) {
      const bool isUndecided = !std::has_single_bit(domains[cell]) && (domains[cell] & shown_[cell]) != 0;
      if (isUndecided && (chosen < 0 || std::popcount(domains[cell]) < std::popcount(domains[chosen])))
        chosen = cell;
    }
    if (chosen < 0) return !hasLeftovers() || sidesBalance(domains);
    const Digits digit = only(lowestDigit(domains[chosen] & shown_[chosen]));
    Domains with = domains;
    with[chosen] = digit;
    domains[chosen] &= ~digit;
    return isPossible(with) || isPossible(domains);
  }

  const Step* step_;
  const rules::Model* model_;
  const Board* board_;
  Domains shown_;
  Domains start_;
  std::set<int> cells_;
  std::set<int> origins_;
  std::vector<std::vector<Candidate>> clauses_;
  std::vector<int> innies_;
  std::vector<int> outies_;
  int difference_ = 0;
  bool sumsAreGiven_ = false;
};

/// Follows the links of a step in order, and checks each on the board.
class LinkChecker {
 public:
  LinkChecker(const Step& step, const rules::Model& model, const Board& marked)
      : step_(&step), model_(&model), board_(&marked) {}

  bool holds(const StepLink& link) const {
    for (const LinkEnd* end : {&link.from, &link.to}) {
      for (const int cell : end->cells) {
        if ((board_->marks[cell] & only(end->digit)) == 0) return false;
      }
    }
    return link.strong ? isStrong(link) : isWeak(link);
  }

 private:
  bool isWeak(const StepLink& link) const {
    for (const int one : link.from.cells) {
      for (const int other : link.to.cells) {
        const auto holdsBoth = [&](const StepArea& area) {
          const bool keepsApart = link.from.digit == link.to.digit && model_->peers[one].has(other);
          return isAmong(area.cells, one) && isAmong(area.cells, other) &&
                 (keepsApart || area.role == StepRole::Rule);
        };
        const bool inOneCell = one == other && link.from.digit != link.to.digit;
        if (!inOneCell && std::none_of(step_->areas.begin(), step_->areas.end(), holdsBoth)) return false;
      }
    }
    return true;
  }

  /// What is left of a cell, in a step whose links may lean on the claims before them.
  Digits leftIn(int cell, const StepLink& link) const {
    Digits left = board_->marks[cell];
    for (const LinkEnd* end : {&link.from, &link.to})
      left &= isAmong(end->cells, cell) ? ~only(end->digit) : ~Digits{0};
    const Technique technique = step_->technique;
    if (technique != Technique::Nishio && technique != Technique::DynamicChain &&
        technique != Technique::RuleChain && technique != Technique::DynamicChainPlus) {
      return left;
    }
    for (const PatternCandidate& each : step_->pattern)
      left &= each.cell == cell && each.role == StepRole::Off ? ~only(each.digit) : ~Digits{0};
    return left;
  }

  /// Without the two ends, a cell is empty, a house lacks a digit, or a set has too few digits.
  bool isStrong(const StepLink& link) const {
    if (leftIn(link.to.cells.front(), link) == 0) return true;
    for (const StepArea& area : step_->areas) {
      const auto hasDigit = [&](int cell) {
        return board_->filled.cells[cell] == link.to.digit || (leftIn(cell, link) & only(link.to.digit)) != 0;
      };
      if (area.role == StepRole::Base && std::none_of(area.cells.begin(), area.cells.end(), hasDigit))
        return true;
      std::set<int> members;
      Digits digits = 0;
      for (const PatternCandidate& each : step_->pattern) {
        if (each.role != area.role || !isAmong(area.cells, each.cell)) continue;
        members.insert(each.cell);
        digits |= leftIn(each.cell, link);
      }
      if (area.role != StepRole::Base && std::popcount(digits) < std::ssize(members)) return true;
    }
    // A pair or an X-wing within a chain: the prover checks those.
    return step_->technique == Technique::DynamicChainPlus && link.to.cells.size() > 1;
  }

  const Step* step_;
  const rules::Model* model_;
  const Board* board_;
};

/// In a wing, a cycle or a plain chain, each link starts where the last ended, and they alternate.
bool alternates(const std::vector<StepLink>& links) {
  return std::adjacent_find(links.begin(), links.end(), [](const StepLink& one, const StepLink& next) {
           return one.branch == next.branch && (one.to != next.from || one.strong == next.strong);
         }) == links.end();
}

bool isPlainChain(Technique technique) {
  using enum Technique;
  return (technique >= Skyscraper && technique <= XyzWing) ||
         (technique >= XCycle && technique <= MixedChain) ||
         std::set{ThreeStrongLinks,   WxyzWing,       VwxyzWing, CellForcingChain,
                  RegionForcingChain, EmptyRectangle, WWing,     AlsXz}
             .contains(technique);
}

}  // namespace

std::string faultOf(const Step& step, const Puzzle& puzzle, const rules::Model& model, const Board& marked) {
  for (const PatternCandidate& each : step.pattern) {
    if ((marked.marks[each.cell] & only(each.digit)) == 0) return "the pattern has what is no candidate";
  }
  const LinkChecker links(step, model, marked);
  for (const StepLink& link : step.links) {
    if (!links.holds(link))
      return "a link from " + cellName(model.shape, link.from.cells.front()) + " does not hold";
  }
  if (isPlainChain(step.technique) && (step.links.empty() || !alternates(step.links)))
    return "the links make no chain";
  const Prover prover(step, puzzle, model, marked);
  if (!prover.leftoversAddUp()) return "the innies and outies are not those of the areas";
  for (const Candidate& placed : step.place) {
    if (!prover.proves(placed, true)) return "the digit does not follow";
  }
  for (const Candidate& removed : step.eliminate) {
    if (!prover.proves(removed, false))
      return "the removal from " + cellName(model.shape, removed.cell) + " does not follow";
  }
  return {};
}

}  // namespace unriddle::sudoku::people
