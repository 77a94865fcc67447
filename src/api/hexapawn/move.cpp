// `hexapawn move`: the robot without a terminal. The caller keeps the game, and sends it whole each time.
#include "api/common/common_options.h"
#include "api/hexapawn/exchange.h"
#include "api/hexapawn/operations.h"
#include "api/hexapawn/robot_file.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/hexapawn/notation.h"

namespace unriddle::api::hexapawn_ops {
namespace {

/// As in "1. a1-a2 b3xa2 2. b1xa2".
bool isMoveNumber(std::string_view word) { return word.ends_with('.') && parseInteger(trim(word, ".")); }

std::vector<Move> replay(const std::string& list, Game& game) {
  std::vector<Move> moves;
  for (const std::string_view word : splitWords(list, " \t\r\n,;[]\"")) {
    if (isMoveNumber(word)) continue;
    try {
      moves.push_back(readMove(word, game.position()));
    } catch (const InputError& error) {
      throw InputError(format("move {} of --moves: {}", moves.size() + 1, error.what()));
    }
    game.play(moves.back());
  }
  return moves;
}

void runMove(Call& call) {
  Robot robot = robotOf(call.options);
  Game game(robot, rewardOf(call.options));
  std::vector<Move> moves = replay(join(call.options.texts("moves"), " "), game);
  const Exchange exchange(robot, game, moves, seedOf(call));
  if (exchange.over() || call.options.document("robot") == nullptr) saveRobot(robot, call.sink);
  call.sink.add(exchange);
}

}  // namespace

Operation moveOperation() {
  return {.name = "move",
          .summary = "Give the robot's answer to a game so far, and its lesson if the game is over",
          .options = {Option::text("moves", "LIST", "both sides' moves so far, parted by commas or blanks")
                          .taking(Option::Count::List),
                      robotOption(), boxesOption(), rewardOption(), seedOption()},
          .example = {.options = {{"moves", "a1-a2,b3xa2,b1-b2"}, {"seed", "1"}}},
          .run = runMove};
}

}  // namespace unriddle::api::hexapawn_ops
