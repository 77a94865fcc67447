#include "nonogram/belief/lanes.h"

#include <algorithm>
#include <cassert>
#include <limits>

namespace unriddle::nonogram {
namespace {

/// The state at each place, when each block starts at `startOf(block)`.
template <class StartOf>
std::vector<int> pathOf(const Line& line, StartOf startOf) {
  std::vector<int> path;
  path.reserve(line.length);
  int state = Bundle::kFirstGap;
  for (std::size_t block = 0; block < line.clue->size(); ++block) {
    path.resize(startOf(block), state);
    for (int i = 0; i < (*line.clue)[block].length; ++i) path.push_back(++state);
    ++state;
  }
  path.resize(line.length, state);
  return path;
}

void addStates(Bundle& bundle, const Clue& clue, int lane) {
  int state = Bundle::kFirstGap;
  Colour previous = kBlank;
  for (const Block block : clue) {
    bundle.mayBeSkipped[state][lane] = previous != kBlank && previous != block.colour ? 1 : 0;
    for (int i = 0; i < block.length; ++i) bundle.colourOf[++state][lane] = block.colour;
    ++state;
    previous = block.colour;
  }
  bundle.isLast[state][lane] = 1;
}

/// Every path lies between that of the leftmost placement and that of the rightmost.
void widenRanges(Bundle& bundle, const Line& line, const Board& board) {
  const auto starts = blockStarts(line, board);
  const auto leftmost = pathOf(line, [&](std::size_t block) { return starts[block].front(); });
  const auto rightmost = pathOf(line, [&](std::size_t block) { return starts[block].back(); });
  for (int place = 0; place < line.length; ++place) {
    StateRange& range = bundle.ranges[place];
    range = {std::min(range.low, rightmost[place]), std::max(range.high, leftmost[place])};
  }
}

}  // namespace

int statesOf(const Clue& clue) {
  int states = 1;
  for (const Block block : clue) states += block.length + 1;
  return states;
}

Bundle bundleOf(std::span<const Line> lines, const Board& board, int colours) {
  assert(!lines.empty() && std::ssize(lines) <= kLanes);
  int states = 0;
  for (const Line& line : lines) states = std::max(states, statesOf(*line.clue));
  const std::vector<Lanes> zeros(states + 2 * Bundle::kFirstGap);
  const std::vector<StateRange> empty(lines.front().length, {std::numeric_limits<int>::max(), 0});
  Bundle bundle{colours, empty, zeros, zeros, zeros};
  for (int lane = 0; lane < std::ssize(lines); ++lane) {
    addStates(bundle, *lines[lane].clue, lane);
    widenRanges(bundle, lines[lane], board);
  }
  for (const auto [low, high] : bundle.ranges) bundle.steps += high - low + 1;
  return bundle;
}

}  // namespace unriddle::nonogram
