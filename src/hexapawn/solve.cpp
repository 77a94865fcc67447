// A series of null-window searches, as in MTD(f). Solving has three steps: prove who wins, however long it
// takes; then ask for a quicker win again and again, until that is proved impossible; then read off a line.
// Each question leaves most of the next one's answer in the table.
#include "unriddle/hexapawn/solve.h"

#include "hexapawn/search/search.h"
#include "unriddle/core/source.h"

namespace unriddle::hexapawn {
namespace {

/// The exact score, from one by which the winner is proved to win.
std::optional<int> tighten(Search& search, const Position& position, int score) {
  const bool moverWins = score > 0;
  while (true) {
    const std::optional<int> found = search.test(position, moverWins ? score + 1 : score);
    if (!found) return std::nullopt;
    if (moverWins ? *found <= score : *found >= score) return score;
    score = *found;
  }
}

std::optional<std::vector<Move>> bestLine(Search& search, Position position, int score) {
  std::vector<Move> line;
  for (int plies = pliesOf(score); plies > 0; --plies) {
    const std::optional<Move> move =
        search.moveReaching(position, plies % 2 == 1 ? winIn(plies) : lossIn(plies));
    if (!move) return std::nullopt;
    line.push_back(*move);
    position = position.after(*move);
  }
  return line;
}

Outcome prove(Search& search, const Position& position) {
  const std::optional<int> first = search.test(position, 1);
  if (!first) return {};
  const Side winner = *first > 0 ? position.toMove() : opponentOf(position.toMove());
  const std::optional<int> score = tighten(search, position, *first);
  const std::optional<std::vector<Move>> line = score ? bestLine(search, position, *score) : std::nullopt;
  if (!line) return {winner};
  return {winner, static_cast<int>(line->size()), *line};
}

}  // namespace

Outcome solve(const Position& position, const SolveOptions& options, const Context& context) {
  if (const std::optional<Result> result = position.result()) return {result->winner, 0};
  Search search(position, options.megabytes * kMegabyte, context);
  Outcome outcome = prove(search, position);
  outcome.nodes = search.nodes();
  return outcome;
}

}  // namespace unriddle::hexapawn
