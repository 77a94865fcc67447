// Alternating inference chains and cycles: a true node makes its rivals false, a false node makes its
// partners true, and so on by turns. A chain leads from an assumption to its opposite, and so refutes it. A
// cycle leads back to the assumption, so either all its even nodes are true or all its odd ones, and a digit
// leaves the cells that see it in both. X-chains keep to one digit, Y-cycles to cells of two candidates; the
// rest are mixed.

#include <algorithm>

#include "core/text.h"
#include "sudoku/techniques/families.h"
#include "sudoku/techniques/reach.h"
#include "sudoku/techniques/story.h"

namespace unriddle::sudoku::techniques {
namespace {

struct ChainPass {
  LinkKinds kinds;
  Technique cycle;
  std::optional<Technique> chain;
};

constexpr std::array kChainPasses{
    ChainPass{{.cells = false, .houses = true}, Technique::XCycle, Technique::XChain},
    ChainPass{{.cells = true, .houses = false}, Technique::YCycle, std::nullopt},
    ChainPass{{.cells = true, .houses = true}, Technique::MixedCycle, Technique::MixedChain},
};

/// Follows assumptions breadth first, so that the first way to a claim is a shortest one.
class ChainWalker {
 public:
  ChainWalker(Search& search, const ChainPass& pass)
      : search_(&search), links_(&search.links()), pass_(pass) {}

  void follow(Claim assumption, bool seekCycles) {
    trail_.restart(*links_, assumption);
    const int source = nodeIn(assumption);
    for (int index = 0; index < trail_.size(); ++index) {
      const Trail::Entry entry = trail_[index];
      const bool deeper = index > 0 && entry.depth > trail_[index - 1].depth;
      if (deeper && !isWorthwhile(pass_.cycle, entry.depth + 1)) break;
      if (isOn(entry.claim)) {
        for (const Node rival : links_->rivalsOf(nodeIn(entry.claim), pass_.kinds)) {
          if (!trail_.has(off(rival))) trail_.add(off(rival), index);
          if (seekCycles && index > 0 && arePartners(source, rival)) offerCycle(index, rival);
        }
      } else {
        for (const Node partner : links_->partnersOf(nodeIn(entry.claim), pass_.kinds)) {
          if (!trail_.has(on(partner))) trail_.add(on(partner), index);
        }
      }
    }
    if (pass_.chain && trail_.has(opposite(assumption))) offerChain(*pass_.chain, opposite(assumption));
  }

 private:
  static Rating ratingOf(Technique technique, int claims) {
    return lowestRatingOf(technique) + lengthRating(claims);
  }
  bool isWorthwhile(Technique technique, int claims) const {
    return search_->wouldKeep(ratingOf(technique, claims), claims);
  }
  bool arePartners(int node, Node other) const {
    const auto partners = links_->partnersOf(node, pass_.kinds);
    return std::find(partners.begin(), partners.end(), other) != partners.end();
  }
  int cellOf(int node) const { return search_->layout().cellOf(links_->optionOf(node)); }

  void offerChain(Technique technique, Claim conclusion) {
    const int claims = trail_[trail_.indexOf(conclusion)].depth;
    conclude(search_->draft(technique, ratingOf(technique, claims), claims), *links_, conclusion);
    search_->offer([&](const Words&, Reason& why) {
      const int line = Story(*search_, why).tell(trail_, {&conclusion, 1}).front();
      formatTo(why.text, "Line {} contradicts what line 1 supposed", line);
    });
  }

  /// The cycle runs from the assumption to the entry `last`, and home through the false node `closer`.
  void offerCycle(int last, Node closer) {
    const int claims = trail_[last].depth + 1;
    if (!isWorthwhile(pass_.cycle, claims)) return;
    cycle_.assign({off(closer), trail_[0].claim});
    for (int index = last; index != 0; index = trail_[index].parent) {
      if (trail_[index].claim == off(closer)) return;
      cycle_.push_back(trail_[index].claim);
    }
    Move& move = search_->draft(pass_.cycle, ratingOf(pass_.cycle, claims), claims);
    removeSeenByBothHalves(move);
    search_->offer([&](const Words& say, Reason& why) { explainCycle(last, closer, move, say, why); });
  }

  void explainCycle(int last, Node closer, const Move& move, const Words& say, Reason& why) {
    const Layout& layout = search_->layout();
    const Option start = links_->optionOf(nodeIn(trail_[0].claim));
    const Option closing = links_->optionOf(closer);
    const Claim end = trail_[last].claim;
    Story story(*search_, why);
    story.tell(trail_, {&end, 1});
    why.mark(cellOf(closer), only(layout.digitOf(closing)), StepRole::Off);
    why.weakLink(endAt(layout, links_->optionOf(nodeIn(end))), endAt(layout, closing));
    why.strongLink(endAt(layout, closing), endAt(layout, start));
    const Choice home = choiceOfPartners(search_->position(), start, closing);
    if (!layout.isCell(home)) why.useHouse(layout.houseOf(home), StepRole::Base);

    std::vector<std::string> backwards;
    for (const Claim claim : cycle_) {
      if (!isOn(claim) && claim != off(closer))
        backwards.push_back(say.claim(links_->optionOf(nodeIn(claim)), true));
    }
    story.addLine(format("Suppose instead that {}. Then {} ({})", say.claim(start, false),
                         say.claim(closing, true), say.lastOption(home)));
    story.addLine(format("Back along the same links, {}", listed(backwards)));
    std::vector<std::string> sights;
    sights.reserve(move.removals.size());
    for (const Option victim : move.removals) {
      sights.push_back(format("{} sees the {} (in {} or {})", say.cell(layout.cellOf(victim)),
                              Words::digit(layout.digitOf(victim)), say.cell(cellInSight(victim, true)),
                              say.cell(cellInSight(victim, false))));
    }
    formatTo(why.text, "One of the two cases holds. Either way, {}", listed(sights));
  }

  /// The cell of a rival in one half of the cycle.
  int cellInSight(Option victim, bool inTrueHalf) const {
    const auto rivals = links_->rivalsOf(links_->nodeOf(victim), {.cells = false});
    return cellOf(*std::find_if(rivals.begin(), rivals.end(), [&](Node rival) {
      return std::find(cycle_.begin(), cycle_.end(), inTrueHalf ? on(rival) : off(rival)) != cycle_.end();
    }));
  }

  void removeSeenByBothHalves(Move& move) {
    constexpr int kBothHalves = 3;
    halvesSeen_.assign(links_->count(), 0);
    for (const Claim claim : cycle_) {
      for (const Node rival : links_->rivalsOf(nodeIn(claim), {.cells = false})) {
        const int before = halvesSeen_[rival];
        halvesSeen_[rival] |= isOn(claim) ? 1 : 2;
        if (before == kBothHalves || halvesSeen_[rival] != kBothHalves) continue;
        const auto sharesCell = [&](Claim other) { return cellOf(nodeIn(other)) == cellOf(rival); };
        if (std::none_of(cycle_.begin(), cycle_.end(), sharesCell))
          move.removals.push_back(links_->optionOf(rival));
      }
    }
  }

  Search* search_;
  const Links* links_;
  ChainPass pass_;
  Trail trail_;
  std::vector<Claim> cycle_;
  std::vector<std::uint8_t> halvesSeen_;
};

void runPass(Search& search, const ChainPass& pass) {
  // Mixed chains and cycles share one rating, so only the shortest can win.
  const bool shortestOnly = pass.cycle == Technique::MixedCycle;
  Reach reach(search.links(), pass.kinds);
  bool growing = true;
  while (growing) growing = reach.extend() && !(shortestOnly && reach.hasVictim());

  if (!reach.hasVictim()) return;

  const std::vector<bool> cycleStarts = reach.cycleStarts(shortestOnly);
  ChainWalker walker(search, pass);
  bool wantsChain = pass.chain.has_value();
  for (const int node : search.links().nodes()) {
    const bool isRefuted = wantsChain && reach.isVictim(node);
    const bool isProved = wantsChain && reach.provesItself(node);
    if (isRefuted || cycleStarts[node]) walker.follow(on(node), cycleStarts[node]);
    if (isProved) walker.follow(off(node), false);
    if (shortestOnly && (isRefuted || isProved)) wantsChain = false;
  }
}

}  // namespace

void findChain(Search& search) {
  for (const ChainPass& pass : kChainPasses) {
    if (search.wouldKeep(lowestRatingOf(pass.cycle), 0)) runPass(search, pass);
  }
}

}  // namespace unriddle::sudoku::techniques
