// Shortest ladders. Of those that are equally short, the answer is the one with the commonest words (the
// least sum of tiers), and of those the first in the order of the alphabet. So every strategy gives the same
// ladder, and they differ only in how much of the graph they visit.

#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "unriddle/core/context.h"
#include "unriddle/core/verdict.h"
#include "unriddle/ladder/words.h"

namespace unriddle::ladder {

/// The words from start to end, both included.
using Ladder = std::vector<std::string>;

/// The most words that the listed ladders of one answer may hold together.
inline constexpr std::uint64_t kMaxListedRungs = 10'000'000;

enum class Strategy : std::uint8_t { TwoEnded, BreadthFirst, AStar };

struct SolveOptions {
  Strategy strategy = Strategy::TwoEnded;
  bool all = false;           ///< Count the shortest ladders, and list them.
  std::uint64_t limit = 100;  ///< The most to list; 0 for all.
  bool anyStart = false;      ///< The start need not be in the list. Every later rung must.
};

struct Outcome {
  Verdict verdict = Verdict::None;  ///< Found, None or Timeout.
  Ladder ladder;
  std::string reason;           ///< Why there is none.
  std::string count;            ///< With `all`: in decimal, since it can pass 2^64.
  std::vector<Ladder> ladders;  ///< With `all`: in the order of the alphabet.
  bool complete = true;         ///< Whether `ladders` holds every one.
  std::uint64_t nodes = 0;      ///< The words that the search reached.
};

/// Answers many queries over one list, reusing its working memory. Each thread needs its own.
class Solver {
 public:
  explicit Solver(WordList words);
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  /// Throws InputError if a word is unlisted or the lengths differ.
  Outcome solve(const Ends& ends, const SolveOptions& options, const Context& context);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// One query.
Outcome solve(const WordList& words, const Ends& ends, const SolveOptions& options, const Context& context);

/// Finds both ends in the list. Throws InputError if one is unlisted or their lengths differ.
std::pair<Listed, Listed> requireEnds(const WordList& words, const Ends& ends);

}  // namespace unriddle::ladder
