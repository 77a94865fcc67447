// `arith check`: a player's expression, worked out and set beside the best.
#include "unriddle/arith/check.h"
#include "api/arith/input.h"
#include "api/arith/operations.h"
#include "api/common/answer_each.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::arith_ops {
namespace {

void declareBestAnswer(Fields<arith::Answer>& fields) {
  fields.add("cost", &arith::Answer::cost);
  fields.add("expression", &arith::Answer::expression);
  fields.add("proved", &arith::Answer::proved);
}

struct Marked {
  arith::Checked checked;
  std::optional<arith::Answer> best;

  /// Nothing if there is no best to compare with, or the search could not tell.
  [[nodiscard]] std::optional<bool> optimal() const {
    if (!best) return std::nullopt;
    if (checked.cost > best->cost) return false;
    return checked.cost == best->lowerBound ? std::optional(true) : std::nullopt;
  }

  static void declare(Fields<Marked>& fields) {
    using Self = const Marked&;
    fields.addIfAny("verdict",
                    [](Self self) { return valueIf(self.status() == Status::Timeout, Verdict::Timeout); });
    fields.add("number", [](Self self) { return self.checked.number(); });
    fields.add("value", [](Self self) { return self.checked.value(); });
    fields.add("cost", [](Self self) { return self.checked.cost; });
    fields.add("best", &Marked::best, declareBestAnswer);
    fields.add("optimal", &Marked::optimal);
  }

  void plain(std::string& out) const {
    formatTo(out, "{}\t{}\t{}\n", checked.value(), checked.cost, remark());
  }

  void terminal(std::string& out, const Style& style) const {
    formatTo(out, "{} with {}: {}\n", style.paint(checked.value(), Ink::Bold),
             counted(checked.cost, "copy", "copies"), remark());
  }

  [[nodiscard]] std::string remark() const {
    if (!best) return "not a whole number from 0 to 10^18";
    if (!optimal()) return "not proved least";
    return *optimal() ? "least" : format("{} takes only {}", best->expression, best->cost);
  }

  [[nodiscard]] Status status() const {
    return best && best->timedOut && !optimal() ? Status::Timeout : Status::Ok;
  }
};

void checkExpressions(Call& call) {
  const arith::Rules rules = rulesOf(call.options);
  arith::Solver solver(rules);
  const auto mark = [&](std::string_view text, const Context& context) {
    Marked record{check(expressionOn(text), rules)};
    if (const auto number = record.checked.number()) record.best = solver.solve(*number, context);
    return record;
  };
  if (call.inputs.size() == 1 && !call.inputs.front().name.empty()) {
    const auto markLine = [&](const std::string& line, const Turn& turn, Batch& batch) {
      batch.add(mark(line, turn.context));
    };
    return answerInputs(call, eachLineOf, markLine, {.oneAtATime = true, .ifEmpty = "found no expression"});
  }
  std::vector<std::string> parts;
  parts.reserve(call.inputs.size());
  for (const Input& input : call.inputs) parts.push_back(decodeText(input.readWhole(kMegabyte).bytes));
  call.sink.add(mark(join(parts, " "), call.context));
}

}  // namespace

Operation checkOperation() {
  return {.name = "check",
          .summary = "Work out an expression, and say whether fewer copies would do",
          .inputs = {Inputs::Kind::WordsOrDocument, "EXPRESSION",
                     "copies of K, brackets and + - * /; or a file with one a line"},
          .options = {usingOption(), fractionsOption()},
          .example = {{"5*5-((5+5)/5+5)"}, {{"using", "5"}}},
          .run = checkExpressions,
          .records = recordsOf<Marked>()};
}

}  // namespace unriddle::api::arith_ops
