#include "hexapawn/search/move_ordering.h"

#include <cstdlib>

#include "unriddle/core/random.h"

namespace unriddle::hexapawn {
namespace {

constexpr int kRankPenalty = 400;
constexpr int kFilePenalty = 150;
/// A result that took no effort is worth this many steps, and each doubling of the effort one fewer.
constexpr int kEasiest = 20;
constexpr int kEaseStep = 256;
/// A pattern learns quickly at first and then settles, since a restless order of moves wastes the table.
constexpr float kSettledRate = 1.0F / 512;
constexpr float kFirstRate = 1.0F / 32;
constexpr float kSettlingLessons = 20;
constexpr int kHeaviest = 30'000;
constexpr int kMostLessons = 60'000;

}  // namespace

MoveOrdering::MoveOrdering(const Geometry& board)
    : board_(board),
      slotBits_(std::clamp(board.rows() * board.columns() / 2, 8, 19)),
      weights_(std::size_t{1} << slotBits_) {
  for (const int width : {2, 3}) {
    for (int file = 0; file + width <= board.columns(); ++file) {
      const int kind = 4 * width + (file == 0 ? 2 : 0) + (file + width == board.columns() ? 1 : 0);
      strips_.push_back(
          {file, board.leftFile() * ((Squares{1} << width) - 1), mixBits(static_cast<std::uint64_t>(kind))});
    }
  }
  for (int bit = 0; bit < 64; ++bit) {
    const int offCentre = std::abs(2 * board.fileOf(bit) + 1 - board.columns());
    staticPenalties_.push_back(kFilePenalty * offCentre - kRankPenalty * board.rankOf(bit));
  }
}

void MoveOrdering::learn(Pawns pawns, int lead, bool attacking, bool reached, int effort) {
  const int ease = std::max(kEasiest - effort, 2) * kEaseStep;
  const int error = (reached ? ease : -ease) - learntScore(pawns, lead, attacking);
  const float share = static_cast<float>(error * effort) / static_cast<float>(strips_.size() + 1);
  for (const Strip& strip : strips_) {
    Weight& weight = weights_[slotOf(strip, pawns, attacking)];
    const float rate =
        kSettledRate + kFirstRate / (1 + static_cast<float>(weight.lessons) / kSettlingLessons);
    const int value = weight.value + static_cast<int>(share * rate);
    weight.value = static_cast<std::int16_t>(std::clamp(value, -kHeaviest, kHeaviest));
    if (weight.lessons < kMostLessons) ++weight.lessons;
  }
}

}  // namespace unriddle::hexapawn
