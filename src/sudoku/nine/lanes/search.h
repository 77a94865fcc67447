// The kernel with a puzzle to each vector lane, and the memory that it works in.

#pragma once

#include "core/dispatch.h"
#include "sudoku/nine/job.h"

namespace unriddle::sudoku::nine {

/// Searches under way at once. Several vectors of them spread the cost of each step's bookkeeping.
constexpr std::size_t kLanes = 64;
/// A bit for each lane.
using LaneSet = std::uint64_t;

/// The other side of a guess, which waits in a list for its turn.
struct Branch {
  Node node;
  Branch* next;
};

struct Lane {
  std::size_t puzzle;
  Branch* waiting;
};

/// Nodes for vectors to work on. Each group of as many nodes as a vector has lanes lies together, word by
/// word.
struct alignas(64) Rack {
  std::array<Word, kLanes * kWords> words;
};

struct Workspace {
  // NOLINTNEXTLINE(*-member-init, modernize-use-equals-default): the default would zero `branches`
  Workspace() {}

  Rack nodes{};
  /// Copies of the nodes that need a guess, packed into full vectors.
  Rack stalled{};
  /// For each lane, its number of open cells after the last round.
  alignas(64) std::array<Word, kLanes> openCounts{};
  std::array<Lane, kLanes> lanes{};
  /// Each branch in a lane's list stands for a cell that the lane has filled. Left untouched until needed.
  std::array<Branch, kLanes * 81> branches;
};

struct Handover {
  /// If set, these nodes are searched, and not the job's puzzles from their start.
  const Backlog* from = nullptr;
  /// If set, only easy puzzles are settled. One that needs a guess is added here, and so are all the rest
  /// once too few have proved easy.
  std::vector<std::size_t>* harder = nullptr;
};

UNRIDDLE_DECLARE_KERNEL(void searchLanes(const Job& job, Workspace& workspace, const Handover& handover))

}  // namespace unriddle::sudoku::nine
