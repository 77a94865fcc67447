// Depth-first search in 64 lanes at once. Each lane works through a puzzle of its own, and takes the next
// when it is done. A step gives every lane one round of deduction, by vectors, and then attends to the few
// lanes that have died, stalled or reached a solution. When the puzzles run out, the remaining searches move
// together into fewer vectors, and at last share their waiting branches with the idle lanes.

#include "core/kernel.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "sudoku/nine/lanes/group.h"
#include "sudoku/nine/lanes/search.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::nine::UNRIDDLE_ISA {
namespace {

constexpr LaneSet laneBit(std::size_t lane) { return LaneSet{1} << lane; }
constexpr LaneSet firstLanes(std::size_t count) { return count >= kLanes ? ~LaneSet{0} : laneBit(count) - 1; }

HWY_INLINE std::size_t takeLowest(LaneSet& lanes) {
  return static_cast<std::size_t>(std::countr_zero(std::exchange(lanes, lanes & (lanes - 1))));
}

class Search {
 public:
  Search(const Job& job, Workspace& workspace, const Handover& handover)
      : job_(job),
        space_(workspace),
        from_(handover.from),
        harder_(handover.harder),
        starts_(from_ != nullptr ? from_->size() : job.tallies.size()) {}

  void run() {
    Pacer pacer(*job_.context, kStepsBetweenClocks);
    for (fillIdleLanes(); busy_ != 0; fillIdleLanes()) {
      if (pacer.stopped()) return abandonAll();
      const Findings findings = narrowAll();
      ended_ = findings.dead | findings.solved;
      record(findings.solved);
      if (harder_ != nullptr) {
        sift(findings.stalled);
      } else {
        guess(findings.stalled & ~ended_);
      }
      backtrack();
    }
  }

 private:
  static constexpr std::uint32_t kStepsBetweenClocks = 256;
  /// A puzzle that takes more rounds repays the cost of slicing it.
  static constexpr std::int64_t kRoundsWhenEasy = 12;
  /// No count of open cells, so that a node's first round is never taken for a stall.
  static constexpr Word kUncounted = ~Word{0};

  struct Findings {
    LaneSet dead = 0;
    LaneSet solved = 0;
    /// The round filled no cell.
    LaneSet stalled = 0;
  };

  [[nodiscard]] Slot nodeOf(std::size_t lane) const { return {space_.nodes, lane}; }
  [[nodiscard]] bool allStarted() const { return started_ == starts_; }

  HWY_NOINLINE Findings narrowAll() {
    LaneSet alive = 0;
    LaneSet solved = 0;
    LaneSet stalled = 0;
    for (std::size_t first = 0; first < kLanes && busy_ >> first != 0; first += kGroup) {
      const Group nodes(space_.nodes, first);
      const Survey survey = narrow(nodes);
      const LaneSet standing = lanesAlive(survey.placeable, survey.emptied) & busy_ >> first;
      const LaneSet full = bitsOf<Words>(survey.openCounts == all<Words>(0)) & standing;
      if (full != 0) solved |= (full & obeysTheRules(nodes)) << first;
      alive |= (standing & ~full) << first;
      stalled |= LaneSet{bitsOf<Words>(survey.openCounts == hn::Load(Tag(), &space_.openCounts[first]))}
                 << first;
      hn::Store(survey.openCounts, Tag(), &space_.openCounts[first]);
    }
    return {.dead = busy_ & ~alive & ~solved, .solved = solved, .stalled = stalled & alive};
  }

  HWY_NOINLINE void record(LaneSet solved) {
    while (solved != 0) {
      const std::size_t lane = takeLowest(solved);
      const std::size_t puzzle = space_.lanes[lane].puzzle;
      const Tally& tally = job_.tallies[puzzle];
      if (tally.solutions == job_.limit) continue;
      if (Grid9* grid = job_.addSolution(puzzle)) writeSolution(nodeOf(lane), *grid);
      if (tally.solutions == job_.limit) endPuzzleOf(lane);
    }
  }

  /// Sets the stalled puzzles aside, and all the others too if the easy ones have cost too many rounds each.
  void sift(LaneSet stalled) {
    roundsToSpare_ += kRoundsWhenEasy * std::popcount(ended_) - std::popcount(busy_);
    if (roundsToSpare_ < 0) stalled = busy_ & ~ended_;
    ended_ |= stalled;
    while (stalled != 0) harder_->push_back(space_.lanes[takeLowest(stalled)].puzzle);
    while (roundsToSpare_ < 0 && !allStarted()) harder_->push_back(started_++);
  }

  /// Each of these lanes goes on with a digit placed, and keeps a branch with that digit struck out.
  void guess(LaneSet stalled) {
    std::size_t count = 0;
    for (LaneSet left = stalled; left != 0; ++count) {
      const std::size_t lane = takeLowest(left);
      copyNode(nodeOf(lane), Slot(space_.stalled, count), pushBranch(space_.lanes[lane]).node);
    }
    alignas(64) std::array<Word, kLanes> choices;
    for (std::size_t first = 0; first < count; first += kGroup) {
      choose(Group(space_.stalled, first), &choices[first]);
    }
    LaneSet stubborn = 0;
    for (std::size_t index = 0; index < count; ++index) {
      const std::size_t lane = takeLowest(stalled);
      split(lane, choices[index]);
      Tally& tally = job_.tallies[space_.lanes[lane].puzzle];
      ++tally.guesses;
      if (++tally.guessesSinceSolution == kPatience) stubborn |= laneBit(lane);
    }
    while (stubborn != 0) abandon(takeLowest(stubborn));
  }

  void split(std::size_t lane, Word choice) {
    const std::size_t word = choice & kWordOfChoice;
    const Word cells = nodeOf(lane)[word];
    const Word field = cells & kWholeField << (choice / kSecondBand % 4 * kFieldBits);
    const Word digit = field & -field;
    const Word rest = (field ^ digit) & kDigitBits;
    const Word flag = (rest & (rest - 1)) != 0 ? field & kOpenFlags : 0;
    nodeOf(lane)[word] = (cells ^ field) | digit;
    space_.lanes[lane].waiting->node[word] = (cells ^ field) | rest | flag;
    space_.openCounts[lane] = kUncounted;
  }

  void backtrack() {
    while (ended_ != 0) {
      const std::size_t lane = takeLowest(ended_);
      if (space_.lanes[lane].waiting != nullptr) {
        enter(lane, popBranch(space_.lanes[lane]));
      } else {
        busy_ &= ~laneBit(lane);
      }
    }
  }

  void fillIdleLanes() {
    if (from_ == nullptr) {
      startPuzzles();
    } else {
      for (LaneSet idle = ~busy_; idle != 0 && !allStarted();) resume(takeLowest(idle));
    }
    if (!allStarted()) return;
    closeRanks();
    // Sharing does work that an early solution would have spared, so it only fills the last vector.
    if ((busy_ & ~firstLanes(kGroup)) == 0) shareBranches(firstLanes(kGroup) & ~busy_);
  }

  HWY_NOINLINE void startPuzzles() {
    LaneSet idle = ~busy_;
    std::size_t puzzle = started_;
    for (; idle != 0 && puzzle < starts_; ++puzzle) {
      const std::size_t lane = takeLowest(idle);
      space_.lanes[lane] = {.puzzle = puzzle, .waiting = nullptr};
      space_.openCounts[lane] = kUncounted;
      copyNode(rootOf(job_, puzzle), nodeOf(lane));
      job_.expectSolution(puzzle);
    }
    busy_ = ~idle;
    started_ = puzzle;
  }

  /// Takes all the next puzzle's nodes from the backlog.
  void resume(std::size_t lane) {
    Lane& taker = space_.lanes[lane];
    taker = {.puzzle = puzzleAt(started_), .waiting = nullptr};
    while (!allStarted() && puzzleAt(started_) == taker.puzzle)
      pushBranch(taker).node = (*from_)[started_++].node;
    enter(lane, popBranch(taker));
  }

  [[nodiscard]] std::size_t puzzleAt(std::size_t index) const {
    return from_ != nullptr ? (*from_)[index].puzzle : index;
  }

  /// Moves searches down, where that empties a vector.
  void closeRanks() {
    const std::size_t groups = (static_cast<std::size_t>(std::popcount(busy_)) + kGroup - 1) / kGroup;
    LaneSet idle = ~busy_;
    for (LaneSet strays = busy_ & ~firstLanes(groups * kGroup); strays != 0;) {
      const std::size_t from = takeLowest(strays);
      const std::size_t to = takeLowest(idle);
      copyNode(nodeOf(from), nodeOf(to));
      space_.lanes[to] = space_.lanes[from];
      space_.openCounts[to] = space_.openCounts[from];
      busy_ ^= laneBit(from) | laneBit(to);
    }
  }

  void shareBranches(LaneSet idle) {
    for (LaneSet givers = busy_; givers != 0 && idle != 0;) {
      Lane& giver = space_.lanes[takeLowest(givers)];
      if (giver.waiting == nullptr) continue;
      const std::size_t lane = takeLowest(idle);
      space_.lanes[lane] = {.puzzle = giver.puzzle, .waiting = nullptr};
      enter(lane, popBranch(giver));
    }
  }

  HWY_INLINE void enter(std::size_t lane, const Node& node) {
    copyNode(node, nodeOf(lane));
    space_.openCounts[lane] = kUncounted;
    busy_ |= laneBit(lane);
  }

  /// Drops what is left of this lane's puzzle, here and in any lane that shares it.
  void endPuzzleOf(std::size_t lane) {
    for (LaneSet suspects = allStarted() ? busy_ : laneBit(lane); suspects != 0;) {
      const std::size_t other = takeLowest(suspects);
      if (space_.lanes[other].puzzle != space_.lanes[lane].puzzle) continue;
      while (space_.lanes[other].waiting != nullptr) popBranch(space_.lanes[other]);
      ended_ |= laneBit(other);
    }
  }

  void abandon(std::size_t lane) {
    job_.tallies[space_.lanes[lane].puzzle].abandoned = true;
    endPuzzleOf(lane);
  }

  void abandonAll() {
    for (LaneSet left = busy_; left != 0;) abandon(takeLowest(left));
    while (!allStarted()) job_.tallies[puzzleAt(started_++)].abandoned = true;
  }

  Branch& pushBranch(Lane& lane) {
    Branch& branch =
        spare_ != nullptr ? *std::exchange(spare_, spare_->next) : space_.branches[branchesUsed_++];
    branch.next = std::exchange(lane.waiting, &branch);
    return branch;
  }

  /// The node is good until the next push.
  const Node& popBranch(Lane& lane) {
    Branch& branch = *std::exchange(lane.waiting, lane.waiting->next);
    branch.next = std::exchange(spare_, &branch);
    return branch.node;
  }

  const Job job_;
  Workspace& space_;
  const Backlog* from_;
  std::vector<std::size_t>* harder_;
  /// The puzzles, or the nodes of the backlog.
  std::size_t starts_;
  std::size_t started_ = 0;
  std::int64_t roundsToSpare_ = kRoundsWhenEasy * kLanes;
  LaneSet busy_ = 0;
  /// The busy lanes whose node is finished with in this step.
  LaneSet ended_ = 0;
  Branch* spare_ = nullptr;
  std::size_t branchesUsed_ = 0;
};

}  // namespace

void searchLanes(const Job& job, Workspace& workspace, const Handover& handover) {
  Search(job, workspace, handover).run();
}

}  // namespace unriddle::sudoku::nine::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
