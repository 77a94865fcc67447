// The plain solver, minimax with memoisation: try every move, and remember each position's value so that it
// is worked out once.
#include <map>

#include "unriddle/hexapawn/solve.h"

namespace unriddle::hexapawn {
namespace {

/// Whether `side` would rather have `one`: a win before a loss, the quicker win, the slower loss.
bool prefers(Side side, Value one, Value other) {
  if (one.winner != other.winner) return one.winner == side;
  return one.winner == side ? one.plies < other.plies : one.plies > other.plies;
}

Value minimax(const Position& position, std::map<Position, Value>& known) {
  if (const auto found = known.find(position); found != known.end()) return found->second;
  if (const std::optional<Result> result = position.result()) return {result->winner, 0};

  Value best{opponentOf(position.toMove()), 0};
  for (const Move move : position.moves()) {
    Value value = minimax(position.after(move), known);
    ++value.plies;
    if (prefers(position.toMove(), value, best)) best = value;
  }
  return known[position] = best;
}

}  // namespace

Value solvePlainly(const Position& position) {
  std::map<Position, Value> known;
  return minimax(position, known);
}

}  // namespace unriddle::hexapawn
