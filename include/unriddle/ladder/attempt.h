// A player's attempt at a ladder, scored against par.

#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "unriddle/ladder/game.h"

namespace unriddle::ladder {

struct Attempt {
  /// Finds par, and climbs the rungs as far as the first bad one. Throws InputError if the ends are no
  /// puzzle.
  Attempt(const WordList& words, const Ends& puzzle, const std::vector<std::string>& rungs,
          const Context& context);

  /// A ladder that comes with no puzzle is its own. Its last rung may be the bad one, and then there is no
  /// par. Throws InputError if it has fewer than two rungs.
  static Attempt ofWholeLadder(const WordList& words, const std::vector<std::string>& rungs,
                               const Context& context);

  /// Nothing if there is no ladder, or time ran out.
  [[nodiscard]] std::optional<std::size_t> par() const;
  [[nodiscard]] bool solved() const { return game.solved() && !mistake; }
  /// Nothing if the ladder is finished, wrong or impossible.
  [[nodiscard]] std::optional<Hint> hint(int level, const Context& context) const;
  /// How it stands, in a sentence.
  [[nodiscard]] std::string standing() const;

  Game game;
  Ends ends;
  Outcome best;
  std::optional<BadRung> mistake;
};

}  // namespace unriddle::ladder
