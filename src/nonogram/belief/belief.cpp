#include "nonogram/belief/belief.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>

namespace unriddle::nonogram {

bool Beliefs::canHold(const Puzzle& puzzle) {
  constexpr int kMostCandidates = 3'000'000;
  return puzzle.width() * puzzle.height() * (puzzle.colours() + 1) <= kMostCandidates;
}

Beliefs::Beliefs(const Puzzle& puzzle, const Board& board, Meter& meter)
    : meter_(&meter),
      colours_(puzzle.colours() + 1),
      weigh_(UNRIDDLE_KERNEL_FOR(bestInstructionSet(), weighPlacements)) {
  assert(canHold(puzzle));
  const std::vector<Line> lines = linesOf(puzzle);
  const auto rowSlots = arrange(rows_, std::span(lines).first(board.height()), board);
  const auto columnSlots = arrange(columns_, std::span(lines).last(board.width()), board);
  for (int row = 0; row < board.height(); ++row) {
    meter.spend(Effort{5} * board.width() * colours_);
    for (int column = 0; column < board.width(); ++column) {
      const Candidates cell = board.at(row, column);
      if (isDecided(cell)) continue;
      open_.push_back({row * board.width() + column, static_cast<std::uint32_t>(candidates_.size()),
                       static_cast<std::uint32_t>(std::popcount(cell))});
      forEachColour(cell, [&](Colour colour) {
        candidates_.push_back({rowSlots[row] + (column * colours_ + colour) * kLanes,
                               columnSlots[column] + (row * colours_ + colour) * kLanes, 0, colour});
      });
    }
  }
}

/// Bundles the open lines, like with like so that lanes keep in step. Returns each line's first slot.
std::vector<std::uint32_t> Beliefs::arrange(Side& side, std::span<const Line> lines, const Board& board) {
  std::vector<std::pair<int, int>> order;
  for (int line = 0; line < std::ssize(lines); ++line) {
    if (!isFinished(lines[line], board)) order.emplace_back(statesOf(*lines[line].clue), line);
  }
  std::ranges::sort(order);

  std::vector<std::uint32_t> firstSlots(lines.size());
  for (std::size_t first = 0; first < order.size(); first += kLanes) {
    const auto firstSlot = static_cast<std::uint32_t>(side.incoming.size());
    side.incoming.resize(side.incoming.size() + lines.front().length * colours_ * kLanes, kImpossible);
    std::vector<Line> members;
    for (std::size_t i = first; i < std::min(first + kLanes, order.size()); ++i) {
      const Line& line = members.emplace_back(lines[order[i].second]);
      const auto slot = firstSlots[order[i].second] = firstSlot + i % kLanes;
      for (int place = 0; place < line.length; ++place) {
        forEachColour(board.cells()[line.cell(place)],
                      [&](Colour colour) { side.incoming[slot + (place * colours_ + colour) * kLanes] = 0; });
      }
    }
    side.bundles.push_back(bundleOf(members, board, colours_));
    meter_->spend(Effort{20} * side.bundles.back().steps);
  }
  side.outgoing.resize(side.incoming.size());
  return firstSlots;
}

void Beliefs::forget(Random& random, float noise) {
  const float even = -std::log2(static_cast<float>(colours_));
  std::ranges::fill(rows_.outgoing, even);
  std::ranges::fill(columns_.outgoing, even);
  for (Candidate& candidate : candidates_) candidate.bias = noise * static_cast<float>(random.fraction());
}

void Beliefs::sweep(BeliefParameters parameters) {
  const auto received = [&](float own, float crossing) {
    return parameters.crossingWeight * crossing - parameters.selfDiscount * own;
  };
  for (const auto& [row, column, bias, colour] : candidates_) {
    rows_.incoming[row] = bias + received(rows_.outgoing[row], columns_.outgoing[column]);
  }
  sendMessages(rows_, parameters);
  for (const auto& [row, column, bias, colour] : candidates_) {
    columns_.incoming[column] = bias + received(columns_.outgoing[column], rows_.outgoing[row]);
  }
  sendMessages(columns_, parameters);
  meter_->spend(6 * std::ssize(candidates_));
}

void Beliefs::sendMessages(Side& side, BeliefParameters parameters) {
  std::size_t first = 0;
  for (const Bundle& bundle : side.bundles) {
    weigh_(bundle, parameters, &side.incoming[first], &side.outgoing[first], scratch_);
    first += bundle.ranges.size() * colours_ * kLanes;
    meter_->spend((3 * bundle.steps / 2 + 8 * std::ssize(bundle.ranges)) * colours_);
  }
}

float Beliefs::messagesTo(const Candidate& candidate) const {
  return rows_.outgoing[candidate.rowSlot] + columns_.outgoing[candidate.columnSlot];
}

template <class Span>
inline void Beliefs::reinforceCell(Span candidates, float rate, float mostBits) const {
  float strongest = kImpossible;
  for (Candidate& candidate : candidates) {
    candidate.bias += rate * messagesTo(candidate);
    strongest = std::max(strongest, candidate.bias);
  }
  for (Candidate& candidate : candidates) candidate.bias = std::max(candidate.bias - strongest, -mostBits);
}

void Beliefs::reinforce(float rate, float mostBits) {
  for (const OpenCell open : open_) {
    // Two candidates are the common case, and a fixed size lets the compiler unroll it.
    const std::span candidates(&candidates_[open.first], open.count);
    open.count == 2 ? reinforceCell(candidates.first<2>(), rate, mostBits)
                    : reinforceCell(candidates, rate, mostBits);
  }
}

/// The strongest bias is 0, and the others are negative. Which it is cannot be predicted, so nothing
/// branches.
void Beliefs::paint(Picture& picture) const {
  const std::span<Colour> colours = picture.cells();
  for (const OpenCell open : open_) {
    int colour = kBlank;
    for (const Candidate& candidate : std::span(&candidates_[open.first], open.count))
      colour = std::max(colour, candidate.colour * static_cast<int>(candidate.bias >= 0));
    colours[open.cell] = static_cast<Colour>(colour);
  }
}

void Beliefs::keepTo(const Board& board) {
  for (const OpenCell open : open_) {
    for (Candidate& candidate : std::span(&candidates_[open.first], open.count)) {
      candidate.bias = allows(board.cells()[open.cell], candidate.colour) ? 0 : kImpossible;
    }
  }
}

Beliefs::Favourite Beliefs::favourite(std::size_t rank) const {
  const std::span candidates(&candidates_[open_[rank].first], open_[rank].count);
  const auto beliefIn = [&](const Candidate& candidate) { return messagesTo(candidate) + candidate.bias; };
  const Candidate& best = *std::ranges::max_element(candidates, {}, beliefIn);
  float sum = 1;
  for (const Candidate& candidate : candidates) {
    if (&candidate != &best) sum += std::exp2(beliefIn(candidate) - beliefIn(best));
  }
  return {best.colour, 1 / sum};
}

}  // namespace unriddle::nonogram
