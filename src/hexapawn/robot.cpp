#include "unriddle/hexapawn/robot.h"

#include <numeric>

#include "core/format.h"
#include "core/text.h"
#include "hexapawn/tree.h"
#include "unriddle/core/error.h"

namespace unriddle::hexapawn {

Robot::Robot(BoxSet set, Side side)
    : set_(set), boxes_(side == Side::Black ? &boxesOf(set) : &whiteBoxes()), beads_(boxes_->size()) {
  for (const Box& box : *boxes_) {
    for (const Bead& bead : box.beads) setBeads(box, bead.colour, 1);
  }
}

int Robot::beads(const Box& box) const {
  const auto& counts = beads_[indexOf(box)];
  return std::accumulate(counts.begin(), counts.end(), 0);
}

std::int64_t Robot::beads() const {
  std::int64_t total = 0;
  for (const Box& box : *boxes_) total += beads(box);
  return total;
}

void Robot::setBeads(const Box& box, Colour colour, int count) {
  const auto slot = static_cast<std::size_t>(colour);
  if (slot >= box.beads.size()) throw InputError(format("box {} has no {} move", box.number, nameOf(colour)));
  if (count < 0 || count > kMaxBeads) {
    throw InputError(format("box {} cannot hold {} {} beads; use 0 to {}", box.number, count, nameOf(colour),
                            withCommas(kMaxBeads)));
  }
  beads_[indexOf(box)][slot] = count;
}

std::optional<Colour> Robot::draw(const Box& box, Random& random) const {
  const int total = beads(box);
  if (total == 0) return std::nullopt;
  // Counting the colours that lie wholly before the bead needs no unpredictable branch.
  int left = random.below(total);
  int colour = 0;
  for (const int count : beads_[indexOf(box)]) {
    left -= count;
    colour += static_cast<int>(left >= 0);
  }
  return static_cast<Colour>(colour);
}

}  // namespace unriddle::hexapawn
