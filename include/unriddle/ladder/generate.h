// New puzzles. Each has a shortest ladder of common words, and its par is the fewest steps over the whole
// list, so no player can beat it with a rare word. No avoided word is in a puzzle or its answer.

#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "unriddle/core/band.h"
#include "unriddle/core/context.h"
#include "unriddle/ladder/solve.h"
#include "unriddle/ladder/words.h"

namespace unriddle::ladder {

/// The generator that is used unless `GenerateOptions::generator` names another.
inline constexpr int kGeneratorNumber = 1;
/// Rises whenever a seed's puzzles change. Under 1, requests that differ only in length or tier share a
/// stream.
inline constexpr int kNewestGenerator = 2;

struct Puzzle {
  std::string start;
  std::string end;
  std::size_t par = 0;  ///< The fewest steps.
  Band band = Band::Easy;
  Ladder solution;
};

struct GenerateOptions {
  std::optional<std::size_t> length;  ///< Unset: 4, or for a list without such words its commonest length.
  std::optional<std::size_t> steps;
  std::optional<Band> band;  ///< With neither steps nor band, any puzzle of 3 to 6 steps.
  std::optional<Tier> tier;  ///< The rarest words to use. Unset: kCommonTier, or all of a user's list.
  std::uint64_t seed = 0;
  std::vector<Ends> exclude;         ///< Neither these nor their reverses are made.
  int generator = kGeneratorNumber;  ///< Up to kNewestGenerator. Each keeps its puzzles for ever.
};

/// The seed's puzzles, in order. None repeats, forwards or reversed.
class Generator {
 public:
  Generator(WordList words, GenerateOptions options);
  Generator(Generator&& other) noexcept;
  Generator& operator=(Generator&& other) noexcept;
  ~Generator();

  /// The next puzzle, or nothing if the context ran out first. Throws InputError once it has proved that
  /// the list holds no further such puzzle.
  std::optional<Puzzle> next(const Context& context);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// A ladder is harder the longer it is, and the more of its steps are detours that leave the end no nearer.
/// `differences` is the number of places in which its ends differ.
Band bandOf(std::size_t par, std::size_t differences);

}  // namespace unriddle::ladder
