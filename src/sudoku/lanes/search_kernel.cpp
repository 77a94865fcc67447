// Depth-first search in 64 lanes at once. Each lane works through a puzzle of its own, and takes the next
// when it is done. A step gives every lane one round of deduction, by vectors, and then attends to the few
// lanes that have died, stalled or reached a solution. When the puzzles run out, the remaining searches move
// together into fewer vectors, and at last share their waiting branches with the idle lanes.

#include "core/kernel.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "sudoku/lanes/choose.h"
#include "sudoku/lanes/job.h"
#include "sudoku/lanes/narrow.h"
#include "sudoku/lanes/transcribe.h"

HWY_BEFORE_NAMESPACE();
namespace unriddle::sudoku::lanes::UNRIDDLE_ISA {
namespace {

constexpr LaneSet laneBit(std::size_t lane) { return LaneSet{1} << lane; }
constexpr LaneSet firstLanes(std::size_t count) { return count >= kLanes ? ~LaneSet{0} : laneBit(count) - 1; }

HWY_INLINE std::size_t takeLowest(LaneSet& lanes) {
  return static_cast<std::size_t>(std::countr_zero(std::exchange(lanes, lanes & (lanes - 1))));
}

class Search {
 public:
  Search(const Job& job, Workspace& workspace) : job_(job), space_(workspace) {}

  void run() {
    Pacer pacer(*job_.context, kStepsBetweenClocks);
    for (fillIdleLanes(); busy_ != 0; fillIdleLanes()) {
      if (pacer.stopped()) return abandonAll();
      const Findings findings = narrowAll();
      ended_ = findings.dead | findings.solved;
      record(findings.solved);
      guess(findings.stalled & ~ended_);
      backtrack();
    }
  }

 private:
  static constexpr std::uint32_t kStepsBetweenClocks = 256;
  /// No count of open cells, so that a node's first round is never taken for a stall.
  static constexpr Word kUncounted = ~Word{0};

  struct Findings {
    LaneSet dead = 0;
    LaneSet solved = 0;
    /// The round filled no cell.
    LaneSet stalled = 0;
  };

  [[nodiscard]] Slot nodeOf(std::size_t lane) const { return {space_.nodes, lane}; }
  [[nodiscard]] bool allStarted() const { return started_ == job_.tallies.size(); }

  HWY_NOINLINE Findings narrowAll() {
    LaneSet alive = 0;
    LaneSet solved = 0;
    LaneSet stalled = 0;
    for (std::size_t first = 0; first < kLanes && busy_ >> first != 0; first += kGroup) {
      const Group nodes(space_.nodes, first);
      const Survey survey = narrow(nodes);
      const LaneSet standing = lanesWhere(survey.alive()) & busy_ >> first;
      const LaneSet full = lanesWhere(survey.openCounts == all(0)) & standing;
      if (full != 0) solved |= (full & obeysTheRules(nodes)) << first;
      alive |= (standing & ~full) << first;
      stalled |= lanesWhere(survey.openCounts == hn::Load(Tag(), &space_.openCounts[first])) << first;
      hn::Store(survey.openCounts, Tag(), &space_.openCounts[first]);
    }
    return {.dead = busy_ & ~alive & ~solved, .solved = solved, .stalled = stalled & alive};
  }

  void record(LaneSet solved) {
    while (solved != 0) {
      const std::size_t lane = takeLowest(solved);
      const std::size_t puzzle = space_.lanes[lane].puzzle;
      Tally& tally = job_.tallies[puzzle];
      if (tally.solutions == job_.limit) continue;
      const std::span<Grid9> grids = tally.solutions == 0 ? job_.solutions : job_.others;
      if (tally.solutions < 2 && !grids.empty()) {
        Node node;
        copyNode(nodeOf(lane), node);
        writeSolution(node, grids[puzzle]);
      }
      tally.guessesSinceSolution = 0;
      if (++tally.solutions == job_.limit) endPuzzleOf(lane);
    }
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
    const std::size_t word = wordOfChoice(choice);
    const Word cells = nodeOf(lane)[word];
    const Word field = cells & Word{1023} << shiftOfChoice(choice);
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
    for (LaneSet idle = ~busy_; idle != 0 && !allStarted();) start(takeLowest(idle), started_++);
    if (!allStarted()) return;
    closeRanks();
    // Sharing does work that an early solution would have spared, unless many solutions are wanted.
    const std::size_t width = job_.limit > 2 ? kLanes : kGroup;
    if ((busy_ & ~firstLanes(width)) == 0) shareBranches(firstLanes(width) & ~busy_);
  }

  void start(std::size_t lane, std::size_t puzzle) {
    space_.lanes[lane] = {.puzzle = puzzle, .waiting = nullptr};
    job_.tallies[puzzle] = {};
    if (job_.puzzles.empty()) return enter(lane, job_.positions[puzzle].words());
    Node node;
    readGivens(job_.puzzles[puzzle], node);
    enter(lane, node);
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
    while (!allStarted()) job_.tallies[started_++] = {.abandoned = true};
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
  std::size_t started_ = 0;
  LaneSet busy_ = 0;
  /// The busy lanes whose node is finished with in this step.
  LaneSet ended_ = 0;
  Branch* spare_ = nullptr;
  std::size_t branchesUsed_ = 0;
};

}  // namespace

void search(const Job& job, Workspace& workspace) { Search(job, workspace).run(); }

}  // namespace unriddle::sudoku::lanes::UNRIDDLE_ISA
HWY_AFTER_NAMESPACE();
