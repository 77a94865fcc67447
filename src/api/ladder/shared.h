// What the ladder's operations have in common: the word list, the two ends, and the drawing of a ladder.

#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/api/operation.h"
#include "unriddle/ladder/generate.h"
#include "unriddle/ladder/solve.h"
#include "unriddle/ladder/words.h"

namespace unriddle::api::ladder_ops {

Operation solveOperation();
Operation statsOperation();
Operation convertOperation();
Operation noticesOperation();
Operation generateOperation();
Operation checkOperation();
Operation hintOperation();
Operation playOperation();
Operation drawOperation();

Inputs endsInput(std::string help, Inputs::Kind kind = Inputs::Kind::Words);
Option wordsOption();
Option avoidOption();
Option lengthOption(std::string_view help);

/// Whether an argument is words, and not the name of a missing file.
bool looksLikeWords(std::string_view argument);

/// The list in `document`, or the built-in one if that is null, with the words that the call avoids.
ladder::WordList wordListOf(Call& call, const Document* document);
/// The list that the option `words` gives.
ladder::WordList wordListOf(Call& call);

std::optional<std::size_t> sizeOf(const Options& options, std::string_view name);

/// The words of all the inputs.
std::vector<std::string> wordsGiven(const Call& call);
/// The two words given or, if there are none, the ends of a list of numbers. Throws InputError.
ladder::Ends endsOf(const std::vector<std::string>& given, const ladder::WordList& words);

/// The options that describe a new puzzle, and the reading of them.
std::vector<Option> puzzleOptions();
ladder::GenerateOptions puzzleRequest(Call& call);

/// One numbered line, with the letter that changes picked out.
std::string drawRung(const ladder::Ladder& rungs, std::size_t rung, const Style& style);
std::string drawLadder(const ladder::Ladder& rungs, const Style& style);

}  // namespace unriddle::api::ladder_ops
