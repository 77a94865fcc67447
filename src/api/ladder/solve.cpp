// `ladder solve`: one pair of words, or a stream of them over one graph.

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>
#include <variant>

#include "api/common/answer_each.h"
#include "api/common/common_options.h"
#include "api/common/effort.h"
#include "api/ladder/input.h"
#include "api/ladder/operations.h"
#include "api/ladder/terminal/drawing.h"
#include "core/format.h"
#include "core/lines.h"
#include "core/text.h"

namespace unriddle::api::ladder_ops {
namespace {

/// The text that one thread takes at a time: a few thousand pairs, or fewer where the answers are bulky.
std::size_t pairBytesPerJob(const Call& call) { return call.options.has("all") ? 256 : 32768; }

struct SolveRecord {
  ladder::Ends ends;
  ladder::Outcome outcome;
  bool all = false;
  std::optional<Effort> effort;

  [[nodiscard]] bool hasLadder() const { return !outcome.ladder.empty(); }
  [[nodiscard]] std::size_t steps() const { return outcome.ladder.size() - 1; }
  [[nodiscard]] Status status() const { return statusOf(outcome.verdict); }

  static void declare(Fields<SolveRecord>& fields) {
    using Self = const SolveRecord&;
    fields.add("start", [](Self self) {
      return std::string_view(self.hasLadder() ? self.outcome.ladder.front() : self.ends.start);
    });
    fields.add("end", [](Self self) {
      return std::string_view(self.hasLadder() ? self.outcome.ladder.back() : self.ends.end);
    });
    fields.add("verdict", [](Self self) { return self.outcome.verdict; });
    fields.add("steps", [](Self self) { return valueIf(self.hasLadder(), self.steps()); });
    fields.add("ladder", [](Self self) { return self.hasLadder() ? &self.outcome.ladder : nullptr; });
    fields.add("reason",
               [](Self self) { return self.outcome.reason.empty() ? nullptr : &self.outcome.reason; });
    fields.when(&SolveRecord::all, [](Fields<SolveRecord>& more) {
      more.add("count", [](Self self) {
        return valueIf(!self.outcome.count.empty(), RawJsonOf<std::uint64_t>{self.outcome.count});
      });
      more.add("ladders", [](Self self) { return std::span(self.outcome.ladders); });
      more.add("complete", [](Self self) { return self.outcome.complete; });
    });
  }

  void plain(std::string& out) const {
    std::string columns = format("\t{}", nameOf(outcome.verdict));
    if (hasLadder()) formatTo(columns, "\t{}", steps());
    if (hasLadder() && !outcome.count.empty()) formatTo(columns, "\t{}", outcome.count);
    if (!outcome.reason.empty()) formatTo(columns, "\t{}", outcome.reason);
    if (effort) formatTo(columns, "\t{} nodes\t{:.6f} s", effort->nodes, effort->seconds);
    if (outcome.ladders.empty())
      formatTo(out, "{}{}\n", hasLadder() ? join(outcome.ladder, " ") : "-", columns);
    for (const ladder::Ladder& each : outcome.ladders) formatTo(out, "{}{}\n", join(each, " "), columns);
  }

  void terminal(std::string& out, const Style& style) const {
    if (outcome.ladders.empty()) out += drawLadder(outcome.ladder, style);
    for (const ladder::Ladder& each : outcome.ladders) formatTo(out, "{}\n", join(each, " → "));
    formatTo(out, "{} {}", style.paint(printable(format("{} → {}:", ends.start, ends.end)), Ink::Bold),
             summary());
    if (effort)
      formatTo(out, " ({} visited in {:.3f} ms)", counted(effort->nodes, "word"), effort->seconds * 1000);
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

/// A pair on its way: as it was read, and then its answer or its error.
struct Query {
  std::int64_t line = 0;
  std::variant<ladder::Ends, SolveRecord, InputError> state;

  [[nodiscard]] std::size_t length() const {
    const auto* ends = std::get_if<ladder::Ends>(&state);
    return ends == nullptr ? 0 : ends->start.size();
  }
};

/// Some lines of pairs, or else all of a JSON value that spans lines.
struct PairText {
  std::string text;
  bool isWhole = false;

  [[nodiscard]] std::vector<Query> queries(std::int64_t firstLine) const {
    std::vector<Query> all;
    const auto add = [&](std::vector<ladder::ListedPuzzle> puzzles, std::int64_t line) {
      for (ladder::ListedPuzzle& puzzle : puzzles) all.push_back({line, std::move(puzzle.ends)});
    };
    if (isWhole) {
      add(ladder::readPuzzles(text), 0);
      return all;
    }
    for (const auto [line, number] : EachLine(text)) {
      try {
        add(ladder::puzzlesOn(line), firstLine + number - 1);
      } catch (const InputError& error) {
        all.push_back({firstLine + number - 1, error});
      }
    }
    return all;
  }
};

auto pairTextsOf(const Input& input, std::size_t bytes) {
  return [pieces = linesInPiecesOf(input, bytes),
          isFirst = true]() mutable -> std::optional<Found<PairText>> {
    std::optional<Found<std::string>> found = pieces();
    if (!found) return std::nullopt;
    const std::string_view opening = trim(found->item);
    const bool isWhole =
        std::exchange(isFirst, false) && ladder::spansLines(opening.substr(0, opening.find('\n')));
    while (const std::optional<Found<std::string>> more = isWhole ? pieces() : std::nullopt) {
      if (found->item.append(more->item).size() > kLargestDocument)
        throw InputError("this JSON is too large; write a pair a line");
    }
    return Found<PairText>{{std::move(found->item), isWhole}, found->line, found->reached, found->lastForNow};
  };
}

/// One thread's solver, with the call's settings.
class PairAnswerer {
 public:
  PairAnswerer(const Call& call, const ladder::WordList& words)
      : call_(&call),
        words_(words),
        solver_(words),
        options_{call.options.choice<ladder::Strategy>("strategy"), call.options.has("all"),
                 limitOf(call.options), call.options.has("any-start")},
        measured_(call.options.has("stats")) {}

  SolveRecord answer(const ladder::Ends& ends) {
    // The first pair of a length builds its graph, which is no part of that pair's time.
    if (measured_ || std::isfinite(call_->context.timeout())) static_cast<void>(words_.find(ends.end));
    const std::optional<EffortMeter> meter = measured_ ? std::optional(EffortMeter(*call_)) : std::nullopt;
    SolveRecord record{ends, solve(ends), options_.all};
    if (meter) record.effort = meter->read(record.outcome.nodes);
    return record;
  }

  /// Solves the shorter words first, so that one length's graph stays in the cache, but answers in order.
  void answerAll(std::vector<Query> queries, const std::string& place, Batch& batch) {
    std::vector<std::size_t> order(queries.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) { return queries[index].length(); });
    for (const std::size_t index : order) {
      auto& state = queries[index].state;
      try {
        if (const auto* ends = std::get_if<ladder::Ends>(&state)) state = answer(*ends);
      } catch (const InputError& error) {
        state = error;
      }
    }
    for (const auto& [line, state] : queries) {
      if (const auto* record = std::get_if<SolveRecord>(&state)) batch.add(*record);
      if (const auto* error = std::get_if<InputError>(&state))
        batch.addError(InputError(error->what(), line), place);
    }
  }

 private:
  ladder::Outcome solve(const ladder::Ends& ends) {
    try {
      return solver_.solve(ends, options_, call_->context.forPuzzle());
    } catch (const InputError& error) {
      const bool lacksOnlyStart = !words_.find(ends.start) && words_.find(ends.end) &&
                                  words_.encode(ends.start).size() == words_.encode(ends.end).size();
      if (options_.anyStart || words_.isBuiltIn() || !lacksOnlyStart) throw;
      throw InputError(format("{} (--any-start allows that of a start)", error.what()));
    }
  }

  const Call* call_;
  ladder::WordList words_;
  ladder::Solver solver_;
  ladder::SolveOptions options_;
  bool measured_;
};

void answerStream(Call& call, const ladder::WordList& words) {
  std::vector<std::optional<PairAnswerer>> answerers(static_cast<std::size_t>(call.context.threads()));
  std::atomic<bool> anyPair = false;
  answerInputs(
      call, [&](const Input& input) { return pairTextsOf(input, pairBytesPerJob(call)); },
      [&](const PairText& text, const Turn& turn, Batch& batch) {
        std::optional<PairAnswerer>& answerer = answerers[static_cast<std::size_t>(turn.worker)];
        if (!answerer) answerer.emplace(call, words);
        std::vector<Query> queries = text.queries(turn.line);
        if (!queries.empty()) anyPair = true;
        answerer->answerAll(std::move(queries), turn.place, batch);
      });
  if (anyPair || call.context.cancelled()) return;
  throw PlacedError(InputError("found no pair; give a start and an end, such as: flour bread"),
                    call.inputs.front().name);
}

void runSolve(Call& call) {
  const ladder::WordList words = wordListOf(call);
  if (call.options.has("pairs") && call.inputs.size() > 1)
    throw InputError("give either a start and an end or --pairs, not both");
  if (words.numberEnds() && !call.options.has("pairs")) ignoreImpliedInput(call);
  if (call.inputs.size() == 1) return answerStream(call, words);
  PairAnswerer answerer(call, words);
  for (const ladder::Ends& ends : givenTo(call, words).puzzles(words)) call.sink.add(answerer.answer(ends));
}

}  // namespace

Operation solveOperation() {
  return {.name = "solve",
          .summary = "Find a shortest ladder between two words or numbers",
          .inputs =
              endsInput("the two ends; without them, a list of numbers is joined from its first to its last"),
          .options = withWordsOptions(
              {Option::input("pairs", "many ladders to solve, two words a line"),
               Option::flag("any-start", "the start need not be in the list"),
               Option::flag("all", "count the shortest ladders, and list them"),
               limitOption("ladders that --all lists", ladder::SolveOptions().limit),
               Option::choice("strategy", "the search", {"two-ended", "bfs", "astar"}).byDefault("two-ended"),
               avoidOption(), statsOption()}),
          .example = {{"flour", "bread"}, {}},
          .run = runSolve,
          .records = recordsOf<SolveRecord>()};
}

}  // namespace unriddle::api::ladder_ops
