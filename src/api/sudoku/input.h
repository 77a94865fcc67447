// How every Sudoku operation reads its puzzles: the inputs, and the way into the one read-and-answer loop.
// Two things happen here, so that no operation can overlook them: a variant is refused unless the operation
// takes rules, and each remark of the reader becomes a note.

#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "api/common/answer_each.h"
#include "api/sudoku/read_options.h"
#include "unriddle/sudoku/read.h"
#include "unriddle/sudoku/solve.h"

namespace unriddle::api::sudoku_ops {

Inputs puzzleInputs();

struct Reading {
  /// Whether the operation obeys Entry::rules.
  bool takesRules = false;
  /// Whether it solves from the givens alone, so that a board with pencil marks needs a remark.
  bool ignoresMarks = false;
  /// The most puzzles in a run. Each run costs a few microseconds, and its answers come out together.
  std::size_t longestRun = 1;
  Answering how;
};

/// The entry has a board. The turn has its line and its own timeout.
using AnswerEntry = std::function<void(const sudoku::Entry& entry, const Turn& turn, Batch& batch)>;

/// Has each puzzle answered, on the call's threads. An InputError takes the place of its answer.
void answerEntries(Call& call, const Reading& reading, const AnswerEntry& answer);

/// For operations that answer classic 9x9 puzzles faster together. All puzzles of a run are readable.
void answerRuns(Call& call, const Reading& reading,
                const std::function<void(const sudoku::Run&, const Turn&, Batch&)>& answer);
/// Answers the puzzles of such a run one by one after all.
void answerEachOf(const sudoku::Run& run, const Turn& turn, Batch& batch, const AnswerEntry& answer,
                  const Answering& how = {});

/// A record with the field `remarks`, where its puzzle has any.
template <class Record>
struct Remarked : Record {
  std::vector<std::string> remarks;

  static void declare(Fields<Remarked>& fields) {
    fields.include([](const Remarked& self) -> const Record& { return self; });
    fields.addIfAny("remarks",
                    [](const Remarked& self) { return self.remarks.empty() ? nullptr : &self.remarks; });
  }
};

template <class Record>
Remarked<Record> remarked(Record record, const sudoku::Entry& entry) {
  return {std::move(record), entry.remarks};
}

}  // namespace unriddle::api::sudoku_ops
