#include "unriddle/hexapawn/match.h"

namespace unriddle::hexapawn {

void Match::play(Move move) {
  game_.play(move);
  moves_.push_back(move);
}

Exchange Match::respond() {
  constexpr std::uint64_t kMorePliesThanAnyGame = 8;
  Exchange exchange{.before = *robot_, .after = *robot_, .faced = position(), .position = position()};
  if (!game_.result() && position().toMove() == Side::Black) {
    Random random = Random::forItem(seed_, robot_->games() * kMorePliesThanAnyGame + moves_.size());
    exchange.turn = game_.answer(random);
  }
  if (const std::optional<Move> move = exchange.answer()) moves_.push_back(*move);
  exchange.moves = moves_;
  exchange.position = position();
  exchange.result = game_.result();
  if (exchange.result) exchange.lesson = game_.learn();
  exchange.after = *robot_;
  return exchange;
}

}  // namespace unriddle::hexapawn
