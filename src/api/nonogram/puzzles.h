// What the nonogram operations share: their inputs and formats, the loop that streams puzzles through the
// threads, and the forms in which pictures and cells are reported.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "unriddle/api/operation.h"
#include "unriddle/core/cell.h"
#include "unriddle/nonogram/artwork.h"
#include "unriddle/nonogram/formats.h"
#include "unriddle/nonogram/solve.h"

namespace unriddle::api::nonogram_ops {

inline constexpr const char* kExamplePuzzle = "examples/nonogram/boat.non";

Inputs puzzleInputs();
Option nonogramFormatOption();
/// Offers these formats, or else all.
Option toNonogramOption(const std::vector<nonogram::Format>& formats = {});
nonogram::Format targetOf(const Options& options);

/// `WxH`, or one number for both.
nonogram::Size sizeOf(std::string_view text);

struct Job {
  nonogram::Entry entry;
  std::string place;         ///< the name of its input
  std::uint64_t number = 0;  ///< among all the puzzles, from 1
};

using AnswerPuzzle = std::function<void(const Job& job, Batch& batch, const Context& context)>;

/// Answers each puzzle under its own timeout, in order. An InputError takes the place of an answer. If the
/// answers make up a file of some format, they are framed as that needs, and errors are kept out of it.
void answerPuzzles(Call& call, const AnswerPuzzle& answer, std::optional<nonogram::Format> file = {});

/// A remark on one puzzle, for standard error.
void noteOn(const Job& job, Batch& batch, const std::string& text);

std::optional<std::vector<std::string>> rowsOrNull(const std::optional<nonogram::Picture>& picture,
                                                   const nonogram::Palette& palette);
std::vector<Cell> differingCells(const nonogram::Picture& first, const nonogram::Picture& second);
/// "r1c1 and r2c2", or "40 cells" if they are many.
std::string someCells(const std::vector<Cell>& cells);

/// Adds `width`, `height`, `title` and `palette`.
void describePuzzle(JsonWriter& json, const nonogram::Puzzle& puzzle);

/// What follows the verdict: "this is the only picture, ...".
std::string meaningOf(const nonogram::Outcome& outcome);
/// The verdict in its colour, and then a sentence, to fit the terminal.
std::string verdictLine(Verdict verdict, const std::string& sentence, const Style& style);

bool drawsPuzzles(const Call& call);
/// In JSON each puzzle is a file of its own; otherwise they make up one file.
std::string puzzleText(const Call& call, const nonogram::Puzzle& puzzle, std::uint64_t number);
void endPuzzleFile(Call& call, std::uint64_t count);

}  // namespace unriddle::api::nonogram_ops
