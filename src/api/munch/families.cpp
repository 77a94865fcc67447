// `munch grids` and `munch shapes`: a row of a table for each grid, or for each size of polyomino.
#include "api/common/answer_each.h"
#include "api/munch/graphs.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/munch/shapes.h"
#include "unriddle/munch/solve.h"

namespace unriddle::api::munch_ops {
namespace {

constexpr int kLongestSide = 1000;

int sizeGiven(const Call& call, std::string_view what, int least, int most) {
  const std::string wanted = format("{}, from {} to {}", what, least, most);
  const std::string word = call.words(1, 1, wanted)[0];
  const std::int64_t size = parseInteger(word).value_or(0);
  if (size < least || size > most)
    throw InputError(format("expected {}, but found {}", wanted, inQuotes(word)));
  return static_cast<int>(size);
}

void printHeading(Call& call, std::string_view heading) {
  if (call.sink.view() == View::Terminal) call.sink.print(call.sink.style().paint(heading, Ink::Bold) + '\n');
}

struct GridRow {
  int rows = 0;
  int columns = 0;
  munch::Outcome one;
  std::optional<Verdict> two;
  std::optional<std::vector<NamedPlan>> plan;

  void fields(JsonWriter& json) const {
    if (status() == Status::Timeout) json.field("verdict", Verdict::Timeout);
    json.field("rows", rows);
    json.field("cols", columns);
    json.fieldOrNull("plans", one.verdict != Verdict::Timeout, one.count);
    json.field("plan", plan);
    if (two) json.fieldOrNull("two", two != Verdict::Timeout, two == Verdict::Found);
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
  printHeading(call, two ? "rows\tcols\tplans\ttwo" : "rows\tcols\tplans");
  answerEach(call, sizes.size(), [&](std::uint64_t index, Batch& batch, const Context& context) {
    const auto [rows, columns] = sizes[index];
    const munch::Graph grid = munch::Graph::grid(rows, columns);
    GridRow row{rows, columns, solve(grid, {.all = true, .limit = 1}, context)};
    if (!row.one.plans.empty()) row.plan = named(grid, row.one.plans[0]);
    if (two) row.two = solve(grid, {.munchers = 2}, context).verdict;
    batch.add(row);
  });
}

struct ShapeRow {
  int cells = 0;
  std::optional<munch::ShapeCounts> counts;

  void fields(JsonWriter& json) const {
    const munch::ShapeCounts known = counts.value_or(munch::ShapeCounts{});
    if (!counts) json.field("verdict", Verdict::Timeout);
    json.field("cells", cells);
    json.fieldOrNull("shapes", counts.has_value(), known.shapes);
    json.fieldOrNull("one", counts.has_value(), known.one);
    json.fieldOrNull("two", counts.has_value(), known.two);
    json.fieldOrNull("always", counts.has_value(), known.always);
    json.fieldOrNull("one_but_not_two", counts.has_value(), known.oneButNotTwo);
  }

  void plain(std::string& out) const {
    if (!counts) return formatTo(out, "{}\ttimeout\n", cells);
    formatTo(out, "{}\t{}\t{}\t{}\t{}\t{}\n", cells, counts->shapes, counts->one, counts->two, counts->always,
             counts->oneButNotTwo);
  }

  [[nodiscard]] Status status() const { return counts ? Status::Ok : Status::Timeout; }
};

void tabulateShapes(Call& call) {
  const int most = sizeGiven(call, "the most cells", 2, munch::kMaxShapeCells);
  printHeading(call, "cells\tshapes\tone\ttwo\talways\tone but not two");
  for (int cells = 2; cells <= most; ++cells) {
    const ShapeRow row{cells, munch::countShapes(cells, call.context.forPuzzle())};
    call.sink.add(row);
    if (!row.counts) return;
  }
}

}  // namespace

Operation gridsOperation() {
  return {.name = "grids",
          .summary = "Count the winning plans on every full grid up to a size",
          .inputs = {Inputs::Kind::Words, "N", "the longest side"},
          .options = {Option::flag("two", "also decide whether two munchers can eat each grid")},
          .example = {{"6"}, {}},
          .run = tabulateGrids,
          .answers = Operation::Answers::Series};
}

Operation shapesOperation() {
  return {.name = "shapes",
          .summary = "Count the polyominoes that one muncher or two can eat",
          .inputs = {Inputs::Kind::Words, "N", "the most cells"},
          .example = {{"6"}, {}},
          .run = tabulateShapes,
          .answers = Operation::Answers::Series};
}

}  // namespace unriddle::api::munch_ops
