#include "api/sudoku/input.h"

#include <algorithm>
#include <deque>
#include <utility>

#include "core/text.h"

namespace unriddle::api::sudoku_ops {
namespace {

bool isPlainNineByNine(std::string_view text) {
  if (text.size() != std::tuple_size_v<sudoku::Grid9>) return false;
  std::uint8_t strays = 0;  // with no early exit, the loop becomes vector code
  for (const char symbol : text) strays |= static_cast<std::uint8_t>(!isDigit(symbol) && symbol != '.');
  return strays == 0;
}

/// A run, or else remarks on lines that came after their puzzle had been answered.
struct Stretch {
  sudoku::Run run;
  std::vector<std::string> lateRemarks;
};

/// Cuts an input into runs. It waits for input only when it has no run left to give.
class RunReader {
 public:
  RunReader(const Input& input, const sudoku::ReadOptions& options, std::size_t longestRun, int threads)
      : stream_(*input.source), reader_(options, longestRun) {
    // Large writes cost the system less, but each thread needs many runs if all are to end together.
    constexpr std::uint64_t kRunsPerThread = 64;
    constexpr std::uint64_t kSmallest = std::uint64_t{1} << 16;
    pieceSize_ =
        std::clamp(input.source->size().value_or(0) / kRunsPerThread / threads, kSmallest, 4 * kSmallest);
  }

  std::optional<Found<Stretch>> next(const Context& context) {
    while (waiting_.empty() && !ended_ && !context.cancelled()) readMore();
    if (waiting_.empty()) return std::nullopt;
    reached_ += (static_cast<double>(stream_.bytesRead()) - reached_) / static_cast<double>(waiting_.size());
    Found<Stretch> found{.item = std::move(waiting_.front()), .reached = reached_};
    waiting_.pop_front();
    const sudoku::Run& run = found.item.run;
    found.line = run.other ? run.other->line : run.lines.empty() ? 0 : run.lines.front();
    found.lastForNow = waiting_.empty() && (ended_ || !stream_.ready());
    return found;
  }

 private:
  void readMore() {
    std::optional<InputError> failure;
    try {
      // The last lines of a short input may add to its puzzle, so it is read to its end before any is taken.
      std::size_t fed = 0;
      do {
        const std::string lines = stream_.nextLines(pieceSize_);
        ended_ = lines.empty();
        ended_ ? reader_.finish() : reader_.feed(lines);
        fed += lines.size();
      } while (!ended_ && fed < pieceSize_ / 2 && stream_.ready());
    } catch (const InputError& error) {
      failure = error;
      ended_ = true;
    }
    while (std::optional<sudoku::Run> run = reader_.take()) waiting_.push_back({*std::move(run)});
    if (failure)
      waiting_.push_back({{.other = sudoku::Entry{.line = failure->line(), .error = failure->what()}}});
    if (std::vector<std::string> late = reader_.takeLateRemarks(); !late.empty())
      waiting_.push_back({{}, std::move(late)});
  }

  TextStream stream_;
  sudoku::Reader reader_;
  std::size_t pieceSize_;
  std::deque<Stretch> waiting_;
  double reached_ = 0;
  bool ended_ = false;
};

}  // namespace

Inputs puzzleInputs() {
  return {.kind = Inputs::Kind::Documents,
          .usage = "[PUZZLES...]",
          .help =
              "files of puzzles, or a puzzle in one word: its cells, with . or 0 for an empty one, or a "
              "variant's string or link",
          .isInline = sudoku::looksLikePuzzle,
          .isOneLine = isPlainNineByNine,
          .list = Inputs::List::Cells};
}

void answerRuns(Call& call, const Reading& reading,
                const std::function<void(const sudoku::Run&, const Turn&, Batch&)>& answer) {
  const sudoku::ReadOptions options = readOptionsOf(call.options, reading.takesRules);
  const auto open = [&](const Input& input) {
    return [&call, reader = RunReader(input, options, reading.longestRun, call.context.threads())]() mutable {
      return reader.next(call.context);
    };
  };
  const auto answerStretch = [&](Stretch& stretch, const Turn& turn, Batch& batch) {
    for (const std::string& remark : stretch.lateRemarks) turn.note(batch, remark);
    if (std::optional<sudoku::Entry>& entry = stretch.run.other) {
      if (!entry->board) throw InputError(entry->error, entry->line);
      if (reading.ignoresMarks && !entry->board->marks.empty()) {
        entry->remarks.emplace_back(
            "the pencil marks were ignored, as a player's; --rules marks makes them binding");
      }
      for (const std::string& remark : entry->remarks) turn.note(batch, remark);
    }
    if (stretch.run.size() > 0) answer(stretch.run, turn, batch);
  };
  answerInputs(call, open, answerStretch, reading.how);
}

void answerEachOf(const sudoku::Run& run, const Turn& turn, Batch& batch, const AnswerEntry& answer,
                  const Answering& how) {
  if (run.other) return answer(*run.other, turn, batch);
  Turn own = turn;
  for (std::size_t index = 0; index < run.size(); ++index) {
    own.line = run.lines[index];
    if (run.size() > 1) own.context = turn.context.forPuzzle().withThreads(1);
    try {
      answer(run.entry(index), own, batch);
    } catch (const InputError& error) {
      // One that has a place of its own is about another document, such as the player's board.
      const PlacedError placed(error, turn.place);
      const PlacedError told(
          InputError(error.what(),
                     placed.place() == turn.place && error.line() == 0 ? own.line : error.line()),
          placed.place());
      how.errorsKeepTheirPlace ? batch.addError(told) : batch.reportError(told);
    }
  }
}

void answerEntries(Call& call, const Reading& reading, const AnswerEntry& answer) {
  answerRuns(call, reading, [&](const sudoku::Run& run, const Turn& turn, Batch& batch) {
    answerEachOf(run, turn, batch, answer, reading.how);
  });
}

}  // namespace unriddle::api::sudoku_ops
