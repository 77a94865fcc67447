#include "hexapawn/search/search.h"

#include <algorithm>
#include <bit>

#include <cassert>
#include "hexapawn/search/passed_pawns.h"

namespace unriddle::hexapawn {
namespace {

/// A move that is known to win, though not yet quickly enough, is the likeliest to do so.
constexpr int kKnownWinBonus = 2000;

}  // namespace

Search::Search(const Position& start, std::size_t tableBytes, const Context& context)
    : board_(start.rows(), start.columns()), table_(tableBytes), ordering_(board_), context_(&context) {
  const std::size_t pawns = start.pawnsOf(Side::White).size() + start.pawnsOf(Side::Black).size();
  openAtPly_.resize(pawns * static_cast<std::size_t>(start.rows()));
}

void Search::Best::consider(const Node& child, int childScore) {
  if (scoreBefore(childScore) <= score) return;
  score = scoreBefore(childScore);
  after = child.pawns;
}

bool Search::Best::settles(const Node& child) {
  const bool fails = child.bounds.least >= goalAfter(goal);
  if (!fails && child.bounds.most >= goalAfter(goal)) return false;
  consider(child, fails ? child.bounds.least : child.bounds.most);
  return true;
}

/// Lists the positions after each move, but for those settled at sight.
void Search::expand(const Node& node, Best& best, std::vector<Node>& open) const {
  // Seen by the opponent, the moves are "their" pawns coming down the board.
  const Pawns seen = board_.turned(node.pawns);
  const auto add = [&](Squares from, Squares to) {
    const Pawns pawns{seen.mine & ~to, seen.theirs ^ from ^ to};
    Node child{.pawns = pawns, .bounds = boundsAtSight(board_, pawns)};
    if (best.settles(child)) return;
    child.key = board_.canonical(pawns);
    table_.prefetch(child.key);
    child.lead = -node.lead - static_cast<int>(pawns.mine != seen.mine);
    child.order = ordering_.staticPenalty(std::countr_zero(to));
    open.push_back(child);
  };
  const auto forEach = [](Squares squares, const auto& visit) {
    for (; squares != 0; squares &= squares - 1) visit(lowestOf(squares));
  };
  const Squares front = board_.behind(seen.theirs);
  open.clear();
  forEach(board_.leftOf(front) & seen.mine, [&](Squares to) { add(board_.ahead(to << 1), to); });
  forEach(board_.rightOf(front) & seen.mine, [&](Squares to) { add(board_.ahead(to >> 1), to); });
  forEach(front & ~(seen.mine | seen.theirs), [&](Squares to) { add(board_.ahead(to), to); });
}

/// Drops the positions that the table settles, and ranks the rest.
void Search::consultTable(Best& best, std::vector<Node>& open) const {
  for (std::size_t index = 0; index < open.size() && !best.reached();) {
    Node& child = open[index];
    table_.narrow(child.key, child.bounds);
    if (best.settles(child)) {
      child = open.back();
      open.pop_back();
    } else {
      ++index;
    }
  }
  if (best.reached() || open.size() < 2) return;
  for (Node& child : open) {
    child.order += ordering_.learntScore(child.pawns, child.lead, best.goal <= 0);
    if (child.bounds.most < 0) child.order -= kKnownWinBonus;
  }
}

void Search::countNode() {
  constexpr std::uint64_t kNodesBetweenLooks = 4096;
  if (++nodes_ % kNodesBetweenLooks != 0) return;
  stopped_ = context_->stopped();
  context_->report(static_cast<double>(nodes_), 0);
}

/// The side to move has a move, and none that reaches the far row.
Search::Best Search::search(const Node& node, int goal, std::size_t ply) {
  assert(ply < openAtPly_.size());
  const std::uint64_t nodesBefore = nodes_;
  countNode();
  Best best{.goal = goal};
  std::vector<Node>& open = openAtPly_[ply];
  expand(node, best, open);
  consultTable(best, open);

  while (!best.reached() && !open.empty() && !stopped_) {
    Node& child = *std::min_element(
        open.begin(), open.end(), [](const Node& one, const Node& other) { return one.order < other.order; });
    best.consider(child, search(child, goalAfter(goal), ply + 1).score);
    child = open.back();
    open.pop_back();
  }
  if (stopped_) return best;

  const auto effort = static_cast<int>(std::bit_width(nodes_ - nodesBefore));
  table_.store(node.key, {best.score, best.reached(), effort}, *context_);
  if (effort > 1) ordering_.learn(node.pawns, node.lead, goal > 0, best.reached(), effort);
  return best;
}

Search::Node Search::rootAt(const Position& position) const {
  const Pawns pawns = board_.pack(position);
  return {pawns, board_.canonical(pawns), boundsAtSight(board_, pawns),
          std::popcount(pawns.mine) - std::popcount(pawns.theirs)};
}

std::optional<int> Search::test(const Position& position, int goal) {
  const Node root = rootAt(position);
  if (root.bounds.least >= goal) return root.bounds.least;
  if (root.bounds.most < goal) return root.bounds.most;
  const int score = search(root, goal, 0).score;
  return stopped_ ? std::nullopt : std::optional(score);
}

std::optional<Move> Search::moveReaching(const Position& position, int score) {
  const bool endsAtOnce = score == winIn(1);
  const Pawns wanted = endsAtOnce ? Pawns{} : search(rootAt(position), score, 0).after;
  if (stopped_) return std::nullopt;
  for (const Move move : position.moves()) {
    const Position after = position.after(move);
    if (endsAtOnce ? after.result().has_value() : board_.pack(after) == wanted) return move;
  }
  return std::nullopt;
}

}  // namespace unriddle::hexapawn
