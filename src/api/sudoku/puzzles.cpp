#include "api/sudoku/puzzles.h"

#include <algorithm>
#include <deque>
#include <utility>

#include "api/common/common_options.h"
#include "core/format.h"
#include "core/parallel.h"
#include "core/text.h"
#include "unriddle/sudoku/write.h"

namespace unriddle::api::sudoku_ops {
namespace {

sudoku::Shape boxNamed(std::string_view text) {
  const std::string lower = lowerAscii(text);
  const std::vector<std::string_view> sides = split(lower, 'x');
  const auto side = [&](std::size_t index) { return parseInteger(sides[index]).value_or(0); };
  if (sides.size() != 2 || std::min(side(0), side(1)) < 1 || std::max(side(0), side(1)) > sudoku::kMaxSize) {
    throw InputError(format("--box must be ROWSxCOLUMNS, such as 2x3, not {}", inQuotes(text)));
  }
  const sudoku::Shape shape{static_cast<int>(side(0)), static_cast<int>(side(1))};
  validate(shape);
  return shape;
}

bool isPlainNineByNine(std::string_view text) {
  if (text.size() != std::tuple_size_v<sudoku::Grid9>) return false;
  std::uint8_t strays = 0;  // with no early exit, the loop becomes vector code
  for (const char symbol : text) strays |= static_cast<std::uint8_t>(!isDigit(symbol) && symbol != '.');
  return strays == 0;
}

/// Cuts the inputs, one after another, into shares. It waits for input only when it has no share left to
/// give.
class ShareSource {
 public:
  struct Job {
    Share share;
    /// The bytes of all inputs up to the end of this share, roughly.
    double reached = 0;
  };

  ShareSource(const Call& call, std::size_t longestRun)
      : call_(&call), options_(readOptionsOf(call.options)), longestRun_(longestRun) {}

  std::optional<Job> next() {
    while (jobs_.empty() && input_ < call_->inputs.size()) readMore();
    if (jobs_.empty() || call_->context.cancelled()) return std::nullopt;
    Job job = std::move(jobs_.front());
    jobs_.pop_front();
    return job;
  }

  [[nodiscard]] std::uint64_t puzzleCount() const { return puzzleCount_; }

  /// 0 if some input's length is not known.
  [[nodiscard]] double totalBytes() const {
    double total = 0;
    for (const Input& input : call_->inputs) {
      if (!input.source->size()) return 0;
      total += static_cast<double>(*input.source->size());
    }
    return total;
  }

 private:
  /// Large writes cost the system less, but each thread needs many shares if all are to end together.
  [[nodiscard]] std::size_t pieceSize() const {
    constexpr std::uint64_t kSharesPerThread = 64;
    constexpr std::uint64_t kSmallest = std::uint64_t{1} << 16;
    const std::uint64_t bytes = call_->inputs[input_].source->size().value_or(0);
    return std::clamp(bytes / kSharesPerThread / call_->context.threads(), kSmallest, 4 * kSmallest);
  }

  void readMore() {
    if (!stream_) {
      stream_.emplace(*call_->inputs[input_].source);
      reader_.emplace(options_, longestRun_);
    }
    const std::uint64_t before = stream_->bytesRead();
    bool ended = true;
    try {
      const std::string lines = stream_->nextLines(pieceSize());
      lines.empty() ? reader_->finish() : reader_->feed(lines);
      ended = lines.empty();
      while (std::optional<sudoku::Run> run = reader_->take()) queue(*std::move(run));
    } catch (const InputError& error) {
      queue({.other = sudoku::Entry{.line = error.line(), .error = error.what()}});
    }
    const auto bytes = static_cast<double>(stream_->bytesRead() - before);
    for (Job& job : jobs_) job.reached = reached_ += bytes / static_cast<double>(jobs_.size());
    if (jobs_.empty()) reached_ += bytes;
    if (!ended) return;
    stream_.reset();
    ++input_;
  }

  void queue(sudoku::Run run) {
    const std::uint64_t firstIndex = puzzleCount_;
    if (!run.other || run.other->board) puzzleCount_ += run.size();
    jobs_.push_back({{std::move(run), call_->inputs[input_].name, firstIndex}});
  }

  const Call* call_;
  sudoku::ReadOptions options_;
  std::size_t longestRun_;
  std::size_t input_ = 0;
  std::optional<TextStream> stream_;
  std::optional<sudoku::Reader> reader_;
  std::deque<Job> jobs_;
  std::uint64_t puzzleCount_ = 0;
  double reached_ = 0;
};

}  // namespace

Inputs puzzleInputs() {
  return {.kind = Inputs::Kind::Documents,
          .usage = "[PUZZLES...]",
          .help = "files of puzzles, or a puzzle's cells in one word, with . or 0 for an empty cell",
          .isInline = sudoku::looksLikePuzzle,
          .isOneLine = isPlainNineByNine,
          .list = Inputs::List::Cells};
}

std::vector<Option> withReadOptions(std::vector<Option> options) {
  options.push_back(formatOption({sudoku::kFormatNames.begin(), sudoku::kFormatNames.end()}));
  options.push_back(Option::integer("size", "cells in a row, where the text does not tell", sudoku::kMinSize,
                                    sudoku::kMaxSize));
  options.push_back(
      Option::text("box", "ROWSxCOLUMNS", "the boxes, if not the usual ones, such as 3x2 for 2x3"));
  return options;
}

std::optional<sudoku::Shape> shapeOf(const Options& options) {
  const auto given = [&](std::string_view name) {
    return options.find(name) != nullptr && options.has(name);
  };
  const int size = given("size") ? static_cast<int>(options.integer("size")) : 0;
  if (given("box")) {
    const sudoku::Shape shape = boxNamed(options.text("box"));
    if (size == 0 || size == shape.size()) return shape;
    throw InputError(
        format("--box {} makes a {} Sudoku, but --size is {}", options.text("box"), nameOf(shape), size));
  }
  const std::optional<sudoku::Shape> shape = sudoku::shapeOfSize(size);
  if (size == 0 || shape) return shape;
  throw InputError(
      format("--size {} makes no boxes; take a size that is not prime, such as 4, 6, 9, 12 or 16", size));
}

sudoku::ReadOptions readOptionsOf(const Options& options) {
  sudoku::ReadOptions reading{.shape = shapeOf(options)};
  if (options.has("format")) {
    using enum sudoku::Format;
    const auto named = options.choice<sudoku::Format>("format");
    reading.layout =
        named == Line || named == Sdm || named == Csv ? sudoku::Layout::Lines : sudoku::Layout::Rows;
  }
  return reading;
}

std::uint64_t answerShares(Call& call, const Sharing& sharing,
                           const std::function<void(const Share&, Batch&)>& answer) {
  ShareSource source(call, sharing.longestRun);
  const double totalBytes = source.totalBytes();
  mapInOrder(
      call.context.threads(), [&] { return source.next(); },
      [&](ShareSource::Job& job, int worker) {
        Batch batch = call.sink.batch();
        Share& share = job.share;
        share.worker = worker;
        if (const auto& other = share.run.other; !other || other->board) {
          answer(share, batch);
        } else if (sharing.errorsKeepTheirPlace) {
          batch.addError(InputError(other->error, other->line), share.place);
        } else {
          batch.reportError(InputError(other->error, other->line), share.place);
        }
        share.run = {};
        return std::pair(std::move(batch), job.reached);
      },
      [&](const std::pair<Batch, double>& answered) {
        call.sink.write(answered.first);
        call.context.report(answered.second, totalBytes);
      });
  return source.puzzleCount();
}

void answerEachOf(const Share& share, const Call& call, Batch& batch, const AnswerPuzzle& answer) {
  for (std::size_t index = 0; index < share.run.size(); ++index) {
    const sudoku::Entry entry = share.run.entry(index);
    try {
      answer(*entry.board, batch, call.context.forPuzzle().withThreads(1));
    } catch (const InputError& error) {
      // An error that has a line is about another document, such as the player's board.
      error.line() > 0 ? batch.addError(error)
                       : batch.addError(InputError(error.what(), entry.line), share.place);
    }
  }
}

void answerPuzzles(Call& call, const AnswerPuzzle& answer, std::size_t longestRun) {
  answerShares(call, {.longestRun = longestRun},
               [&](const Share& share, Batch& batch) { answerEachOf(share, call, batch, answer); });
}

}  // namespace unriddle::api::sudoku_ops
