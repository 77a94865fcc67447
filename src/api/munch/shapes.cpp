// `munch shapes`: a row of a table for each size of polyomino.
#include "unriddle/munch/shapes.h"

#include "api/munch/input.h"
#include "api/munch/operations.h"
#include "api/munch/terminal/drawing.h"
#include "core/format.h"

namespace unriddle::api::munch_ops {
namespace {

void declareShapeCounts(Fields<munch::ShapeCounts>& fields) {
  using munch::ShapeCounts;
  fields.add("shapes", &ShapeCounts::shapes);
  fields.add("one", &ShapeCounts::one);
  fields.add("two", &ShapeCounts::two);
  fields.add("always", &ShapeCounts::always);
  fields.add("one_but_not_two", &ShapeCounts::oneButNotTwo);
}

struct ShapeRow {
  int cells = 0;
  std::optional<munch::ShapeCounts> counts;

  static void declare(Fields<ShapeRow>& fields) {
    fields.addIfAny("verdict", [](const ShapeRow& self) { return valueIf(!self.counts, Verdict::Timeout); });
    fields.add("cells", &ShapeRow::cells);
    fields.includeOrNull(&ShapeRow::counts, declareShapeCounts);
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
  printHeading(call.sink, "cells\tshapes\tone\ttwo\talways\tone but not two");
  for (int cells = 2; cells <= most; ++cells) {
    const ShapeRow row{cells, munch::countShapes(cells, call.context.forPuzzle())};
    call.sink.add(row);
    if (!row.counts) return;
  }
}

}  // namespace

Operation shapesOperation() {
  return {.name = "shapes",
          .summary = "Count the polyominoes that one muncher or two can eat",
          .inputs = {Inputs::Kind::Words, "N", "the most cells"},
          .example = {{"6"}, {}},
          .run = tabulateShapes,
          .answers = Operation::Answers::Series,
          .records = recordsOf<ShapeRow>()};
}

}  // namespace unriddle::api::munch_ops
