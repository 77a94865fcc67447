// `hexapawn move`: the robot without a terminal. The caller keeps the game, and sends it whole each time.
#include "api/common/common_options.h"
#include "api/hexapawn/input.h"
#include "api/hexapawn/operations.h"
#include "api/hexapawn/records.h"
#include "api/hexapawn/robot_file.h"
#include "core/format.h"
#include "core/literal.h"
#include "core/text.h"
#include "unriddle/hexapawn/notation.h"

namespace unriddle::api::hexapawn_ops {
namespace {

/// As in "1. a1-a2 b3xa2 2. b1xa2".
bool isMoveNumber(std::string_view word) { return word.ends_with('.') && parseInteger(trim(word, ".")); }

/// The list itself, or the `moves` or the `line` of a JSON record.
std::string movesIn(const std::string& list) {
  if (!trim(list).starts_with('{')) return list;
  const Literal record = readLiterals(list).back();
  const Literal* moves = record.find("moves") != nullptr ? record.find("moves") : record.find("line");
  if (moves == nullptr) throw InputError(R"(--moves is JSON with no list named "moves" or "line")");
  std::string words;
  for (const Literal& move : moves->items())
    words += (move.text() != nullptr ? *move.text() : move.describe()) + ' ';
  return words;
}

void replay(const std::string& list, Match& match) {
  std::size_t number = 0;
  for (const std::string_view word : splitWords(list, " \t\r\n,;[]\"")) {
    if (isMoveNumber(word)) continue;
    ++number;
    Move move;
    try {
      move = readMove(word, match.position());
    } catch (const InputError& error) {
      throw InputError(format("move {} of --moves: {}", number, error.what()));
    }
    match.play(move);
  }
}

void runMove(Call& call) {
  Robot robot = robotOf(call.options);
  const std::uint64_t seed = seedOf(call);
  Match match(robot, rewardOf(call.options), seed);
  replay(movesIn(join(call.options.texts("moves"), " ")), match);
  const ExchangeRecord record{match.respond(), seed};
  if (record.exchange.result || call.options.document("robot") == nullptr) saveRobot(robot, call.sink);
  call.sink.add(record);
}

}  // namespace

Operation moveOperation() {
  return {.name = "move",
          .summary = "Give the robot's answer to a game so far, and its lesson if the game is over",
          .options = {Option::text("moves", "LIST", "both sides' moves so far, parted by commas or blanks")
                          .taking(Option::Count::List),
                      robotOption(), boxesOption(), rewardOption(), seedOption()},
          .example = {.options = {{"moves", "a1-a2,b3xa2,b1-b2"}, {"seed", "1"}}},
          .run = runMove,
          .records = recordsOf<ExchangeRecord>()};
}

}  // namespace unriddle::api::hexapawn_ops
