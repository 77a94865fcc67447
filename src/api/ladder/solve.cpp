// `ladder solve`: one pair of words, or a stream of them over one graph.

#include <algorithm>
#include <cmath>
#include <numeric>
#include <variant>

#include "api/common/common_options.h"
#include "api/ladder/pairs.h"
#include "api/ladder/shared.h"
#include "core/format.h"
#include "core/parallel.h"
#include "core/text.h"

namespace unriddle::api::ladder_ops {
namespace {

/// The text that one thread takes at a time: a few thousand pairs, or fewer where the answers are bulky.
std::size_t pairBytesPerJob(const Call& call) { return call.options.has("all") ? 256 : 32768; }

struct SolveRecord {
  ladder::Ends ends;
  ladder::Outcome outcome;
  bool all = false;
  std::optional<double> seconds;

  [[nodiscard]] bool hasLadder() const { return !outcome.ladder.empty(); }
  [[nodiscard]] std::size_t steps() const { return outcome.ladder.size() - 1; }
  [[nodiscard]] Status status() const { return statusOf(outcome.verdict); }

  void fields(JsonWriter& json) const {
    json.field("start", hasLadder() ? outcome.ladder.front() : ends.start);
    json.field("end", hasLadder() ? outcome.ladder.back() : ends.end);
    json.field("verdict", outcome.verdict);
    json.fieldOrNull("steps", hasLadder(), steps());
    json.fieldOrNull("ladder", hasLadder(), outcome.ladder);
    json.fieldOrNull("reason", !outcome.reason.empty(), outcome.reason);
    if (all) {
      json.fieldOrNull("count", !outcome.count.empty(), RawJson{outcome.count});
      json.field("ladders", outcome.ladders);
      json.field("complete", outcome.complete);
    }
    if (seconds) writeStats(json, outcome.nodes, *seconds);
  }

  void plain(std::string& out) const {
    std::string columns = format("\t{}", nameOf(outcome.verdict));
    if (hasLadder()) formatTo(columns, "\t{}", steps());
    if (hasLadder() && !outcome.count.empty()) formatTo(columns, "\t{}", outcome.count);
    if (!outcome.reason.empty()) formatTo(columns, "\t{}", outcome.reason);
    if (seconds) formatTo(columns, "\t{} nodes\t{:.6f} s", outcome.nodes, *seconds);
    if (outcome.ladders.empty())
      formatTo(out, "{}{}\n", hasLadder() ? join(outcome.ladder, " ") : "-", columns);
    for (const ladder::Ladder& each : outcome.ladders) formatTo(out, "{}{}\n", join(each, " "), columns);
  }

  void terminal(std::string& out, const Style& style) const {
    if (outcome.ladders.empty()) out += drawLadder(outcome.ladder, style);
    for (const ladder::Ladder& each : outcome.ladders) formatTo(out, "{}\n", join(each, " → "));
    formatTo(out, "{} {}", style.paint(printable(format("{} → {}:", ends.start, ends.end)), Ink::Bold),
             summary());
    if (seconds) formatTo(out, " ({} visited in {:.3f} ms)", counted(outcome.nodes, "word"), *seconds * 1000);
    out += '\n';
  }

  [[nodiscard]] std::string summary() const {
    if (outcome.verdict == Verdict::None) return "no ladder; " + outcome.reason;
    if (outcome.verdict == Verdict::Timeout) return "out of time";
    if (!all) return counted(steps(), "step");
    return format("{} shortest ladder{} of {}{}", outcome.count, outcome.count == "1" ? "" : "s",
                  counted(steps(), "step"),
                  outcome.complete ? "" : format("; --limit shows the first {}", outcome.ladders.size()));
  }
};

/// One thread's solver, with the call's settings.
class PairAnswerer {
 public:
  PairAnswerer(const Call& call, const ladder::WordList& words)
      : words_(words),
        solver_(words),
        context_(call.context),
        options_{call.options.choice<ladder::Strategy>("strategy"), call.options.has("all"),
                 limitOf(call.options)},
        timed_(call.options.has("stats")) {}

  SolveRecord answer(const ladder::Ends& ends) {
    // The first pair of a length builds its graph, which is no part of that pair's time.
    if (timed_ || std::isfinite(context_.timeout())) ladder::requireEnds(words_, ends);
    const Stopwatch watch;
    SolveRecord record{ends, solver_.solve(ends, options_, context_.forPuzzle()), options_.all};
    if (timed_) record.seconds = watch.seconds();
    return record;
  }

  /// Solves the shorter lines first, so that one length's graph stays in the cache, but answers in order.
  void answerLines(std::string_view text, std::int64_t firstLine, const std::string& place, Batch& batch) {
    const std::vector<std::string_view> lines = splitLines(text);
    std::vector<std::size_t> order(lines.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(),
              [&](std::size_t one, std::size_t other) { return lines[one].size() < lines[other].size(); });
    std::vector<std::variant<std::monostate, SolveRecord, InputError>> answers(lines.size());
    for (const std::size_t at : order) {
      try {
        if (const std::optional<ladder::Ends> ends = pairOn(lines[at])) answers[at] = answer(*ends);
      } catch (const InputError& error) {
        answers[at] = InputError(error.what(), firstLine + static_cast<std::int64_t>(at));
      }
    }
    for (const auto& each : answers) {
      if (const auto* record = std::get_if<SolveRecord>(&each)) batch.add(*record);
      if (const auto* error = std::get_if<InputError>(&each)) batch.addError(*error, place);
    }
  }

 private:
  ladder::WordList words_;
  ladder::Solver solver_;
  Context context_;
  ladder::SolveOptions options_;
  bool timed_;
};

void answerStream(Call& call, const ladder::WordList& words, const Input& input) {
  struct Job {
    std::string lines;
    std::int64_t firstLine;
  };
  std::vector<std::optional<PairAnswerer>> answerers(static_cast<std::size_t>(call.context.threads()));
  TextStream stream(*input.source);
  std::int64_t nextLine = 1;
  std::size_t bytesDone = 0;
  bool anyPair = false;
  mapInOrder(
      call.context.threads(),
      [&]() -> std::optional<Job> {
        if (call.context.cancelled()) return std::nullopt;
        Job job{reading(input.name, [&] { return stream.nextLines(pairBytesPerJob(call)); }), nextLine};
        nextLine += std::count(job.lines.begin(), job.lines.end(), '\n');
        return job.lines.empty() ? std::nullopt : std::optional(std::move(job));
      },
      [&](const Job& job, int worker) {
        std::optional<PairAnswerer>& answerer = answerers[static_cast<std::size_t>(worker)];
        if (!answerer) answerer.emplace(call, words);
        Batch batch = call.sink.batch();
        answerer->answerLines(job.lines, job.firstLine, input.name, batch);
        return std::pair(std::move(batch), job.lines.size());
      },
      [&](const std::pair<Batch, std::size_t>& done) {
        call.sink.write(done.first);
        anyPair = anyPair || !done.first.rendered().empty();
        bytesDone += done.second;
        call.context.report(static_cast<double>(bytesDone),
                            static_cast<double>(input.source->size().value_or(0)));
      });
  if (!anyPair && !call.context.cancelled()) {
    throw PlacedError(InputError("found no pair; give a start and an end, such as: flour bread"), input.name);
  }
}

void runSolve(Call& call) {
  const ladder::WordList words = wordListOf(call);
  const bool hasPairs = call.options.has("pairs");
  if (hasPairs && call.inputs.size() > 1)
    throw InputError("give either a start and an end or --pairs, not both");
  // A list of numbers has its own ends, so it must not wait on a pipe that the caller merely left open.
  const bool onlyStandardInput =
      !hasPairs && call.inputs.size() == 1 && call.inputs.front().name == "<stdin>";
  if (onlyStandardInput && words.numberEnds()) call.inputs.clear();

  if (call.inputs.size() == 1) {
    answerStream(call, words, call.inputs.front());
  } else {
    call.sink.add(PairAnswerer(call, words).answer(endsOf(wordsGiven(call), words)));
  }
}

}  // namespace

Operation solveOperation() {
  return {.name = "solve",
          .summary = "Find a shortest ladder between two words or numbers",
          .inputs =
              endsInput("the two ends; without them, a list of numbers is joined from its first to its last",
                        Inputs::Kind::WordsOrDocument),
          .options =
              {wordsOption(), Option::input("pairs", "many ladders to solve, two words a line"),
               Option::flag("all", "count the shortest ladders, and list them"),
               limitOption("ladders that --all lists", ladder::SolveOptions().limit),
               Option::choice("strategy", "the search", {"two-ended", "bfs", "astar"}).byDefault("two-ended"),
               avoidOption(), statsOption()},
          .example = {{"flour", "bread"}, {}},
          .run = runSolve};
}

}  // namespace unriddle::api::ladder_ops
