// `arith solve`.
#include "api/arith/input.h"
#include "api/arith/operations.h"
#include "api/common/answer_each.h"
#include "api/common/common_options.h"
#include "api/common/effort.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::arith_ops {
namespace {

struct Written {
  arith::Answer answer;
  std::optional<Effort> effort;

  static void declare(Fields<Written>& fields) {
    using Self = const Written&;
    fields.addIfAny("verdict", [](Self self) { return valueIf(self.answer.timedOut, Verdict::Timeout); });
    fields.add("number", [](Self self) { return self.answer.number; });
    fields.add("cost", [](Self self) { return self.answer.cost; });
    fields.add("expression", [](Self self) { return std::string_view(self.answer.expression); });
    fields.add("proved", [](Self self) { return self.answer.proved(); });
    fields.add("lower_bound", [](Self self) { return self.answer.lowerBound; });
  }

  void plain(std::string& out) const {
    formatTo(out, "{}\t{}\t{}", answer.number, answer.cost, answer.expression);
    if (effort) formatTo(out, "\t{}\t{:.6f}", effort->nodes, effort->seconds);
    if (!answer.proved()) formatTo(out, "\t{}", doubt());
    out += '\n';
  }

  void terminal(std::string& out, const Style& style) const {
    formatTo(out, "{} = {}  {}", answer.number, answer.expression,
             style.paint(counted(answer.cost, "copy", "copies"), Ink::Dim));
    if (!answer.proved()) formatTo(out, ", {}", style.paint(doubt(), Ink::Yellow));
    if (effort) formatTo(out, "  ({} in {:.3f} s)", counted(effort->nodes, "step"), effort->seconds);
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
  return isRange || argument.starts_with('{') ||
         argument.find_first_not_of("0123456789/") == std::string_view::npos ||
         (!hasExtension && argument.find('/') == std::string_view::npos);
}

void solveRange(Call& call, arith::Solver& solver, std::pair<std::int64_t, std::int64_t> range) {
  constexpr double kSecondsForEachBatch = 0.05;
  const auto [first, last] = range;
  for (std::int64_t number = first; number <= last && !call.context.cancelled();) {
    Batch batch = call.sink.batch();
    for (const Stopwatch filling; number <= last && filling.seconds() < kSecondsForEachBatch; ++number) {
      const EffortMeter meter(call);
      const std::uint64_t workBefore = solver.work();
      Written record{solver.solve(number, call.context.forPuzzle())};
      record.effort = meter.read(solver.work() - workBefore);
      batch.add(record);
    }
    call.sink.write(batch);
    call.context.report(static_cast<double>(number - first), static_cast<double>(last - first + 1));
  }
}

/// One solver answers all, as it gets quicker with each number.
void solveNumbers(Call& call) {
  arith::Solver solver(rulesOf(call.options), static_cast<int>(call.options.integer("effort")));
  const auto solveLine = [&](const std::string& line, const Turn& turn, Batch& /*batch*/) {
    const Commas commas = turn.place.empty() ? Commas::MarkThousands : Commas::AreRefused;
    for (const std::string& word : numbersOn(line)) {
      try {
        solveRange(call, solver, rangeOf(word, commas, turn.line));
      } catch (const InputError& error) {
        call.sink.addError(error, turn.place);
      }
    }
  };
  answerInputs(call, eachLineOf, solveLine,
               {.oneAtATime = true, .ifEmpty = "found no number; give one, or a range such as 1..100"});
}

}  // namespace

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
          .run = solveNumbers,
          .records = recordsOf<Written>()};
}

}  // namespace unriddle::api::arith_ops
