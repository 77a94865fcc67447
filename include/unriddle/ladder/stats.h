// A description of the word graph, in which two words are joined when they differ in one place.

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "unriddle/core/context.h"
#include "unriddle/ladder/words.h"

namespace unriddle::ladder {

struct Stats {
  std::uint64_t words = 0;
  std::uint64_t edges = 0;
  std::uint64_t components = 0;  ///< Isolated words included.
  std::uint64_t isolated = 0;
  std::uint64_t largestComponent = 0;
  std::size_t diameter = 0;      ///< The most steps that any shortest ladder has.
  std::optional<Ends> farthest;  ///< Two words that far apart.
  bool exact = true;             ///< False if time ran out: then the diameter is only a lower bound.
};

/// Describes the words of one length, or of all. Only the diameter can take long, and obeys the context.
Stats statsOf(const WordList& words, std::optional<std::size_t> length, const Context& context);

}  // namespace unriddle::ladder
