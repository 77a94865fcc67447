// A player's ladder, rung by rung: what `check`, `hint` and `play` share. As a board, a ladder has a row for
// each rung, with the start in the first, and a column for each letter.

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/core/cell.h"
#include "unriddle/core/context.h"
#include "unriddle/ladder/solve.h"
#include "unriddle/ladder/words.h"

namespace unriddle::ladder {

/// The rule that a rung breaks.
enum class Fault : std::uint8_t { Length, Unchanged, Leap, Unlisted };

std::string_view nameOf(Fault fault);

struct BadRung {
  Cell cell;  ///< For a leap, the second letter that changes; otherwise the rung's first.
  Fault fault = Fault::Length;
  std::string word;
  std::string text;  ///< What is amiss, in a sentence.
};

/// Level 1 says how far there is to go, level 2 which letter to change, and level 3 the next word.
inline constexpr int kFullHint = 3;

struct Hint {
  Verdict verdict = Verdict::None;  ///< None if no ladder goes on without an avoided word.
  std::string technique;            ///< "match" a letter of the end, take a "detour", or "retreat" a rung.
  std::string text;
  std::size_t stepsLeft = 0;
  Cell cell;  ///< The letter to change, in the new rung.
  std::string letter;
  std::string word;  ///< Empty if it is the end, and that is an avoided word.
};

class Game {
 public:
  /// Throws InputError if an end is unlisted or their lengths differ.
  Game(WordList words, const Ends& ends);

  /// Adds a rung, or says why it cannot be added.
  std::optional<BadRung> climb(std::string_view word);

  /// Adds a player's rungs, which may begin with the start, as far as the first bad one.
  std::optional<BadRung> climbAll(const std::vector<std::string>& rungs);

  /// Takes back the last rung. False if there is only the start.
  bool undo();

  /// A shortest way from the last rung to the end, with no avoided word between them.
  [[nodiscard]] Outcome wayOn(const Context& context) const;

  /// The first step of that way.
  [[nodiscard]] Hint hint(int level, const Context& context) const;

  [[nodiscard]] Ends ends() const;
  [[nodiscard]] Ladder rungs() const;
  [[nodiscard]] std::size_t steps() const { return rungs_.size() - 1; }
  [[nodiscard]] bool solved() const { return rungs_.back() == end_; }

 private:
  [[nodiscard]] std::string spell(Node word) const { return words_.spell(graph_->letters(word)); }
  [[nodiscard]] Hint hintTowards(Node next, std::size_t stepsLeft, int level) const;

  WordList words_;
  const Graph* graph_ = nullptr;
  Node end_ = 0;
  std::vector<Node> rungs_;
};

/// A player's rungs as typed: a list of words, words joined by slashes or dashes, or a JSON record with a
/// `ladder`. Throws InputError.
std::vector<std::string> readRungs(std::string_view text);

}  // namespace unriddle::ladder
