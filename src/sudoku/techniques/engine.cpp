#include "sudoku/techniques/engine.h"

#include <algorithm>

#include "sudoku/techniques/families.h"

namespace unriddle::sudoku::techniques {
namespace {

enum class Grids : std::uint8_t { All, Small };

struct Rung {
  /// The first of the techniques that it finds; the rest run up to the next rung's.
  Technique first;
  void (*find)(Search&);
  Grids grids = Grids::All;
};

template <void (*find)(Search&, int), int size>
void sized(Search& search) {
  find(search, size);
}

/// The order of the rating scale, which is not quite the order of the ratings.
constexpr std::array kLadder{
    Rung{Technique::FullHouse, findHiddenSingle},
    Rung{Technique::DirectPointing, findDirectLockedCandidates},
    Rung{Technique::DirectHiddenPair, sized<findDirectHiddenSet, 2>},
    Rung{Technique::NakedSingle, findNakedSingle},
    Rung{Technique::DirectHiddenTriple, sized<findDirectHiddenSet, 3>},
    Rung{Technique::Pointing, findLockedCandidates},
    Rung{Technique::NakedPair, sized<findNakedSet, 2>},
    Rung{Technique::XWing, sized<findFish, 2>},
    Rung{Technique::HiddenPair, sized<findHiddenSet, 2>},
    Rung{Technique::NakedTriple, sized<findNakedSet, 3>},
    Rung{Technique::Swordfish, sized<findFish, 3>},
    Rung{Technique::HiddenTriple, sized<findHiddenSet, 3>},
    Rung{Technique::Skyscraper, sized<findStrongLinks, 2>, Grids::Small},
    Rung{Technique::XyWing, sized<findWing, 2>, Grids::Small},
    Rung{Technique::XyzWing, sized<findWing, 3>, Grids::Small},
    Rung{Technique::UniqueRectangle, findUniqueLoop, Grids::Small},
    Rung{Technique::NakedQuad, sized<findNakedSet, 4>},
    Rung{Technique::Jellyfish, sized<findFish, 4>},
    Rung{Technique::HiddenQuad, sized<findHiddenSet, 4>},
    Rung{Technique::ThreeStrongLinks, sized<findStrongLinks, 3>, Grids::Small},
    Rung{Technique::WxyzWing, sized<findBigWing, 4>, Grids::Small},
    Rung{Technique::Bug, findBivalueGrave, Grids::Small},
    Rung{Technique::VwxyzWing, sized<findBigWing, 5>, Grids::Small},
    Rung{Technique::AlignedPair, findAlignedPair, Grids::Small},
    Rung{Technique::XCycle, findChain},
    Rung{Technique::AlignedTriple, findAlignedTriple, Grids::Small},
    Rung{Technique::Nishio, findNishio},
    Rung{Technique::CellForcingChain, findForcingChain},
    Rung{Technique::DynamicChain, findDynamicChain},
    Rung{Technique::DynamicChainPlus, findDynamicChainPlus},
};

bool fits(const Rung& rung, const Layout& layout) { return rung.grids == Grids::All || layout.isSmall(); }

}  // namespace

bool appliesTo(Technique technique, const Layout& layout) {
  const auto rung = std::find_if(kLadder.rbegin(), kLadder.rend(),
                                 [&](const Rung& each) { return each.first <= technique; });
  return fits(*rung, layout);
}

Ceiling gradingCeiling(const Layout& layout) {
  return layout.isSmall() ? Ceiling{} : Ceiling{.technique = Technique::MixedChain};
}

Engine::Engine(Position position, Keep keep, const Context& context)
    : position_(std::move(position)), search_(position_, keep, context) {}

bool Engine::advance(Ceiling ceiling) {
  if (position_.isFull() || timedOut_) return false;
  for (const Rung& rung : kLadder) {
    if (!fits(rung, position_.layout())) continue;
    floor_ = lowestRatingOf(rung.first);
    if (floor_ > ceiling.rating || rung.first > ceiling.technique) return false;
    Moment& barren = barren_[static_cast<std::size_t>(rung.first)];
    search_.restart(barren);
    rung.find(search_);
    // The rungs below chains take microseconds. A search cut short may have missed the best move.
    timedOut_ = rung.first >= Technique::XCycle && search_.context().stopped();
    if (timedOut_) return false;
    if (search_.found()) {
      const Move& move = search_.best().move;
      floor_ = move.rating;
      if (move.rating > ceiling.rating || move.technique > ceiling.technique) return false;
      apply(move);
      return true;
    }
    barren = position_.now();
  }
  floor_ = lowestRatingOf(Technique::Trial);
  return false;
}

bool Engine::finish(Ceiling ceiling) {
  while (advance(ceiling)) {
  }
  return position_.isFull();
}

bool Engine::advanceAnyhow(const Grid& solution) {
  if (advance()) return true;
  if (position_.isFull() || timedOut_) return false;
  advanceByTrial(solution);
  return true;
}

void Engine::advanceByTrial(const Grid& solution) {
  const Layout& layout = position_.layout();
  int cell = 0;
  int fewest = kMaxSize + 1;
  for (const int each : layout.cells()) {
    const int count = sizeOf(position_.candidates(each));
    if (count == 0 || count >= fewest) continue;
    cell = each;
    fewest = count;
  }
  const int digit = solution.cells[cell];
  search_.restart(0);
  search_.draft(Technique::Trial).placement = layout.option(cell, digit);
  search_.offer([&](const Words& say) {
    return Reason{format("No technique bites here. A search shows that {} in {} leads to no solution",
                         Words::digits(position_.candidates(cell) & ~only(digit), "or"), say.cell(cell)),
                  {cell},
                  {}};
  });
  apply(search_.best().move);
}

void Engine::apply(const Move& move) {
  for (const Option option : move.removals) position_.strike(option);
  if (move.placement) position_.place(*move.placement);
  ++uses_[static_cast<std::size_t>(move.technique)];
  floor_ = 0;
  grade_.rating = std::max(grade_.rating, move.rating);
  if (grade_.firstStep == 0) grade_.firstStep = move.rating;
  if (grade_.firstPlacement == 0 && move.placement) grade_.firstPlacement = grade_.rating;
}

Step Engine::lastStep() const {
  const Layout& layout = position_.layout();
  const auto& [move, reason] = search_.best();
  const auto candidateOf = [&](Option option) {
    return Candidate{layout.cellOf(option), layout.digitOf(option)};
  };
  Step step{
      .technique = move.technique, .rating = move.rating, .cells = reason.cells, .houses = reason.houses};
  std::sort(step.cells.begin(), step.cells.end());
  step.cells.erase(std::unique(step.cells.begin(), step.cells.end()), step.cells.end());
  std::vector<Option> removals = move.removals;
  std::sort(removals.begin(), removals.end());
  for (const Option option : removals) step.eliminate.push_back(candidateOf(option));
  if (move.placement) step.place.push_back(candidateOf(*move.placement));
  const Words say(layout);
  step.text = format("{}, so {}.", reason.text,
                     move.placement ? say.claim(*move.placement, true) : say.removal(removals));
  return step;
}

Grade Engine::grade() const {
  Grade grade = grade_;
  if (!position_.isFull()) {
    grade.atLeast = true;
    grade.rating = std::max(grade.rating, floor_);
  }
  for (std::size_t index = 0; index < uses_.size(); ++index) {
    if (uses_[index] > 0) grade.techniques.push_back({static_cast<Technique>(index), uses_[index]});
  }
  return grade;
}

}  // namespace unriddle::sudoku::techniques
