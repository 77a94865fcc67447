// The textbook search asks two things that a processor cannot predict: how many links has this node, and is
// this neighbour new? Here a level is made in two flat loops that ask neither. The first copies the front's
// links in blocks of a fixed size; the second writes every one to the queue, and keeps it only if it is new.

#include "ladder/breadth_first.h"

#include <algorithm>
#include <cassert>
#include <cstring>

namespace unriddle::ladder {
namespace {

constexpr std::size_t kBlock = Graph::kLinkSlack;

/// The front is taken in parts of this many nodes, whose links fit in the nearest cache.
constexpr std::size_t kPart = 256;

}  // namespace

BreadthFirstSearch::BreadthFirstSearch(const Graph& graph, Tier rarest)
    : graph_(&graph), marks_(graph.nodes(), kUnreached), reached_(1) {
  if (rarest == kAvoidedTier) return;
  for (Node word = 0; word < graph.words(); ++word) {
    if (graph.tier(word) > rarest) marks_[word] = kBarred;
  }
}

void BreadthFirstSearch::start(std::span<const Node> sources) {
  Mark* const marks = marks_.data();
  for (const Node node : std::span(reached_).first(levelStarts_.back())) marks[node] &= kBarred;
  if (reached_.size() < sources.size()) reached_.resize(sources.size());
  std::copy(sources.begin(), sources.end(), reached_.begin());
  for (const Node source : sources) {
    assert(source < graph_->words());
    marks[source] |= markFor(0);
  }
  levelStarts_.assign({0, sources.size()});
}

std::span<const Node> BreadthFirstSearch::gatherLinks(std::span<const Node> nodes) {
  // Asking for all the blocks before copying any lets their trips to memory overlap.
  std::size_t total = 0;
  for (const Node node : nodes) {
    const std::span<const Node> links = graph_->links(node);
    __builtin_prefetch(links.data());
    __builtin_prefetch(links.data() + kBlock - 1);
    total += links.size();
  }
  if (gathered_.size() < total + kBlock) gathered_.resize(total + kBlock);
  Node* out = gathered_.data();
  for (const Node node : nodes) {
    const std::span<const Node> links = graph_->links(node);
    std::memcpy(out, links.data(), kBlock * sizeof(Node));
    if (links.size() > kBlock) std::copy(links.begin(), links.end(), out);
    out += links.size();
  }
  return {gathered_.data(), total};
}

bool BreadthFirstSearch::advance() {
  const Mark mark = markFor(depth() + 1);
  const std::size_t frontEnd = levelStarts_.back();
  std::size_t count = frontEnd;
  for (std::size_t part = levelStarts_[depth()]; part < frontEnd; part += kPart) {
    const auto neighbours = gatherLinks({&reached_[part], std::min(kPart, frontEnd - part)});
    if (reached_.size() < count + neighbours.size()) reached_.resize(count + neighbours.size());
    Mark* const marks = marks_.data();
    Node* const queue = reached_.data();
    for (const Node node : neighbours) {
      const Mark old = marks[node];
      const unsigned isNew = old == kUnreached ? 1 : 0;
      marks[node] = static_cast<Mark>(old + isNew * mark);
      queue[count] = node;
      count += isNew;
    }
  }
  if (count == frontEnd) return false;
  levelStarts_.push_back(count);
  return true;
}

void BreadthFirstSearch::flood(Node source, std::size_t depth) {
  start(source);
  while (this->depth() < depth && advance()) {
  }
}

std::uint64_t BreadthFirstSearch::wordsReached() const {
  std::uint64_t words = 0;
  for (std::size_t ring = 0; ring <= steps(); ++ring) words += wordsAt(ring).size();
  return words;
}

}  // namespace unriddle::ladder
