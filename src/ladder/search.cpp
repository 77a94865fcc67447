#include "ladder/search.h"

#include <algorithm>

namespace unriddle::ladder {
namespace {

/// Each wave takes its first level early, so that they can meet even if one bars the other's source.
std::size_t costToAdvance(const Wave& wave) { return wave.depth() == 0 ? 0 : wave.front().size(); }

void findMeeting(const Wave& one, const Wave& other, std::vector<Node>& meeting) {
  const bool smaller = one.front().size() <= other.front().size();
  const std::span<const Mark> marks = (smaller ? other : one).marks();
  for (const Node node : (smaller ? one : other).front()) {
    if (depthMark(marks[node]) != kUnreached) meeting.push_back(node);
  }
}

}  // namespace

Verdict TwoEndedSearch::run(Node start, Node end, const Context& context) {
  fromStart_.start(start);
  fromEnd_.start(end);
  meeting_.assign(start == end ? 1 : 0, start);
  if (graph_->island(start) != graph_->island(end)) return Verdict::None;

  Pacer pacer(context, 4);
  while (meeting_.empty()) {
    if (pacer.stopped()) return Verdict::Timeout;
    const bool forwards = costToAdvance(fromStart_) <= costToAdvance(fromEnd_);
    Wave& wave = forwards ? fromStart_ : fromEnd_;
    const Wave& other = forwards ? fromEnd_ : fromStart_;
    if (!wave.advance()) return Verdict::None;
    // Waves meet only front to front, and only when both fronts are words or both are patterns.
    if ((wave.depth() + other.depth()) % 2 == 0) findMeeting(wave, other, meeting_);
  }
  return Verdict::Found;
}

void TwoEndedSearch::trace(Corridor& corridor) const {
  corridor.trace(meeting_, {fromStart_.marks(), fromStart_.depth()}, {fromEnd_.marks(), fromEnd_.depth()});
}

std::uint64_t TwoEndedSearch::wordsReached() const {
  const auto shared =
      std::count_if(meeting_.begin(), meeting_.end(), [&](Node node) { return node < graph_->words(); });
  return fromStart_.wordsReached() + fromEnd_.wordsReached() - static_cast<std::uint64_t>(shared);
}

}  // namespace unriddle::ladder
