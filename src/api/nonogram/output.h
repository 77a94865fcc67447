// What the answers of the nonogram operations share: puzzle files, and puzzles, pictures and verdicts as
// fields and words.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "api/common/answer_each.h"
#include "unriddle/nonogram/check.h"
#include "unriddle/nonogram/formats.h"

namespace unriddle::api::nonogram_ops {

/// Offers these formats, or else all.
Option toNonogramOption(const std::vector<nonogram::Format>& formats = {});
nonogram::Format targetOf(const Options& options);

/// For answers that make one file of this format. In JSON each puzzle is a file of its own.
Answering answeringAsFile(const Call& call, nonogram::Format target);
/// A puzzle's part of that file, numbered from 1.
std::string textOf(const Call& call, const nonogram::Entry& entry, nonogram::Format target,
                   std::uint64_t number);
/// The answer of the program "hamaji", as part of such a file.
void printAsHamaji(const nonogram::Entry& entry, const Turn& turn, Batch& batch);
/// Whether a new puzzle is drawn for a terminal, in place of its text.
bool drawsPuzzles(const Call& call);

/// `width`, `height`, `title` and `palette`.
void declareLook(Fields<nonogram::Puzzle>& fields);
/// Those, and `rows` and `columns`.
void declareClues(Fields<nonogram::Puzzle>& fields);

/// The answer when the time ran out before there was a puzzle.
struct NoNonogram {
  [[nodiscard]] static Status status() { return Status::Timeout; }
  static void declare(Fields<NoNonogram>& fields);
  static void plain(std::string& /*out*/) {}
};

std::optional<std::vector<std::string>> rowsOrNull(const std::optional<nonogram::Picture>& picture,
                                                   const nonogram::Palette& palette);
/// Where an outcome's two pictures differ, if it has two.
std::optional<std::vector<Cell>> differencesIn(const nonogram::Outcome& outcome);
std::optional<nonogram::Logic> logicOf(const nonogram::Outcome& outcome);
std::optional<std::string> reasonIn(const nonogram::Checked& checked);

/// "r1c1 and r2c2", or "40 cells" if they are many.
std::string someCells(const std::vector<Cell>& cells);
/// What follows the verdict: "one picture fits, ...".
std::string meaningOf(const nonogram::Outcome& outcome);

}  // namespace unriddle::api::nonogram_ops
