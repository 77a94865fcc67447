#include "nonogram/belief.h"

#include <algorithm>
#include <numeric>


namespace unriddle::nonogram {
namespace {

Weight& slotOf(std::vector<Lanes<Weight>>& lanes, std::uint32_t slot) {
  return lanes[slot / kLanes][slot % kLanes];
}

}  // namespace

Beliefs::Beliefs(const Puzzle& puzzle, const Board& board, Meter& meter)
    : meter_(&meter),
      colours_(puzzle.colours() + 1),
      weigh_(UNRIDDLE_KERNEL_FOR(bestInstructionSet(), weighPlacements)),
      picture_(board.width(), board.height()) {
  const std::vector<Line> lines = linesOf(puzzle);
  const auto rowSlots = arrange(rows_, std::span(lines).first(board.height()), board);
  const auto columnSlots = arrange(columns_, std::span(lines).last(board.width()), board);
  for (int row = 0; row < board.height(); ++row) {
    meter.spend(Effort{5} * board.width() * colours_);
    for (int column = 0; column < board.width(); ++column) {
      const Candidates cell = board.at(row, column);
      picture_.at(row, column) = colourOf(cell);
      if (isDecided(cell)) continue;
      open_.push_back({row * board.width() + column, std::popcount(cell)});
      forEachColour(cell, [&](Colour colour) {
        candidates_.push_back({rowSlots[row] + (column * colours_ + colour) * kLanes,
                               columnSlots[column] + (row * colours_ + colour) * kLanes, 0, colour});
      });
    }
  }
}

/// Bundles the open lines, like with like so that lanes are in similar states. Returns each line's first
/// slot.
std::vector<std::uint32_t> Beliefs::arrange(Side& side, std::span<const Line> lines, const Board& board) {
  std::vector<std::pair<int, int>> order;
  for (int line = 0; line < std::ssize(lines); ++line) {
    if (!isFinished(lines[line], board)) order.emplace_back(statesOf(*lines[line].clue), line);
  }
  std::ranges::sort(order);

  std::vector<std::uint32_t> firstSlots(lines.size());
  Lanes<Weight> impossible;
  impossible.fill(kImpossible);
  for (std::size_t first = 0; first < order.size(); first += kLanes) {
    const auto firstSlot = static_cast<std::uint32_t>(side.heard.size() * kLanes);
    side.heard.resize(side.heard.size() + lines.front().length * colours_, impossible);
    std::vector<Line> members;
    for (std::size_t i = first; i < std::min(first + kLanes, order.size()); ++i) {
      const Line& line = members.emplace_back(lines[order[i].second]);
      const auto slot = firstSlots[order[i].second] = firstSlot + i % kLanes;
      for (int place = 0; place < line.length; ++place) {
        forEachColour(board.cells()[line.cell(place)], [&](Colour colour) {
          slotOf(side.heard, slot + (place * colours_ + colour) * kLanes) = 0;
        });
      }
    }
    side.bundles.push_back(bundleOf(members, board, colours_));
    meter_->spend(Effort{20} * side.bundles.back().steps);
  }
  side.told.resize(side.heard.size());
  return firstSlots;
}

void Beliefs::forget(Random& random) {
  most_ = 1.5;
  for (auto& o : open_) o.extra = 0;
  std::ranges::fill(rows_.told, Lanes<Weight>{});
  std::ranges::fill(columns_.told, Lanes<Weight>{});
  for (Candidate& candidate : candidates_) {
    candidate.leaning = static_cast<Weight>(0.5 * random.fraction());
    slotOf(rows_.heard, candidate.rowSlot) = candidate.leaning;
  }
}

void Beliefs::sweep() {
  const Weight trust = 0.98;
  speak(rows_);
  for (const Candidate& candidate : candidates_) {
    slotOf(columns_.heard, candidate.columnSlot) =
        trust * slotOf(rows_.told, candidate.rowSlot) + candidate.leaning;
  }
  speak(columns_);
  lean();
  meter_->spend(3 * std::ssize(candidates_));
}

void Beliefs::speak(Side& side) {
  std::size_t first = 0;
  for (const Bundle& bundle : side.bundles) {
    weigh_(bundle, &side.heard[first], &side.told[first], scratch_);
    first += bundle.ranges.size() * colours_;
    meter_->spend((bundle.steps + 5 * std::ssize(bundle.ranges)) * colours_);
  }
}

void Beliefs::lean() {
  const Weight trust = 0.98, memory = .95, rate = .35, all = most_,
               up = 0, down = 1;
  int flips = 0;
  Candidate* next = candidates_.data();
  for (OpenCell& open : open_) {
    const std::span candidates(next, open.candidates);
    next += open.candidates;
    Weight strongest = kImpossible;
    Weight likeliest = kImpossible;
    Colour colour = kBlank;
    for (Candidate& candidate : candidates) {
      const Weight told = slotOf(rows_.told, candidate.rowSlot) + slotOf(columns_.told, candidate.columnSlot);
      colour = told + candidate.leaning > likeliest ? candidate.colour : colour;
      likeliest = std::max(likeliest, told + candidate.leaning);
      candidate.leaning = memory * candidate.leaning + rate * told;
      strongest = std::max(strongest, candidate.leaning);
    }
    const bool flipped = picture_.cells()[open.cell] != colour;
    flips += flipped;
    open.extra = open.extra * down + flipped * up;
    const Weight most = all + open.extra;
    picture_.cells()[open.cell] = colour;
    for (Candidate& candidate : candidates) {
      candidate.leaning = std::max(candidate.leaning - strongest, -most);
      slotOf(rows_.heard, candidate.rowSlot) =
          trust * slotOf(columns_.told, candidate.columnSlot) + candidate.leaning;
    }
  }
  most_ += flips > 0 ? .015 : -0;
  most_ = std::max<Weight>(most_, 0);
}

}  // namespace unriddle::nonogram
