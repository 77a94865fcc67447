#include "munch/contest/anneal.h"

#include <algorithm>

namespace unriddle::munch {
namespace {

struct EatenCounter : PacedObserver {
  EatenCounter(WorkPacer& workPacer, std::size_t munchers) : PacedObserver(workPacer), eaten(munchers) {}
  void dropped(int who, Node /*node*/) { ++eaten[who]; }
  void moved(int who, Node /*node*/) { ++eaten[who]; }

  std::vector<int> eaten;
};

}  // namespace

Annealer::Annealer(std::span<const Links> links, std::vector<Drop> drops, int least, Random random)
    : links_(links),
      simulator_(links),
      random_(random),
      least_(least),
      best_(drops),
      drops_(std::move(drops)) {}

std::uint64_t Annealer::anneal(std::uint64_t trials, const Context& context) {
  WorkPacer pacer(context);
  std::uint64_t tried = 0;
  for (; tried < trials && best_.size() > least_ && !pacer.stopped(); ++tried) {
    if (left_.empty()) {
      keepAndTakeOneOut(pacer);
    } else {
      tryOneChange(pacer);
    }
  }
  return tried;
}

void Annealer::keepAndTakeOneOut(WorkPacer& pacer) {
  EatenCounter counter(pacer, drops_.size());
  simulator_.play(drops_, counter);
  if (pacer.stopped()) return;
  best_.clear();
  for (std::size_t who = 0; who < drops_.size(); ++who) {
    if (counter.eaten[who] > 0) best_.push_back(drops_[who]);
  }
  std::erase(counter.eaten, 0);
  drops_ = best_;
  drops_.erase(drops_.begin() +
               (std::min_element(counter.eaten.begin(), counter.eaten.end()) - counter.eaten.begin()));
  left_ = simulator_.play(drops_, PacedObserver(pacer)).leftovers();
}

void Annealer::tryOneChange(WorkPacer& pacer) {
  // Each further uneaten node makes a change this much less likely to be taken.
  constexpr double kOddsForEachNode = 0.04;
  trial_ = drops_;
  const auto old = trial_.begin() + random_.below(std::ssize(trial_));
  const Drop drop = changed(*old);
  trial_.erase(old);
  trial_.insert(std::partition_point(trial_.begin(), trial_.end(),
                                     [&](const Drop& other) { return other.time <= drop.time; }),
                drop);

  std::size_t mostLeft = left_.size();
  while (random_.chance(kOddsForEachNode)) ++mostLeft;
  const EatenTrail& trail = simulator_.play(trial_, PacedObserver(pacer));
  if (pacer.stopped() || trail.left() > mostLeft) return;
  drops_.swap(trial_);
  left_ = trail.leftovers();
}

Drop Annealer::changed(Drop drop) {
  // Long enough for munchers to follow each other, and short enough for them to meet often.
  const std::int64_t anyTime = random_.below((std::ssize(links_) / 2) + 1);
  const Loop anyLoop = random_.pick(kLoops);
  switch (random_.below(10)) {
    case 0:
    case 1:
      return {drop.time, {drop.plan.start, anyLoop}};
    case 2:
    case 3:
      return {anyTime, drop.plan};
    case 4:
      return {std::clamp<std::int64_t>(drop.time + random_.between(-3, 3), 0, std::ssize(links_)), drop.plan};
    case 5:
      return {drop.time, {random_.pick(left_), anyLoop}};
    case 6:
      return {anyTime, {random_.pick(left_), anyLoop}};
    case 7:
    case 8:
      return {drop.time, {near(drop.plan.start), anyLoop}};
    default:
      return {anyTime, {static_cast<Node>(random_.below(links_.size())), anyLoop}};
  }
}

Node Annealer::near(Node node) {
  for (int steps = random_.between(1, 4); steps > 0; --steps) {
    if (const Node next = random_.pick(links_[node]); next != kNoNode) node = next;
  }
  return node;
}

}  // namespace unriddle::munch
