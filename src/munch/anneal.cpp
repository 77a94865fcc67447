#include "munch/anneal.h"

#include <algorithm>

#include "munch/pacer.h"

namespace unriddle::munch {
namespace {

struct BiteCounter {
  std::vector<int> bites;

  void dropped(int who, Node /*node*/) { ++bites[who]; }
  void moved(int who, Node /*node*/) { ++bites[who]; }
  void collided(int /*who*/) {}
};

}  // namespace

Annealer::Annealer(std::span<const Links> links, std::vector<Drop> drops, int least, Random random)
    : links_(links), arena_(links), random_(random), least_(least), best_(drops), drops_(std::move(drops)) {}

std::uint64_t Annealer::anneal(std::uint64_t trials, const Context& context) {
  WorkPacer pacer(context);
  std::uint64_t tried = 0;
  for (; tried < trials && best_.size() > least_ && !pacer.stoppedAfter(links_.size()); ++tried) {
    if (left_.empty()) {
      keepAndTakeOneOut();
    } else {
      tryOneChange();
    }
  }
  return tried;
}

void Annealer::keepAndTakeOneOut() {
  BiteCounter counter{std::vector<int>(drops_.size())};
  arena_.play(drops_, counter);
  best_.clear();
  for (std::size_t who = 0; who < drops_.size(); ++who) {
    if (counter.bites[who] > 0) best_.push_back(drops_[who]);
  }
  std::erase(counter.bites, 0);
  drops_ = best_;
  drops_.erase(drops_.begin() +
               (std::min_element(counter.bites.begin(), counter.bites.end()) - counter.bites.begin()));
  left_ = arena_.play(drops_).leftovers();
}

void Annealer::tryOneChange() {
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
  const Plate& plate = arena_.play(trial_);
  if (plate.left() > mostLeft) return;
  drops_.swap(trial_);
  left_ = plate.leftovers();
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
