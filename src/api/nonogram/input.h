// How the nonogram operations get their puzzles, boards and sizes.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "api/common/answer_each.h"
#include "unriddle/nonogram/artwork.h"
#include "unriddle/nonogram/formats.h"

namespace unriddle::api::nonogram_ops {

inline constexpr const char* kExamplePuzzle = "examples/nonogram/boat.non";

Inputs puzzleInputs();
/// The options that say how puzzles are read, and then `options`.
std::vector<Option> withReadOptions(std::vector<Option> options);

nonogram::Reader readerOf(const Input& input, const Options& options);

using AnswerPuzzle = std::function<void(const nonogram::Entry& entry, const Turn& turn, Batch& batch)>;
void answerPuzzles(Call& call, const AnswerPuzzle& answer, const Answering& how = {});

/// Adds to the reason why a puzzle has no solution that it is sound in the other order, if so.
void adviseOnOrder(std::string& reason, const nonogram::Entry& entry, const Context& context);
/// The same as a note, for an answer that has no reason.
void noteOnOrder(const nonogram::Entry& entry, const Turn& turn, Batch& batch);

Option boardOption();
std::optional<nonogram::Board> playersBoard(const Options& options, const nonogram::Puzzle& puzzle);
/// The player's board, or else the puzzle's start.
nonogram::Board boardOrStart(const Options& options, const nonogram::Entry& entry);

/// `WxH`, or one number for both.
nonogram::Size sizeOf(std::string_view text);

}  // namespace unriddle::api::nonogram_ops
