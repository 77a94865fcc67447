#include "ladder/search.h"

#include <algorithm>

namespace unriddle::ladder {
namespace {

/// Each search takes its first level early, so that they can meet even if one bars the other's source.
std::size_t costToAdvance(const BreadthFirstSearch& bfs) { return bfs.depth() == 0 ? 0 : bfs.front().size(); }

void findMeeting(const BreadthFirstSearch& one, const BreadthFirstSearch& other, std::vector<Node>& meeting) {
  const bool smaller = one.front().size() <= other.front().size();
  const std::span<const Mark> marks = (smaller ? other : one).marks();
  for (const Node node : (smaller ? one : other).front()) {
    if (depthMark(marks[node]) != kUnreached) meeting.push_back(node);
  }
}

}  // namespace

Verdict BidirectionalSearch::run(std::span<const Node> starts, Node end, const Context& context) {
  fromStart_.start(starts);
  fromEnd_.start(end);
  meeting_.assign(std::ranges::count(starts, end), end);
  const auto joinsEnd = [&](Node start) { return graph_->island(start) == graph_->island(end); };
  if (std::ranges::none_of(starts, joinsEnd)) return Verdict::None;

  Pacer pacer(context, 4);
  while (meeting_.empty()) {
    if (pacer.stopped()) return Verdict::Timeout;
    const bool forwards = costToAdvance(fromStart_) <= costToAdvance(fromEnd_);
    BreadthFirstSearch& bfs = forwards ? fromStart_ : fromEnd_;
    const BreadthFirstSearch& other = forwards ? fromEnd_ : fromStart_;
    if (!bfs.advance()) return Verdict::None;
    // The searches meet only front to front, and only when both fronts are words or both are patterns.
    if ((bfs.depth() + other.depth()) % 2 == 0) findMeeting(bfs, other, meeting_);
  }
  return Verdict::Found;
}

void BidirectionalSearch::trace(ShortestPaths& paths) const {
  paths.trace(meeting_, {fromStart_.marks(), fromStart_.depth()}, {fromEnd_.marks(), fromEnd_.depth()});
}

std::uint64_t BidirectionalSearch::wordsReached() const {
  const auto shared =
      std::count_if(meeting_.begin(), meeting_.end(), [&](Node node) { return node < graph_->words(); });
  return fromStart_.wordsReached() + fromEnd_.wordsReached() - static_cast<std::uint64_t>(shared);
}

}  // namespace unriddle::ladder
