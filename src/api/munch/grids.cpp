// `munch grids`: a row of a table for each full grid.
#include "api/common/answer_each.h"
#include "api/munch/input.h"
#include "api/munch/names.h"
#include "api/munch/operations.h"
#include "api/munch/terminal/drawing.h"
#include "core/format.h"
#include "unriddle/munch/solve.h"

namespace unriddle::api::munch_ops {
namespace {

constexpr int kLongestSide = 1000;

struct GridRow {
  int rows = 0;
  int columns = 0;
  munch::Outcome one;
  std::optional<Verdict> two;
  std::optional<std::vector<NamedPlan>> plan;

  static void declare(Fields<GridRow>& fields) {
    using Self = const GridRow&;
    fields.addIfAny("verdict",
                    [](Self self) { return valueIf(self.status() == Status::Timeout, Verdict::Timeout); });
    fields.add("rows", &GridRow::rows);
    fields.add("cols", &GridRow::columns);
    fields.add("plans",
               [](Self self) { return valueIf(self.one.verdict != Verdict::Timeout, self.one.count); });
    fields.add("plan", &GridRow::plan);
    fields.when([](Self self) { return self.two.has_value(); },
                [](Fields<GridRow>& more) {
                  more.add("two", [](Self self) {
                    return valueIf(self.two != Verdict::Timeout, self.two == Verdict::Found);
                  });
                });
  }

  void plain(std::string& out) const {
    formatTo(out, "{}\t{}\t{}", rows, columns,
             one.verdict == Verdict::Timeout ? "timeout" : std::to_string(one.count));
    if (two == Verdict::Timeout) {
      out += "\ttimeout";
    } else if (two) {
      out += two == Verdict::Found ? "\tyes" : "\tno";
    }
    out += '\n';
  }

  [[nodiscard]] Status status() const {
    return one.verdict == Verdict::Timeout || two == Verdict::Timeout ? Status::Timeout : Status::Ok;
  }
};

void tabulateGrids(Call& call) {
  const int longest = sizeGiven(call, "the longest side", 1, kLongestSide);
  const bool two = call.options.has("two");
  std::vector<std::pair<int, int>> sizes;
  for (int rows = 1; rows <= longest; ++rows) {
    for (int columns = rows; columns <= longest; ++columns) sizes.emplace_back(rows, columns);
  }
  printHeading(call.sink, two ? "rows\tcols\tplans\ttwo" : "rows\tcols\tplans");
  answerEach(call, sizes.size(), [&](std::uint64_t index, Batch& batch, const Context& context) {
    const auto [rows, columns] = sizes[index];
    const munch::Graph grid = munch::Graph::grid(rows, columns);
    GridRow row{rows, columns, solve(grid, {.all = true, .limit = 1}, context)};
    if (!row.one.plans.empty()) row.plan = named(grid, row.one.plans[0]);
    if (two) row.two = solve(grid, {.munchers = 2}, context).verdict;
    batch.add(row);
  });
}

}  // namespace

Operation gridsOperation() {
  return {.name = "grids",
          .summary = "Count the winning plans on every full grid up to a size",
          .inputs = {Inputs::Kind::Words, "N", "the longest side"},
          .options = {Option::flag("two", "also decide whether two munchers can eat each grid")},
          .example = {{"6"}, {}},
          .run = tabulateGrids,
          .answers = Operation::Answers::Series,
          .records = recordsOf<GridRow>()};
}

}  // namespace unriddle::api::munch_ops
