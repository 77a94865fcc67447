// What the ladder's operations read: the word list, the two ends, a player's rungs, and a request for
// puzzles.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/api/operation.h"
#include "unriddle/ladder/generate.h"
#include "unriddle/ladder/read.h"

namespace unriddle::api::ladder_ops {

/// `words` and `word-column`, and then `options`.
std::vector<Option> withWordsOptions(std::vector<Option> options);
Option avoidOption();
Option lengthOption(std::string_view help);
Option boardOption();
Option levelOption();

/// The list that `words` gives, or else the built-in one, with the words that the call avoids.
ladder::WordList wordListOf(Call& call);

/// For the operations on a whole list, which may also be their input.
Inputs listInput();
ladder::WordList listGiven(Call& call);

Inputs endsInput(std::string help);
/// Leaves a pipe unread that the caller may merely have left open.
void ignoreImpliedInput(Call& call);

/// What the inputs hold: JSON records, or else words.
struct Given {
  std::vector<ladder::ListedPuzzle> records;
  std::vector<std::string> words;

  [[nodiscard]] bool empty() const { return records.empty() && words.empty(); }
  /// The records' ends, or the two words or, if there are none, the ends of a list of numbers. Throws
  /// InputError.
  [[nodiscard]] std::vector<ladder::Ends> puzzles(const ladder::WordList& list) const;
};

Given givenTo(Call& call, const ladder::WordList& words);

/// Those of `board`.
std::vector<std::string> rungsGiven(const Call& call);

std::optional<std::size_t> sizeOf(const Options& options, std::string_view name);

/// The options that describe a new puzzle, and the reading of them.
std::vector<Option> puzzleOptions();
ladder::GenerateOptions puzzleRequest(Call& call);

}  // namespace unriddle::api::ladder_ops
