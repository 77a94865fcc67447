#include "unriddle/hexapawn/game.h"

#include <cassert>
#include "core/format.h"
#include "core/text.h"
#include "hexapawn/tree.h"
#include "unriddle/core/error.h"
#include "unriddle/hexapawn/notation.h"

namespace unriddle::hexapawn {

Lesson teach(Robot& robot, const Turn& lastPlayed, bool won, Reward reward) {
  robot.setRecord(robot.games() + 1, robot.losses() + (won ? 0 : 1));
  if (lastPlayed.bead == nullptr || (won && reward == Reward::None)) return {lastPlayed, 0};

  const int change = won ? 1 : -1;
  const int count = robot.beads(*lastPlayed.box, lastPlayed.bead->colour) + change;
  if (count > kMaxBeads) return {lastPlayed, 0};
  robot.setBeads(*lastPlayed.box, lastPlayed.bead->colour, count);
  return {lastPlayed, change};
}

Game::Game(Robot& robot, Reward reward) : robot_(&robot), reward_(reward), node_(&gameTree(robot.set())) {}

const Position& Game::position() const { return node_->position; }

std::optional<Result> Game::result() const {
  return resigned_ ? Result{Side::White, Ending::EmptyBox} : node_->result;
}

void Game::play(Move move) {
  if (result()) throw InputError(format("{} comes after the end of the game", nameOf(move)));
  const bool robotMoves = position().toMove() == Side::Black;
  std::vector<Move> possible;
  for (const Bead& bead : node_->box->beads) {
    if (robotMoves && robot_->beads(*node_->box, bead.colour) == 0) continue;
    const Turn turn = node_->turn(bead.colour);
    possible.push_back(turn.onBoard(bead));
    if (possible.back() != move) continue;
    follow(turn);
    return;
  }
  const std::string others = listed(namesOf(possible), "or");
  if (!robotMoves) throw InputError(format("{} is not legal; play {}", nameOf(move), others));
  throw InputError(format("the robot has no bead for {} in box {}; it can only {}", nameOf(move),
                          node_->box->number, possible.empty() ? "resign" : "play " + others));
}

Turn Game::answer(Random& random) {
  if (result() || position().toMove() != Side::Black) throw InputError("it is not the robot's turn");
  const Turn turn = node_->turn(robot_->draw(*node_->box, random));
  resigned_ = turn.bead == nullptr;
  if (!resigned_) follow(turn);
  return turn;
}

void Game::follow(const Turn& turn) {
  assert(turn.box == node_->box && turn.bead != nullptr);
  if (position().toMove() == Side::Black) lastPlayed_ = turn;
  node_ = &node_->after(turn.bead->colour);
}

Lesson Game::learn() {
  const std::optional<Result> end = result();
  if (!end || learnt_) throw InputError("the robot learns once from a game, when it is over");
  learnt_ = true;
  return teach(*robot_, lastPlayed_, end->winner == Side::Black, reward_);
}

}  // namespace unriddle::hexapawn
