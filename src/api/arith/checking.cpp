// `arith check`: a player's expression, worked out and set beside the best.
#include "api/arith/operations.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/arith/check.h"

namespace unriddle::api::arith_ops {
namespace {

struct Marked {
  arith::Checked checked;
  std::optional<arith::Answer> best;

  /// Nothing if there is no best to compare with, or the search could not tell.
  [[nodiscard]] std::optional<bool> optimal() const {
    if (!best) return std::nullopt;
    if (checked.cost > best->cost) return false;
    return checked.cost == best->lowerBound ? std::optional(true) : std::nullopt;
  }

  void fields(JsonWriter& json) const {
    if (status() == Status::Timeout) json.field("verdict", Verdict::Timeout);
    json.field("number", checked.number());
    json.field("value", checked.value());
    json.field("cost", checked.cost);
    json.fieldOrNull("best", best.has_value(), [&] {
      json.field("cost", best->cost);
      json.field("expression", best->expression);
      json.field("proved", best->proved());
    });
    json.field("optimal", optimal());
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

void checkExpression(Call& call) {
  std::vector<std::string> parts;
  parts.reserve(call.inputs.size());
  for (const Input& input : call.inputs) parts.push_back(decodeText(input.readWhole(kMegabyte).bytes));
  const arith::Rules rules = rulesOf(call.options);
  Marked record{check(join(parts, " "), rules)};
  if (const auto number = record.checked.number())
    record.best = arith::Solver(rules).solve(*number, call.context);
  call.sink.add(record);
}

}  // namespace

Operation checkOperation() {
  return {.name = "check",
          .summary = "Work out an expression, and say whether fewer copies would do",
          .inputs = {Inputs::Kind::Words, "EXPRESSION", "copies of K, brackets and + - * /"},
          .options = {usingOption(), fractionsOption()},
          .example = {{"5*5-((5+5)/5+5)"}, {{"using", "5"}}},
          .run = checkExpression};
}

}  // namespace unriddle::api::arith_ops
