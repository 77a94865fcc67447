#include "unriddle/ladder/attempt.h"

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle::ladder {

Attempt::Attempt(const WordList& words, const Ends& puzzle, const std::vector<std::string>& rungs,
                 const Context& context)
    : game(words, puzzle),
      ends(game.ends()),
      best(solve(words, puzzle, {}, context)),
      mistake(game.climbAll(rungs)) {}

Attempt Attempt::ofWholeLadder(const WordList& words, const std::vector<std::string>& rungs,
                               const Context& context) {
  if (rungs.size() < 2)
    throw InputError("give a start, an end and the rungs as --board, or else a whole ladder");
  const std::optional<Listed> first = words.find(rungs.front());
  const std::optional<Listed> last = words.find(rungs.back());
  if (!first || (last && last->graph == first->graph))
    return {words, {rungs.front(), rungs.back()}, rungs, context};
  Attempt attempt(words, {rungs.front(), rungs.front()}, rungs, context);
  attempt.ends.end = rungs.back();
  attempt.best.ladder.clear();
  return attempt;
}

std::optional<std::size_t> Attempt::par() const {
  return best.ladder.empty() ? std::nullopt : std::optional(best.ladder.size() - 1);
}

std::optional<Hint> Attempt::hint(int level, const Context& context) const {
  if (best.verdict != Verdict::Found || mistake || solved()) return std::nullopt;
  return game.hint(level, context);
}

std::string Attempt::standing() const {
  if (mistake) return format("Rung {} is a mistake: {}.", mistake->cell.row + 1, mistake->text);
  if (best.verdict == Verdict::Timeout) return "Time ran out before par was found.";
  if (best.verdict == Verdict::None) return format("There is no ladder: {}.", best.reason);
  const std::string steps = counted(game.steps(), "step");
  if (!solved()) return format("No mistake in {}, but the end is not reached yet. Par is {}.", steps, *par());
  if (game.steps() == par()) return format("Solved in {}: par.", steps);
  return format("Solved in {}: {} over the par of {}.", steps, game.steps() - *par(), *par());
}

}  // namespace unriddle::ladder
