#include "api/common/answer_each.h"

#include <algorithm>
#include <tuple>

#include "core/parallel.h"
#include "core/text.h"

namespace unriddle::api {
namespace {

using detail::Question;
using detail::QuestionReader;

struct Task {
  Question question;
  Turn turn;
  int threads = 1;
  bool isOnly = false;  ///< so its own progress is the call's
  double done = 0;
  double total = 0;  ///< 0 if it is not known
};

/// The questions of all the inputs, one after another.
class TaskSource {
 public:
  TaskSource(const Call& call, const std::function<QuestionReader(const Input&)>& open, const Answering& how)
      : call_(&call), open_(&open), how_(&how) {
    for (const Input& input : call.inputs)
      totalBytes_ += static_cast<double>(input.source->size().value_or(0));
    if (!std::ranges::all_of(call.inputs,
                             [](const Input& input) { return input.source->size().has_value(); }))
      totalBytes_ = 0;
  }

  std::optional<Task> next() {
    std::optional<Found<Question>> found = std::exchange(ahead_, std::nullopt);
    while (!found && index_ < call_->inputs.size()) {
      found = read();
      if (!found) closeInput();
    }
    if (!found) return std::nullopt;
    // Looking ahead in a pipe might wait for a program that is itself waiting for this answer.
    const bool isFile = input().source->size().has_value();
    if (isFile) ahead_ = read();
    const bool isLast = index_ + 1 == call_->inputs.size() && (isFile ? !ahead_ : found->lastForNow);
    ++count_;
    return Task{.question = std::move(found->item),
                .turn = {input().name, found->line, count_},
                .threads = isLast || how_->oneAtATime ? call_->context.threads() : 1,
                .isOnly = isLast && count_ == 1,
                .done = totalBytes_ > 0 ? bytesBefore_ + found->reached : static_cast<double>(count_),
                .total = totalBytes_};
  }

 private:
  [[nodiscard]] const Input& input() const { return call_->inputs[index_]; }

  static Found<Question> failing(const InputError& error) {
    return {[error = PlacedError(error, "")](const Turn&, Batch&) { throw PlacedError(error); }};
  }

  std::optional<Found<Question>> read() {
    if (ended_) return std::nullopt;
    if (!reader_) reader_ = (*open_)(input());
    const bool isFirst = !std::exchange(started_, true);
    try {
      std::optional<Found<Question>> found = reader_();
      ended_ = !found;
      return !found && isFirst && !how_->ifEmpty.empty() ? failing(InputError(how_->ifEmpty)) : found;
    } catch (const InputError& error) {
      return failing(error);
    }
  }

  void closeInput() {
    bytesBefore_ += static_cast<double>(input().source->size().value_or(0));
    reader_ = nullptr;
    started_ = ended_ = false;
    ++index_;
  }

  const Call* call_;
  const std::function<QuestionReader(const Input&)>* open_;
  const Answering* how_;
  std::size_t index_ = 0;
  QuestionReader reader_;
  bool started_ = false;
  bool ended_ = false;
  std::optional<Found<Question>> ahead_;
  std::uint64_t count_ = 0;
  double bytesBefore_ = 0;
  double totalBytes_ = 0;
};

Batch answered(const Call& call, Task& task, const Answering& how) {
  const Context& whole = call.context;
  Turn& turn = task.turn;
  turn.context =
      (task.isOnly ? whole.withTimeout(whole.timeout()) : whole.forPuzzle()).withThreads(task.threads);
  Batch batch = call.sink.batch();
  try {
    task.question(turn, batch);
  } catch (const InputError& error) {
    // One that has a place of its own is about another document, such as the player's board.
    const PlacedError placed(error, turn.place);
    const bool lacksLine = placed.place() == turn.place && error.line() == 0;
    const PlacedError told(InputError(error.what(), lacksLine ? turn.line : error.line()), placed.place());
    how.errorsKeepTheirPlace ? batch.addError(told) : batch.reportError(told);
  }
  task.question = nullptr;  // a large item is freed here, not by whichever thread delivers
  return batch;
}

void answerTasks(Call& call, int threads, const std::function<std::optional<Task>()>& next,
                 const Answering& how) {
  bool opened = false;
  mapInOrder(
      threads, [&] { return call.context.cancelled() ? std::nullopt : next(); },
      [&](Task& task, int worker) {
        task.turn.worker = worker;
        return std::tuple(answered(call, task, how), task.done, task.total);
      },
      [&](const std::tuple<Batch, double, double>& result) {
        const auto& [batch, done, total] = result;
        if (batch.answered() && !batch.rendered().empty()) {
          const std::string& before = std::exchange(opened, true) ? how.separator : how.opening;
          if (!before.empty()) call.sink.print(before);
        }
        call.sink.write(batch);
        call.context.report(done, total);
      });
  if (opened && !how.closing.empty()) call.sink.print(how.closing);
}

/// `take(stream)` gives some lines, or nothing at the end. After a line that is too long, nothing more is
/// read.
template <class Take>
TextReader readerOfLines(const Input& input, Take take) {
  return [take, stream = std::make_shared<TextStream>(*input.source), next = std::int64_t{1}, bytes = 0.0,
          failed = false]() mutable -> std::optional<Found<std::string>> {
    while (!std::exchange(failed, true)) {
      std::optional<std::string> text = take(*stream);
      if (!text) break;
      failed = false;
      const std::int64_t line = next;
      next += std::max<std::int64_t>(1, std::ranges::count(*text, '\n'));
      bytes += static_cast<double>(text->size() + 1);
      if (!trim(*text).empty()) return Found<std::string>{*std::move(text), line, bytes, !stream->ready()};
    }
    return std::nullopt;
  };
}

}  // namespace

void Turn::note(Batch& batch, const std::string& text) const {
  batch.note(describe(PlacedError(InputError(text, line), place)));
}

void detail::answerQuestions(Call& call, const std::function<QuestionReader(const Input&)>& open,
                             const Answering& how) {
  TaskSource source(call, open, how);
  answerTasks(
      call, how.oneAtATime ? 1 : call.context.threads(), [&] { return source.next(); }, how);
}

TextReader eachLineOf(const Input& input) {
  return readerOfLines(input, [](TextStream& stream) { return stream.nextLine(); });
}

TextReader linesInPiecesOf(const Input& input, std::size_t bytes) {
  return readerOfLines(input, [bytes](TextStream& stream) {
    std::string lines = stream.nextLines(bytes);
    return lines.empty() ? std::nullopt : std::optional(std::move(lines));
  });
}

std::function<std::optional<Found<Document>>()> wholeOf(const Input& input) {
  return [&input, isRead = false]() mutable -> std::optional<Found<Document>> {
    if (std::exchange(isRead, true)) return std::nullopt;
    Document document = input.readWhole();
    const auto bytes = static_cast<double>(document.bytes.size());
    return Found<Document>{std::move(document), 0, bytes, true};
  };
}

void answerEach(Call& call, std::uint64_t count,
                const std::function<void(std::uint64_t, Batch&, const Context&)>& answer) {
  if (count == 0) return;
  const int threads = static_cast<int>(std::min<std::uint64_t>(call.context.threads(), count));
  std::uint64_t started = 0;
  const auto next = [&]() -> std::optional<Task> {
    if (started == count) return std::nullopt;
    return Task{.question = [&answer](const Turn& turn,
                                      Batch& batch) { answer(turn.number - 1, batch, turn.context); },
                .turn = {.number = ++started},
                .threads = call.context.threads() / threads,
                .isOnly = count == 1,
                .done = static_cast<double>(started),
                .total = static_cast<double>(count)};
  };
  answerTasks(call, threads, next, {});
}

}  // namespace unriddle::api
