// A player's attempt at a ladder, as `check`, `hint` and `play` report it.

#pragma once

#include <optional>
#include <string>

#include "unriddle/api/operation.h"
#include "unriddle/ladder/game.h"

namespace unriddle::api::ladder_ops {

Option levelOption();

struct Attempt {
  /// Finds par. Throws InputError if the ends are no puzzle.
  Attempt(const ladder::WordList& words, const ladder::Ends& puzzle, const Context& context);

  [[nodiscard]] std::size_t par() const { return best.ladder.size() - 1; }
  [[nodiscard]] bool solved() const { return game.solved() && !mistake; }
  [[nodiscard]] Status status() const;
  /// How it stands, in a sentence.
  [[nodiscard]] std::string standing() const;
  void fields(JsonWriter& json) const;

  ladder::Game game;
  ladder::Ends ends;
  ladder::Outcome best;
  std::optional<ladder::BadRung> mistake;
};

}  // namespace unriddle::api::ladder_ops
