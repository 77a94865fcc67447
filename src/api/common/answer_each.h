// The one loop that reads and answers. It streams the inputs through the call's threads, keeps the answers in
// order, gives each puzzle its own timeout, reports progress, and puts an error in the place of a puzzle that
// cannot be read or answered. An item costs about a microsecond and a write, so where puzzles are quicker
// than that, let an item be a run of them.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "unriddle/api/operation.h"

namespace unriddle::api {

/// What a reader has found in an input: a puzzle, or a run of them.
template <class Item>
struct Found {
  Item item;
  std::int64_t line = 0;
  /// The bytes of the input up to its end, roughly, for the progress bar.
  double reached = 0;
  /// In a pipe: whether nothing more has arrived, so that this may have all the threads.
  bool lastForNow = false;
};

/// What is known of an item when it is answered.
struct Turn {
  std::string place;  ///< the name of its input
  std::int64_t line = 0;
  std::uint64_t number = 0;  ///< from 1, over all the inputs, the unreadable included
  int worker = 0;            ///< below the call's threads
  Context context;           ///< with its own timeout; the last item has all the threads, and the others one

  /// A remark that names the item's place.
  void note(Batch& batch, const std::string& text) const;
};

struct Answering {
  /// Each item has all the threads. As it runs on the calling thread, it may also write to the sink itself.
  bool oneAtATime = false;
  /// False where a line for an unreadable puzzle would spoil the output, so that only its message is given.
  bool errorsKeepTheirPlace = true;
  /// For answers that make one file: what stands before, between and after them, if there are any.
  std::string opening;
  std::string separator;
  std::string closing;
  /// The error for an input that holds no item. Without it, that is no error.
  std::string ifEmpty;
};

namespace detail {

using Question = std::function<void(const Turn&, Batch&)>;
using QuestionReader = std::function<std::optional<Found<Question>>()>;

void answerQuestions(Call& call, const std::function<QuestionReader(const Input&)>& open,
                     const Answering& how);

}  // namespace detail

/// `open(input)` gives a reader: a function that gives the next `Found` item, or nothing at the end. If it
/// throws InputError it is asked again, so it must go on or end. `answer(item, turn, batch)` runs on any
/// thread.
template <class Open, class Answer>
void answerInputs(Call& call, const Open& open, const Answer& answer, const Answering& how = {}) {
  const auto share = []<class Value>(Value value) { return std::make_shared<Value>(std::move(value)); };
  const auto openQuestions = [&](const Input& input) -> detail::QuestionReader {
    return [&, reader = share(open(input))]() -> std::optional<Found<detail::Question>> {
      auto found = (*reader)();
      if (!found) return std::nullopt;
      const auto ask = [&, item = share(std::move(found->item))](const Turn& turn, Batch& batch) {
        answer(*item, turn, batch);
      };
      return Found<detail::Question>{ask, found->line, found->reached, found->lastForNow};
    };
  };
  detail::answerQuestions(call, openQuestions, how);
}

using TextReader = std::function<std::optional<Found<std::string>>()>;

/// A reader of the lines that are not blank, without their line ends.
TextReader eachLineOf(const Input& input);
/// A reader of runs of whole lines, of about `bytes` each. `line` is the first one's.
TextReader linesInPiecesOf(const Input& input, std::size_t bytes);
/// A reader with one item: the input as it was saved, not yet decoded.
std::function<std::optional<Found<Document>>()> wholeOf(const Input& input);

/// For puzzles that are not read but numbered, from 0 to `count` - 1. They share the threads evenly.
void answerEach(Call& call, std::uint64_t count,
                const std::function<void(std::uint64_t index, Batch& batch, const Context& context)>& answer);

}  // namespace unriddle::api
