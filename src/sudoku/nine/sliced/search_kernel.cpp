// Bit-sliced depth-first search. All lanes deduce together; then those that have stalled guess, and those
// that have ended backtrack, together too. No node is copied. Each cell remembers the depth at which it was
// filled, backtracking opens the cells of the present depth, and deduction finds the eliminations again.
// Only putting a puzzle in and taking a solution out are done lane by lane.

#include "core/kernel.h"

#include <algorithm>
#include <cassert>

#include "sudoku/nine/sliced/choose.h"
#include "sudoku/nine/sliced/search.h"
#include "sudoku/nine/sliced/transcribe.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::nine::UNRIDDLE_ISA {
namespace {

/// A lane's depth is its number of guesses that have digits left to try.
constexpr std::size_t kDepthBits = 5;
constexpr std::size_t kMostDepth = (1 << kDepthBits) - 1;
using Depth = Number<kDepthBits>;

/// A search that reaches the top bit of its count of guesses is handed on, to a kernel that can give it up.
constexpr std::size_t kGuessBits = 12;

/// With fewer lanes busy, a lane for each node is the quicker way.
constexpr std::size_t kFewestBusy = kPlaneLanes / 3;

constexpr std::uint32_t kStepsBetweenClocks = 64;

HWY_INLINE Lanes isAt(const Depth& depth, std::size_t level) {
  Lanes differing = nowhere();
  UNRIDDLE_UNROLLED
  for (std::size_t bit = 0; bit < kDepthBits; ++bit) {
    differing |= (level >> bit & 1) != 0 ? hn::Not(depth[bit]) : depth[bit];
  }
  return hn::Not(differing);
}

template <std::size_t kSize>
HWY_INLINE void copyWhere(Lanes lanes, const std::array<Plane, kSize>& from, std::array<Plane, kSize>& to) {
  UNRIDDLE_UNROLLED
  for (std::size_t index = 0; index < kSize; ++index) to[index] = select(lanes, from[index], to[index]);
}

HWY_INLINE void copyWhere(Lanes lanes, const Guess& from, Guess& to) {
  copyWhere(lanes, from.stack, to.stack);
  copyWhere(lanes, from.row, to.row);
  copyWhere(lanes, from.column, to.column);
  copyWhere(lanes, from.digits, to.digits);
}

class SlicedSearch {
 public:
  SlicedSearch(const Job& job, std::span<const std::size_t> queue, Backlog& left)
      : job_(job), queue_(queue), left_(left) {}

  void run() {
    step();  // wipes all the lanes
    for (Pacer pacer(*job_.context, kStepsBetweenClocks); !pacer.stopped();) {
      fillIdleLanes();
      step();
      if (started_ == queue_.size() && busyCount_ < kFewestBusy) return handOn(busy_);
    }
    for (LaneQueue lanes(busy_); !lanes.empty();) tallyOf(lanes.take()).abandoned = true;
    while (started_ < queue_.size()) job_.tallies[queue_[started_++]].abandoned = true;
  }

 private:
  Tally& tallyOf(PlaneLane lane) { return job_.tallies[puzzles_[lane.index()]]; }

  void step() {
    const Signs signs = deduce(planes_);
    const Lanes alive = without(busy_, inAnyBand(hn::Not(signs.alive)));
    Plane open = nowhere();
    for (const ThreeByThree<Plane>& box : planes_.open)
      open |= hn::Or3(anyOf(box[0]), anyOf(box[1]), anyOf(box[2]));
    const Lanes going = alive & inAnyBand(open);
    const Lanes ended = without(busy_, going);
    retire(record(without(alive, going)) | without(ended, isAboveZero(depth_)));
    // Once a puzzle has needed a guess, a few needless ones cost less than waiting a step to be sure.
    const Plane unsettled = signs.hasNaked | without(signs.moving, isAboveZero(guesses_));
    branch(without(going, inAnyBand(unsettled)), ended & busy_);
    wiped_ = hn::Not(busy_);
    handOn(busy_ & (isAt(depth_, kMostDepth) | guesses_.back()));
  }

  /// Returns the lanes that have reached the limit.
  HWY_INLINE Lanes record(Lanes solved) {
    Lanes enough = nowhere();
    for (LaneQueue lanes(solved); !lanes.empty();) {
      const PlaneLane lane = lanes.take();
      if (Grid9* grid = job_.addSolution(puzzles_[lane.index()])) readSolution(planes_, lane, *grid);
      if (tallyOf(lane).solutions == job_.limit) lane.addTo(enough);
    }
    return enough;
  }

  HWY_INLINE void retire(Lanes done) {
    for (LaneQueue lanes(done); !lanes.empty(); --busyCount_) {
      const PlaneLane lane = lanes.take();
      tallyOf(lane).guesses += lane.valueOf(guesses_);
    }
    busy_ = without(busy_, done);
  }

  /// The stalled lanes make a new guess, and the ended ones go back to their last. Each tries its lowest
  /// digit. Idle lanes are wiped on the way.
  HWY_NOINLINE void branch(Lanes stalled, Lanes ended) {
    const Lanes idle = hn::Not(busy_);
    Guess guess;
    choose(planes_, stalled, guess);
    reopen(ended, idle);
    clear(depth_, idle);
    clear(guesses_, idle);
    decrement(depth_, ended);
    pop(ended, guess);

    std::array<Plane, 9> lowest;
    Plane seen = nowhere();
    Plane more = nowhere();
    UNRIDDLE_UNROLLED
    for (std::size_t digit = 0; digit < 9; ++digit) {
      lowest[digit] = without(guess.digits[digit], seen);
      guess.digits[digit] &= seen;
      seen |= lowest[digit];
      more |= guess.digits[digit];
    }
    const Lanes deeper = inAnyBand(more);
    push(deeper, guess);
    increment(depth_, deeper);
    increment(guesses_, deeper);
    place(lowest, guess, ended | idle);
  }

  HWY_INLINE void pop(Lanes lanes, Guess& guess) const {
    for (std::size_t level = 0; !isEmpty(lanes); ++level) {
      const Lanes here = lanes & isAt(depth_, level);
      copyWhere(here, untried_[level], guess);
      lanes = without(lanes, here);
    }
  }

  HWY_INLINE void push(Lanes lanes, const Guess& guess) {
    for (std::size_t level = 0; !isEmpty(lanes); ++level) {
      assert(level < kMostDepth);
      const Lanes here = lanes & isAt(depth_, level);
      copyWhere(here, guess, untried_[level]);
      lanes = without(lanes, here);
    }
  }

  /// Opens the cells that the ended lanes filled at their present depth, and all those of the idle lanes.
  HWY_INLINE void reopen(Lanes ended, Lanes idle) {
    const Depth depth = depth_;
    UNRIDDLE_UNROLLED
    for (std::size_t cell = 0; cell < 27; ++cell) {
      Plane older = nowhere();
      UNRIDDLE_UNROLLED
      for (std::size_t bit = 0; bit < kDepthBits; ++bit) older |= filledAt_[cell][bit] ^ depth[bit];
      planes_.open[cell / 9][cell / 3 % 3][cell % 3] |= idle | without(ended, older);
    }
  }

  /// Frees the digits of the cells that were reopened, and places these digits in the guessed cells.
  HWY_INLINE void place(const std::array<Plane, 9>& digits, const Guess& guess, Lanes reopened) {
    const Depth depth = depth_;
    for (std::size_t stack = 0; stack < 3; ++stack) {
      ThreeByThree<Plane>& open = planes_.open[stack];
      ThreeByThree<Plane> filled;
      UNRIDDLE_UNROLLED
      for (std::size_t cell = 0; cell < 9; ++cell) {
        const std::size_t row = cell / 3;
        const std::size_t column = cell % 3;
        filled[row][column] = hn::Not(open[row][column]);
        // An open cell that is filled before the next guess is filled at this depth.
        copyWhere(open[row][column], depth, filledAt_[9 * stack + cell]);
        open[row][column] =
            without(open[row][column], guess.stack[stack] & guess.row[row] & guess.column[column]);
      }
      for (std::size_t digit = 0; digit < 9; ++digit) {
        Places& places = planes_.digits[digit][stack];
        const Plane stays = places.placed & overlap(places.rows, {overlap(places.columns, filled[0]),
                                                                  overlap(places.columns, filled[1]),
                                                                  overlap(places.columns, filled[2])});
        const Plane freed = without(reopened, stays);
        const Plane guessed = digits[digit] & guess.stack[stack];
        UNRIDDLE_UNROLLED
        for (std::size_t line = 0; line < 3; ++line) {
          places.rows[line] = without(places.rows[line] | freed, without(guessed, guess.row[line]));
          places.columns[line] = without(places.columns[line] | freed, without(guessed, guess.column[line]));
        }
        places.placed = stays | guessed;
      }
    }
  }

  void fillIdleLanes() {
    for (LaneQueue idle(wiped_); !idle.empty() && started_ < queue_.size(); ++busyCount_) {
      const PlaneLane lane = idle.take();
      const std::size_t puzzle = puzzles_[lane.index()] = queue_[started_++];
      writeGivens(job_.puzzles[puzzle], lane, planes_);
      lane.addTo(busy_);
      job_.expectSolution(puzzle);
    }
  }

  HWY_INLINE void handOn(Lanes lanes) {
    if (isEmpty(lanes)) return;
    for (LaneQueue queue(lanes); !queue.empty();) leaveNodes(queue.take());
    retire(lanes);
  }

  /// Adds the lane's untried branches to the backlog, and then the node that it is at.
  HWY_NOINLINE void leaveNodes(PlaneLane lane) {
    const Grid9 grid = readPlaced(planes_, lane);
    const std::size_t depth = lane.valueOf(depth_);
    std::array<Node, kMostDepth + 1> struck;  // the bits that the cells filled at each depth lose
    std::fill_n(struck.begin(), depth + 1, Node{});
    for (std::size_t word = 0; word < kWords; ++word) {
      std::uint32_t depths = 0;
      for (std::size_t bit = 0; bit < kDepthBits; ++bit) {
        depths |= lane.bandsOf(filledAt_[word / 3 % 3 * 9 + word / 9 * 3 + word % 3][bit]) << bit;
      }
      for (std::size_t band = 0; band < 3; ++band) {
        const Digit digit = grid[band * kWords + word];
        const Word lost = digit != 0 ? kWholeField ^ only(digit) : 0;
        struck[depths >> 8 * band & 0xFF][word] |= lost << band * kFieldBits;
      }
    }
    Node node;
    node.fill(kOpenFlags | kDigitBits);
    for (std::size_t level = 0; level <= depth; ++level) {
      for (std::size_t word = 0; word < kWords; ++word) node[word] &= ~struck[level][word];
      left_.push_back({puzzles_[lane.index()], node});
      if (level < depth) keepUntried(lane, untried_[level], left_.back().node);
    }
  }

  static void keepUntried(PlaneLane lane, const Guess& guess, Node& node) {
    const std::uint32_t bands = lane.bandsOf(anyOf(guess.stack));
    const std::size_t band = (bands >> 8 & 1) + 2 * (bands >> 16 & 1);
    // Of three planes, the one that is set gives the value 1, 2 or 4.
    const std::size_t word = 9 * (lane.valueOf(guess.row, band) / 2) +
                             3 * (lane.valueOf(guess.stack, band) / 2) + lane.valueOf(guess.column, band) / 2;
    node[word] &= ~((Shape{}.allDigits() ^ lane.valueOf(guess.digits, band)) << band * kFieldBits);
  }

  Planes planes_ = zeroed<Planes>();
  /// By stack, row and column.
  std::array<Depth, 27> filledAt_ = zeroed<std::array<Depth, 27>>();
  /// By the depth before the guess.
  std::array<Guess, kMostDepth> untried_ = zeroed<std::array<Guess, kMostDepth>>();
  Depth depth_ = zeroed<Depth>();
  Number<kGuessBits> guesses_ = zeroed<Number<kGuessBits>>();
  Lanes busy_ = nowhere();
  /// The idle lanes that hold an empty grid.
  Lanes wiped_ = nowhere();
  std::size_t busyCount_ = 0;
  /// By a lane's index.
  std::array<std::size_t, kPlaneBits> puzzles_{};

  const Job job_;
  std::span<const std::size_t> queue_;
  Backlog& left_;
  std::size_t started_ = 0;
};

}  // namespace

void searchSliced(const Job& job, std::span<const std::size_t> queue, Backlog& left) {
  SlicedSearch(job, queue, left).run();
}

}  // namespace unriddle::sudoku::nine::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
