// Forcing chains. An assumption that leads to a contradiction is false. And whatever follows from each of
// a set of cases is true, when the cases are all the digits of a cell, all the places of a digit in a
// house, or one node being true and being false. The step with the fewest claims behind it is taken.

#include <algorithm>

#include "sudoku/techniques/families.h"
#include "sudoku/techniques/propagate.h"

namespace unriddle::sudoku::techniques {
namespace {

/// In order of preference among steps of one length.
enum class Argument : std::uint8_t { BothWays, Cell, Region, Contradiction };

class Forcer {
 public:
  Forcer(Search& search, Propagation rules)
      : search_(&search), links_(&search.links()), rules_(rules), propagator_(search, rules) {}

  void run() {
    const Layout& layout = search_->layout();
    Pacer pacer(search_->context(), 64);
    ifTrue_.resize(rules_.allDigits ? links_->count() : 1);
    for (const int node : links_->nodes()) {
      if (pacer.stopped()) return;
      if (rules_.allDigits || search_->isDigitFresh(layout.digitOf(links_->optionOf(node)))) tryNode(node);
    }
    if (!rules_.allDigits) return;
    for (const int node : links_->nodes()) {
      for (const Slot slot : layout.slotsOf(links_->optionOf(node))) {
        if (firstOf(search_->position().optionsOf(slot.choice)) == slot.place) tryChoice(slot.choice, node);
      }
    }
  }

 private:
  bool isInPair(int node) const {
    return hasTwo(search_->position().candidates(search_->layout().cellOf(links_->optionOf(node))));
  }

  Technique techniqueOf(Argument argument) const {
    if (!rules_.allDigits) return Technique::Nishio;
    if (rules_.dynamic) return rules_.patterns ? Technique::DynamicChainPlus : Technique::DynamicChain;
    return argument == Argument::Cell ? Technique::CellForcingChain : Technique::RegionForcingChain;
  }
  Rating ratingOf(Argument argument, int claims) const {
    return lowestRatingOf(techniqueOf(argument)) + lengthRating(claims);
  }
  static int costOf(Argument argument, int claims) { return 4 * claims + static_cast<int>(argument); }
  /// The rating rises with the cost, so the cost alone decides.
  bool isWorthwhile(Argument argument, int claims) const {
    return !search_->found() || costOf(argument, claims) < search_->best().move.cost;
  }

  void draft(Argument argument, int claims, Claim conclusion) {
    conclude(search_->draft(techniqueOf(argument), ratingOf(argument, claims), costOf(argument, claims)),
             *links_, conclusion);
  }
  int countSupport(Trail& trail, Claim claim) {
    return static_cast<int>(trail.supportOf(*search_, claim).size());
  }

  void follow(Claim assumption, Trail& trail) {
    if (!propagator_.contradicts(assumption, trail)) return;
    offerContradiction(trail);
    trail.dropLast();  // the clash is no consequence to build on
  }

  void tryNode(int node) {
    Trail& ifTrue = ifTrue_[rules_.allDigits ? node : 0];
    follow(on(node), ifTrue);
    if (!rules_.dynamic) return;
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
    draft(Argument::Contradiction, countSupport(trail, clash[0]) + countSupport(trail, clash[1]),
          opposite(trail[0].claim));
    search_->offer([&](const Words& say) {
      Reason reason;
      const Option option = links_->optionOf(nodeIn(last.claim));
      reason.text =
          format("If {0}. But {1} cannot be both {2} and not {2}", trail.tell(*search_, clash, reason.cells),
                 say.cell(search_->layout().cellOf(option)), Words::digit(search_->layout().digitOf(option)));
      return reason;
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
      for (Trail* trail : cases_) claims += countSupport(*trail, claim);
      draft(argument, claims, claim);
      search_->offer([&](const Words& say) { return casesReason(argument, choice, claim, say); });
    }
  }

  Reason casesReason(Argument argument, Choice choice, Claim claim, const Words& say) {
    const Layout& layout = search_->layout();
    const Mask options = search_->position().optionsOf(choice);
    Reason reason;
    if (argument == Argument::Cell) {
      reason.text = format("{} is {}. ", say.cell(choice), Words::digits(options, "or"));
    } else if (argument == Argument::Region) {
      const int house = layout.houseOf(choice);
      reason.text = format("In {}, {} goes in {}. ", say.house(house),
                           Words::digit(layout.digitOf(layout.optionAt(choice, 0))),
                           say.cells(layout.cellsAt(house, options), "or"));
      reason.houses = {house};
    }
    for (Trail* trail : cases_)
      formatTo(reason.text, "If {}. ", trail->tell(*search_, {&claim, 1}, reason.cells));
    reason.text += "Every case agrees";
    return reason;
  }

  Search* search_;
  const Links* links_;
  Propagation rules_;
  Propagator propagator_;
  std::vector<Trail> ifTrue_;
  Trail ifFalse_;
  std::vector<Trail*> cases_;
};

}  // namespace

void findNishio(Search& search) { Forcer(search, {.allDigits = false}).run(); }
void findForcingChain(Search& search) { Forcer(search, {.dynamic = false}).run(); }
void findDynamicChain(Search& search) { Forcer(search, {}).run(); }
void findDynamicChainPlus(Search& search) { Forcer(search, {.patterns = true}).run(); }

}  // namespace unriddle::sudoku::techniques
