// `arith solve` and `arith best`.
#include "api/arith/operations.h"

#include <algorithm>

#include "api/common/common_options.h"
#include "api/table/operation_lists.h"
#include "core/format.h"
#include "core/saved_text.h"
#include "core/text.h"
#include "unriddle/arith/best.h"
#include "unriddle/arith/solve.h"

namespace unriddle::api {
namespace arith_ops {
namespace {

struct Written {
  arith::Answer answer;
  std::uint64_t work = 0;
  std::optional<double> seconds;

  void fields(JsonWriter& json) const {
    if (answer.timedOut) json.field("verdict", Verdict::Timeout);
    json.field("number", answer.number);
    json.field("cost", answer.cost);
    json.field("expression", answer.expression);
    json.field("proved", answer.proved());
    json.field("lower_bound", answer.lowerBound);
    if (seconds) writeStats(json, work, *seconds);
  }

  void plain(std::string& out) const {
    formatTo(out, "{}\t{}\t{}", answer.number, answer.cost, answer.expression);
    if (seconds) formatTo(out, "\t{}\t{:.6f}", work, *seconds);
    if (!answer.proved()) formatTo(out, "\t{}", doubt());
    out += '\n';
  }

  void terminal(std::string& out, const Style& style) const {
    formatTo(out, "{} = {}  {}", answer.number, answer.expression,
             style.paint(counted(answer.cost, "copy", "copies"), Ink::Dim));
    if (!answer.proved()) formatTo(out, ", {}", style.paint(doubt(), Ink::Yellow));
    if (seconds) formatTo(out, "  ({} in {:.3f} s)", counted(work, "step"), *seconds);
    out += '\n';
  }

  [[nodiscard]] std::string doubt() const {
    return format("not proved least{}: at least {} are needed", answer.timedOut ? " in time" : "",
                  answer.lowerBound);
  }
  [[nodiscard]] Status status() const { return answer.timedOut ? Status::Timeout : Status::Ok; }
};

/// Anything that does not look like a path is taken as a number, so that a slip gets a message about numbers.
bool isMeantAsNumber(std::string_view argument) {
  const std::size_t dot = argument.rfind('.');
  const bool hasExtension =
      dot != std::string_view::npos && dot + 1 < argument.size() && isLetter(argument[dot + 1]);
  const bool isRange = argument.find("..") != std::string_view::npos && isDigit(argument[0]);
  return isRange || argument.find_first_not_of("0123456789/") == std::string_view::npos ||
         (!hasExtension && argument.find('/') == std::string_view::npos);
}

void solveRange(Call& call, arith::Solver& solver, std::pair<std::int64_t, std::int64_t> range) {
  constexpr double kSecondsForEachBatch = 0.05;
  const auto [first, last] = range;
  const bool stats = call.options.has("stats");
  for (std::int64_t number = first; number <= last && !call.context.cancelled();) {
    Batch batch = call.sink.batch();
    for (const Stopwatch filling; number <= last && filling.seconds() < kSecondsForEachBatch; ++number) {
      const Stopwatch watch;
      const std::uint64_t workBefore = solver.work();
      Written record{solver.solve(number, call.context.forPuzzle()), solver.work() - workBefore};
      if (stats) record.seconds = watch.seconds();
      batch.add(record);
    }
    call.sink.write(batch);
    call.context.report(static_cast<double>(number - first), static_cast<double>(last - first + 1));
  }
}

void solveLine(Call& call, arith::Solver& solver, std::string_view text, const std::string& place,
               std::int64_t line) {
  // A comma within a word stays, as it may stand between thousands.
  for (const std::string_view field : splitWords(text.substr(0, text.find('#')), " \t\v\f;")) {
    try {
      if (const std::string_view word = trim(field, kSpreadsheetMarks); !word.empty())
        solveRange(call, solver, rangeOf(word, line));
    } catch (const InputError& error) {
      call.sink.addError(error, place);
    }
  }
}

void solveNumbers(Call& call) {
  const Options& options = call.options;
  arith::Solver solver(rulesOf(options), static_cast<int>(options.integer("effort")));
  for (const Input& input : call.inputs) {
    TextStream stream(*input.source);
    std::int64_t line = 0;
    bool empty = true;
    while (const std::optional<std::string> text = reading(input.name, [&] { return stream.nextLine(); })) {
      if (call.context.cancelled()) return;
      empty = empty && trim(*text).empty();
      solveLine(call, solver, *text, input.name, ++line);
    }
    if (empty)
      call.sink.addError(InputError("found no number; give one, or a range such as 1..100"), input.name);
  }
}

struct Reached {
  arith::Best best;

  [[nodiscard]] bool found() const { return best.verdict == Verdict::Found; }

  void fields(JsonWriter& json) const {
    json.field("verdict", best.verdict);
    json.fieldOrNull("using", found(), best.digit);
    json.fieldOrNull("upto", found(), best.upto);
    json.field("average", found() ? std::optional(best.average()) : std::nullopt);
    json.fieldOrNull("copies", found(), best.copies);
    json.field("proved", best.proved);
    json.fieldOrNull("reason", best.verdict == Verdict::None, kNoReach);
  }

  void plain(std::string& out) const {
    if (!found()) return formatTo(out, "-\t{}\n", nameOf(best.verdict));
    formatTo(out, "{}\t{}\t{:.4f}{}\n", best.digit, best.upto, best.average(),
             best.proved ? "" : "\tnot proved furthest");
  }

  void terminal(std::string& out, const Style& style) const {
    if (best.verdict == Verdict::Timeout) return formatTo(out, "Time ran out.\n");
    if (!found()) return formatTo(out, "None: {}.\n", kNoReach);
    formatTo(out, "{}: {}, or {:.4f} on average{}\n",
             style.paint(format("1..{} with {}s", best.upto, best.digit), Ink::Bold),
             counted(best.copies, "copy", "copies"), best.average(),
             best.proved ? "" : "; it is not proved that none goes further");
  }

  [[nodiscard]] Status status() const { return statusOf(best.verdict); }

  static constexpr std::string_view kNoReach = "no range 1..n is within that average";
};

void findBest(Call& call) {
  const Options& options = call.options;
  arith::BestOptions asked{.average = options.number("average"),
                           .below = options.has("below"),
                           .fractions = options.has("fractions"),
                           .lastDigit = options.integer("max-using")};
  if (options.has("using")) asked.firstDigit = asked.lastDigit = options.integer("using");
  call.sink.add(Reached{best(asked, call.context)});
}

Operation solveOperation() {
  return {.name = "solve",
          .summary = "Write numbers with the fewest copies of one number",
          .inputs = {.kind = Inputs::Kind::Documents,
                     .usage = "[N|A..B...]",
                     .help = "numbers, ranges, or files of them",
                     .isInline = isMeantAsNumber,
                     .list = Inputs::List::Numbers},
          .options = {usingOption(), fractionsOption(),
                      Option::integer(
                          "effort", "how hard to try for a proof, in units of up to 200 MB and some seconds",
                          1, arith::kMaxEffort)
                          .byDefault("1"),
                      statsOption()},
          .example = {{"1..20"}, {{"using", "5"}}},
          .run = solveNumbers};
}

Operation bestOperation() {
  return {.name = "best",
          .summary = "Find the number whose copies write the longest run 1..n within an average cost",
          .options = {Option::number("average", "the most copies for each number, on average", 0,
                                     arith::kMaxAverage)
                          .shownAs("A")
                          .required(),
                      Option::flag("below", "the average must be less than that"),
                      Option::integer("using", "try only this number", 1, arith::kMaxDigit).shownAs("K"),
                      Option::integer("max-using", "try every number from 1 to this", 1,
                                      arith::kMaxDigitsCompared)
                          .shownAs("K")
                          .byDefault(std::to_string(arith::BestOptions().lastDigit)),
                      fractionsOption()},
          .example = {{}, {{"average", "5"}, {"below", ""}}},
          .run = findBest};
}

}  // namespace

std::pair<std::int64_t, std::int64_t> rangeOf(std::string_view word, std::int64_t line) {
  const std::size_t dots = word.find("..");
  const std::int64_t first = parseInteger(word.substr(0, dots)).value_or(-1);
  const std::int64_t last =
      dots == std::string_view::npos ? first : parseInteger(word.substr(dots + 2)).value_or(-1);
  if (std::min(first, last) < 0 || std::max(first, last) > arith::kMaxNumber) {
    throw InputError(format("expected a whole number from 0 to 10^18 in plain digits, or a range such as "
                            "1..100, but found {}",
                            inQuotes(word)),
                     line);
  }
  if (first > last)
    throw InputError(format("the range {} is empty; write {}..{}", inQuotes(word), last, first), line);
  return {first, last};
}

Option usingOption() {
  return Option::integer("using", "the number whose copies are used", 1, arith::kMaxDigit)
      .shownAs("K")
      .required();
}

Option fractionsOption() {
  return Option::flag("fractions", "allow fractions on the way; otherwise every division is exact");
}

arith::Rules rulesOf(const Options& options) { return {options.integer("using"), options.has("fractions")}; }

}  // namespace arith_ops

std::vector<Operation> arithOperations() {
  return {arith_ops::solveOperation(), arith_ops::bestOperation(), arith_ops::checkOperation(),
          arith_ops::drawOperation()};
}

}  // namespace unriddle::api
