// All that a matchbox robot knows: how many beads of each colour are left in each box.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "unriddle/core/random.h"
#include "unriddle/hexapawn/boxes.h"

namespace unriddle::hexapawn {

/// Rewards stop at this many beads of one colour in one box.
inline constexpr int kMaxBeads = 1'000'000;

class Robot {
 public:
  /// One that has learnt nothing, and plays Black.
  explicit Robot(BoxSet set = BoxSet::Gardner) : Robot(set, Side::Black) {}
  /// One that plays White, with a box for every position that it can meet.
  static Robot forWhite() { return {BoxSet::All, Side::White}; }

  [[nodiscard]] BoxSet set() const { return set_; }
  [[nodiscard]] const std::vector<Box>& boxes() const { return *boxes_; }

  [[nodiscard]] int beads(const Box& box, Colour colour) const {
    return beads_[indexOf(box)][static_cast<std::size_t>(colour)];
  }
  [[nodiscard]] int beads(const Box& box) const;
  [[nodiscard]] std::int64_t beads() const;
  /// Throws InputError if the box has no move of that colour, or the count is not from 0 to `kMaxBeads`.
  void setBeads(const Box& box, Colour colour, int count);

  /// Every bead in the box is as likely as any other. Nothing if the box is empty.
  [[nodiscard]] std::optional<Colour> draw(const Box& box, Random& random) const;

  [[nodiscard]] std::int64_t games() const { return games_; }
  [[nodiscard]] std::int64_t losses() const { return losses_; }
  void setRecord(std::int64_t games, std::int64_t losses) {
    games_ = games;
    losses_ = losses;
  }

  friend bool operator==(const Robot&, const Robot&) = default;

 private:
  Robot(BoxSet set, Side side);
  static std::size_t indexOf(const Box& box) { return static_cast<std::size_t>(box.number - 1); }

  BoxSet set_;
  const std::vector<Box>* boxes_;
  std::vector<std::array<int, kColours>> beads_;
  std::int64_t games_ = 0;
  std::int64_t losses_ = 0;
};

/// Whether no play by White can beat a Black robot or make it resign, whichever beads it draws. This is
/// proved by a walk over every game that its beads allow.
bool isPerfect(const Robot& robot);

}  // namespace unriddle::hexapawn
