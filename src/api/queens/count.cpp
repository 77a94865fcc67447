// `queens count`.

#include "api/queens/count.h"

#include <algorithm>
#include <exception>

#include "api/common/common_options.h"
#include "api/common/effort.h"
#include "api/queens/count_record.h"
#include "api/queens/input.h"
#include "api/queens/operations.h"
#include "api/queens/stored_count.h"
#include "api/queens/text.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api {
namespace {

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

}  // namespace

void countQueensBy(const CountFinisher& finish, Call& call, bool forPeople) {
  const queens::Count from = countToResume(call);
  const bool keeping = call.options.has("checkpoint");
  CheckpointKeeper keeper(call.sink);
  if (keeping && !from.complete()) keeper.save(from);  // so that a fault shows before the work, not after

  const EffortMeter meter(call);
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
  const QueensCountRecord record{count, forPeople, meter.read(from.partsLeft() - count.partsLeft())};
  call.sink.add(record);
  noteEffort(call.sink, record.effort);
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
      .run = [](Call& call) { countQueensBy(queens::finishCount, call, true); },
      .records = recordsOf<QueensCountRecord>()};
}

}  // namespace unriddle::api
