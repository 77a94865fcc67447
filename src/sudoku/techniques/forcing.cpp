// Forcing chains. An assumption that leads to a contradiction is false. And whatever follows from each of
// a set of cases is true, when the cases are all the digits of a cell, all the places of a digit in a
// house, or one node being true and being false. The step with the fewest claims behind it is taken.
// Dynamic chains apply a variant's clues on the way, and a short one that needs them is a rule chain.

#include <algorithm>
#include <array>
#include <limits>
#include <span>

#include "core/text.h"
#include "sudoku/techniques/families.h"
#include "sudoku/techniques/propagate.h"
#include "sudoku/techniques/story.h"

namespace unriddle::sudoku::techniques {
namespace {

/// In order of preference among steps of one length.
enum class Argument : std::uint8_t { BothWays, Cell, Region, Contradiction };

/// The longest chain of the band expert.
constexpr int kMostClaimsOfRuleChain = 18;
constexpr int kRoundsOfRuleChain = 4;

int clueRoundsFor(const Layout& layout) {
  return layout.isClassic() || layout.variant().clueCount() == 0 ? 0 : std::numeric_limits<int>::max();
}

class Forcer {
 public:
  Forcer(Search& search, Propagation rules)
      : search_(&search), links_(&search.links()), rules_(rules), propagator_(search, rules) {}

  void run() {
    const Layout& layout = search_->layout();
    // Clues make each case dear. So then any find will do that leaves the grade as it is, and the search
    // starts somewhere else each time, so as not to try the same barren nodes first.
    const bool hasClues = rules_.clueRounds > 0;
    const int first = hasClues && search_->goodEnough() >= ratingOf(Argument::Cell, 0)
                          ? search_->position().now() * kLeap
                          : 0;
    Pacer pacer(search_->context(), hasClues ? 1 : 64);
    ifTrue_.resize(rules_.allDigits ? links_->count() : 1);
    for (const int turn : links_->nodes()) {
      const int node = (first + turn) % links_->count();
      if (pacer.stopped()) return;
      if (rules_.allDigits || search_->isDigitFresh(layout.digitOf(links_->optionOf(node)))) tryNode(node);
      if (hasClues && search_->found() && search_->best().move.rating <= search_->goodEnough()) return;
    }
    if (!rules_.allDigits) return;
    for (const int node : links_->nodes()) {
      for (const Slot slot : layout.slotsOf(links_->optionOf(node))) {
        if (firstOf(search_->position().optionsOf(slot.choice)) == slot.place) tryChoice(slot.choice, node);
      }
    }
  }

 private:
  static constexpr int kLeap = 101;

  bool isRuleChain() const { return rules_.clueRounds == kRoundsOfRuleChain; }
  bool isInPair(int node) const {
    return hasTwo(search_->position().candidates(search_->layout().cellOf(links_->optionOf(node))));
  }

  Technique techniqueOf(Argument argument) const {
    if (!rules_.allDigits) return Technique::Nishio;
    if (isRuleChain()) return Technique::RuleChain;
    if (rules_.dynamic) return rules_.patterns ? Technique::DynamicChainPlus : Technique::DynamicChain;
    return argument == Argument::Cell ? Technique::CellForcingChain : Technique::RegionForcingChain;
  }
  Rating ratingOf(Argument argument, int claims) const {
    return lowestRatingOf(techniqueOf(argument)) + lengthRating(claims);
  }
  static int costOf(Argument argument, int claims) { return 4 * claims + static_cast<int>(argument); }
  /// The rating rises with the cost, so the cost alone decides.
  bool isWorthwhile(Argument argument, int claims) const {
    if (isRuleChain() && claims > kMostClaimsOfRuleChain) return false;
    return !search_->found() || costOf(argument, claims) < search_->best().move.cost;
  }

  /// False for a rule chain that is too long, or that uses no rule.
  bool draft(Argument argument, int claims, Claim conclusion) {
    if (isRuleChain() && (claims > kMostClaimsOfRuleChain || !usesClue_)) return false;
    conclude(search_->draft(techniqueOf(argument), ratingOf(argument, claims), costOf(argument, claims)),
             *links_, conclusion);
    return true;
  }
  int countSupport(Trail& trail, Claim claim) {
    const std::span<const int> support = trail.supportOf(*search_, claim);
    if (isRuleChain() &&
        std::any_of(support.begin(), support.end(), [&](int index) { return trail.hasPattern(index); }))
      usesClue_ = true;
    return static_cast<int>(support.size());
  }

  void follow(Claim assumption, Trail& trail) {
    if (!propagator_.contradicts(assumption, trail)) return;
    offerContradiction(trail);
    trail.dropLast();  // the clash is no consequence to build on
  }

  void tryNode(int node) {
    Trail& ifTrue = ifTrue_[rules_.allDigits ? node : 0];
    follow(on(node), ifTrue);
    if (!rules_.dynamic || isRuleChain()) return;
    follow(off(node), ifFalse_);
    if (rules_.allDigits && !isInPair(node)) {
      cases_.assign({&ifTrue, &ifFalse_});
      offerCommonClaims(Argument::BothWays, 0);
    }
  }

  void tryChoice(Choice choice, int firstNode) {
    if (!rules_.dynamic && isInPair(firstNode)) return;
    const Layout& layout = search_->layout();
    cases_.clear();
    for (const int place : Members(search_->position().optionsOf(choice))) {
      cases_.push_back(&ifTrue_[links_->nodeOf(layout.optionAt(choice, place))]);
    }
    offerCommonClaims(layout.isCell(choice) ? Argument::Cell : Argument::Region, choice);
  }

  void offerContradiction(Trail& trail) {
    const Trail::Entry last = trail[trail.size() - 1];
    const std::array<Claim, 2> clash{opposite(last.claim), last.claim};
    if (!isWorthwhile(Argument::Contradiction, last.depth + trail[trail.indexOf(clash[0])].depth)) return;
    usesClue_ = false;
    const int claims = countSupport(trail, clash[0]) + countSupport(trail, clash[1]);
    if (!draft(Argument::Contradiction, claims, opposite(trail[0].claim))) return;
    search_->offer([&](const Words& say, Reason& why) {
      const std::vector<int> lines = Story(*search_, why).tell(trail, clash);
      const Option option = links_->optionOf(nodeIn(last.claim));
      formatTo(why.text,
               "Lines {0} and {1} cannot both hold: {2} would be both {3} and not {3}. What line 1 supposed "
               "is false",
               lines[0], lines[1], say.cell(search_->layout().cellOf(option)),
               Words::digit(search_->layout().digitOf(option)));
    });
  }

  void offerCommonClaims(Argument argument, Choice choice) {
    const Trail& shortest =
        **std::min_element(cases_.begin(), cases_.end(),
                           [](const Trail* one, const Trail* other) { return one->size() < other->size(); });
    for (int index = 0; index < shortest.size(); ++index) {
      const Claim claim = shortest[index].claim;
      if (!std::all_of(cases_.begin(), cases_.end(), [&](const Trail* trail) { return trail->has(claim); }))
        continue;
      int claims = 0;
      for (const Trail* trail : cases_) claims += (*trail)[trail->indexOf(claim)].depth;
      if (!isWorthwhile(argument, claims)) continue;
      claims = 0;
      usesClue_ = false;
      for (Trail* trail : cases_) claims += countSupport(*trail, claim);
      if (!draft(argument, claims, claim)) continue;
      search_->offer([&](const Words& say, Reason& why) { explainCases(argument, choice, claim, say, why); });
    }
  }

  void explainCases(Argument argument, Choice choice, Claim claim, const Words& say, Reason& why) {
    const Layout& layout = search_->layout();
    const Mask options = search_->position().optionsOf(choice);
    if (argument == Argument::Cell) {
      why.text = format("{} is {}. Try each:\n", say.cell(choice), Words::digits(options, "or"));
    } else if (argument == Argument::Region) {
      const int house = layout.houseOf(choice);
      why.text = format("In {}, {} goes in {}. Try each:\n", say.house(house),
                        Words::digit(layout.digitOf(layout.optionAt(choice, 0))),
                        say.cells(layout.cellsAt(house, options), "or"));
      why.useHouse(house, StepRole::Base);
      why.houses = {house};
    } else {
      why.text = format("Either {} or it is not. Try both:\n",
                        say.claim(links_->optionOf(nodeIn((*cases_.front())[0].claim)), true));
    }
    Story story(*search_, why);
    std::vector<std::string> lines;
    lines.reserve(cases_.size());
    for (Trail* trail : cases_) lines.push_back(format("{}", story.tell(*trail, {&claim, 1}).front()));
    formatTo(why.text, "In every case {} (lines {})", say.claim(links_->optionOf(nodeIn(claim)), isOn(claim)),
             listed(lines));
  }

  Search* search_;
  const Links* links_;
  Propagation rules_;
  Propagator propagator_;
  std::vector<Trail> ifTrue_;
  Trail ifFalse_;
  std::vector<Trail*> cases_;
  /// Whether the support counted since this was cleared has a claim from a clue.
  bool usesClue_ = false;
};

}  // namespace

void findNishio(Search& search) { Forcer(search, {.allDigits = false}).run(); }
void findForcingChain(Search& search) { Forcer(search, {.dynamic = false}).run(); }
void findDynamicChain(Search& search) {
  Forcer(search, {.clueRounds = clueRoundsFor(search.layout())}).run();
}
void findDynamicChainPlus(Search& search) {
  Forcer(search, {.patterns = true, .clueRounds = clueRoundsFor(search.layout())}).run();
}
void findRuleChain(Search& search) { Forcer(search, {.clueRounds = kRoundsOfRuleChain}).run(); }

}  // namespace unriddle::sudoku::techniques
