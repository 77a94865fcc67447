// `queens count` and `queens merge`.

#include "api/queens/counting.h"

#include <algorithm>
#include <exception>

#include "api/common/common_options.h"
#include "api/queens/operations.h"
#include "api/queens/stored_count.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api {
namespace {

struct QueensCountRecord {
  const queens::Count& count;
  bool forPeople = true;
  std::uint64_t partsCounted = 0;
  std::optional<double> seconds;

  [[nodiscard]] Status status() const { return count.complete() ? Status::Ok : Status::Timeout; }

  void fields(JsonWriter& json) const {
    writeCountFields(json, count);
    if (!count.complete()) json.field("verdict", Verdict::Timeout);
    if (seconds) writeStats(json, partsCounted, *seconds);
  }

  /// A shard is JSON in every view: it is of use only to `merge`, and may have taken days.
  void plain(std::string& out) const {
    if (count.shard.of > 1) {
      out += storedCount(count);
    } else if (const auto distinct = count.distinct()) {
      formatTo(out, "{}\t{}\n", count.tally.all, *distinct);
    } else {
      out += "-\ttimeout\n";
    }
  }

  void terminal(std::string& out, const Style& style) const {
    if (count.shard.of > 1 || !forPeople) {
      plain(out);
    } else if (const auto distinct = count.distinct()) {
      formatTo(out, "{}: {} in all, {} distinct\n", counted(count.size, "queen"),
               style.paint(counted(count.tally.all, "solution"), Ink::Bold),
               style.paint(withCommas(*distinct), Ink::Bold));
    } else {
      formatTo(out, "Out of time, with {} of {} left.\n", withCommas(count.partsLeft()),
               counted(count.parts().size(), "part"));
    }
  }
};

/// Saves a count as it advances: often at first, and at least every ten seconds.
class CheckpointKeeper {
 public:
  explicit CheckpointKeeper(Sink& sink) : sink_(sink) {}

  void save(const queens::Count& count) { sink_.save("checkpoint", storedCount(count)); }

  /// A disk that fills up may be cleared again, so the count goes on and tries later.
  void saveIfDue(const queens::Count& count) {
    if (stopwatch_.seconds() < due_) return;
    try {
      save(count);
      failing_ = false;
    } catch (const FileError& error) {
      if (!failing_)
        sink_.note(format("{}; the last checkpoint stands, and the count goes on", error.what()));
      failing_ = true;
    }
    const double now = stopwatch_.seconds();
    due_ = now + std::clamp(now / 20, kShortestPause, kLongestPause);
  }

 private:
  static constexpr double kShortestPause = 0.1;
  static constexpr double kLongestPause = 10;

  Sink& sink_;
  Stopwatch stopwatch_;
  double due_ = 0;
  bool failing_ = false;
};

/// Lines of progress for a log, where there is no terminal to draw a bar on.
class CountLog {
 public:
  CountLog(Call& call, const queens::Count& from)
      : sink_(call.sink),
        pause_(call.options.number("progress")),
        leftAtStart_(from.partsLeft()),
        due_(pause_) {}

  void noteIfDue(const queens::Count& count) {
    const double now = stopwatch_.seconds();
    if (pause_ == 0 || now < due_) return;
    due_ = now + pause_;
    const double left = count.partsLeft();
    sink_.note(format("{:.1f}% of {}; about {:.0f} s left", 100 * (1 - left / count.parts().size()),
                      describe(count), now * left / (leftAtStart_ - left)));
  }

 private:
  Sink& sink_;
  double pause_;
  double leftAtStart_;
  double due_;
  Stopwatch stopwatch_;
};

queens::Shard shardOf(const Options& options) {
  if (!options.has("shard")) return {};
  const std::vector<std::string_view> halves = split(options.text("shard"), '/');
  const std::int64_t index = parseInteger(trim(halves.front())).value_or(0);
  const std::int64_t of = parseInteger(trim(halves.back())).value_or(0);
  if (halves.size() != 2 || index < 1 || index > of || of > queens::kMaxShards) {
    throw InputError(format("--shard must be I/K, such as 3/8, with I from 1 to K and K up to {}, not {}",
                            withCommas(queens::kMaxShards), inQuotes(options.text("shard"))));
  }
  return {static_cast<int>(index), static_cast<int>(of)};
}

queens::Count countToResume(const Call& call) {
  queens::Count fresh =
      queens::startCount(boardSizeOf(call, queens::kMaxCountedSize, "counted"), shardOf(call.options));
  const Document* checkpoint = call.options.document("checkpoint");
  if (checkpoint == nullptr) return fresh;
  const std::vector<queens::ShardResult> stored = readCounts(*checkpoint, "a checkpoint");
  const queens::Count& saved = stored.front().count;
  if (stored.size() == 1 && saved.size == fresh.size && saved.shard == fresh.shard) return saved;
  throw PlacedError(
      InputError(format("this holds {}, not {}; name another file for the checkpoint",
                        stored.size() == 1 ? describe(saved) : "several counts", describe(fresh))),
      checkpoint->name);
}

void mergeQueens(Call& call) {
  std::vector<queens::ShardResult> shards;
  for (const Input& input : call.inputs) {
    const std::vector<queens::ShardResult> more = readCounts(input.readWhole(), "a shard of a queens count");
    shards.insert(shards.end(), more.begin(), more.end());
  }
  call.sink.add(QueensCountRecord{queens::merge(shards)});
}

}  // namespace

void countQueensBy(const CountFinisher& finish, Call& call, bool forPeople) {
  const queens::Count from = countToResume(call);
  const bool keeping = call.options.has("checkpoint");
  CheckpointKeeper keeper(call.sink);
  if (keeping && !from.complete()) keeper.save(from);  // so that a fault shows before the work, not after

  const Stopwatch stopwatch;
  CountLog log(call, from);
  const queens::Count count = finish(from, call.context, [&](const queens::Count& sofar) {
    if (keeping) keeper.saveIfDue(sofar);
    log.noteIfDue(sofar);
  });

  // Neither a failed save nor a failed answer may cost the other.
  std::exception_ptr failedSave;
  try {
    if (keeping && (count != from || call.options.document("checkpoint") == nullptr)) keeper.save(count);
  } catch (const FileError&) {
    failedSave = std::current_exception();
  }
  const bool stats = call.options.has("stats");
  const std::uint64_t parts = from.partsLeft() - count.partsLeft();
  call.sink.add(
      QueensCountRecord{count, forPeople, parts, stats ? std::optional(stopwatch.seconds()) : std::nullopt});
  if (stats) noteSearchStats(call, parts, stopwatch.seconds());
  if (failedSave) std::rethrow_exception(failedSave);
}

Operation queensCountOperation() {
  return {
      .name = "count",
      .summary = "Count all solutions, and those distinct under turns and reflections",
      .inputs = boardSizeInput(queens::kMaxCountedSize),
      .options = {Option::text("shard", "I/K", "count only the I-th of K equal shares, for merge to add up"),
                  Option::state("checkpoint", "save the count here as it goes, and resume from here"),
                  Option::number("progress",
                                 "write the progress and the time left to standard error this "
                                 "often; 0 never does",
                                 0)
                      .shownAs("SECONDS")
                      .byDefault("0"),
                  statsOption()},
      .example = {.inputs = {"12"}},
      .run = [](Call& call) { countQueensBy(queens::finishCount, call, true); }};
}

Operation queensMergeOperation() {
  return {.name = "merge",
          .summary = "Add up the shards of a count",
          .inputs = {.kind = Inputs::Kind::Documents,
                     .usage = "[FILE...]",
                     .help = "what `count --shard I/K` wrote, for each I from 1 to K"},
          .example = {.inputs = {"examples/queens/shards.jsonl"}},
          .run = mergeQueens,
          .answers = Operation::Answers::OneForAll};
}

}  // namespace unriddle::api
