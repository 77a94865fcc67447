// `nonogram grade`.

#include "api/common/common_options.h"
#include "api/nonogram/drawing.h"
#include "api/nonogram/operations.h"
#include "api/nonogram/puzzles.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/nonogram/grade.h"

namespace unriddle::api::nonogram_ops {
namespace {

struct GradedNonogram {
  const nonogram::Puzzle* puzzle;
  nonogram::Graded graded;

  [[nodiscard]] Status status() const { return statusOf(graded.outcome.verdict); }

  [[nodiscard]] std::vector<std::string> techniques() const {
    std::vector<std::string> names;
    for (const auto technique : graded.grade.value_or(nonogram::Grade{}).techniques)
      names.emplace_back(nameOf(technique));
    return names;
  }

  void fields(JsonWriter& json) const {
    const bool has = graded.grade.has_value();
    const nonogram::Grade grade = graded.grade.value_or(nonogram::Grade{});
    json.field("verdict", graded.outcome.verdict);
    json.fieldOrNull("band", has, grade.band);
    json.fieldOrNull("logic", has, graded.outcome.logic);
    json.fieldOrNull("reasoning", has, grade.reasoning);
    json.fieldOrNull("techniques", has, grade.techniques);
    json.fieldOrNull("tightest", has, grade.tightest);
    json.fieldOrNull("left_open", has, grade.leftOpen);
    json.fieldOrNull("reason", graded.outcome.verdict == Verdict::None, graded.outcome.reason);
  }

  void plain(std::string& out) const {
    if (!graded.grade) return formatTo(out, "-\t{}\n", nameOf(graded.outcome.verdict));
    formatTo(out, "{}\t{}\n", nameOf(graded.grade->band), join(techniques(), ", "));
  }

  void terminal(std::string& out, const Style& style) const {
    out += drawHeading(*puzzle, style);
    if (!graded.grade) {
      out += verdictLine(graded.outcome.verdict, meaningOf(graded.outcome) + " It gets no grade.", style);
      return;
    }
    const nonogram::Grade& grade = *graded.grade;
    const std::string pinch =
        grade.leftOpen > 0
            ? format("Line reasoning stops with {} open.", counted(grade.leftOpen, "cell"))
            : format("At the tightest point there are moves in {}.", counted(grade.tightest, "line"));
    const std::string_view band = nameOf(grade.band);
    formatTo(out, "{}: {}\n", style.paint(band, Ink::Bold),
             wrapped(format("it takes {}. {}", listed(techniques()), pinch), style.columns,
                     static_cast<int>(band.size()) + 2));
  }
};

void runGrade(Call& call) {
  answerPuzzles(call, [](const Job& job, Batch& batch, const Context& context) {
    batch.add(GradedNonogram{&job.entry.puzzle, grade(job.entry.puzzle, context, job.entry.given)});
  });
}

}  // namespace

Operation gradeOperation() {
  return {.name = "grade",
          .summary = "Tell how hard each puzzle is for a person",
          .inputs = puzzleInputs(),
          .options = {nonogramFormatOption()},
          .example = {.inputs = {kExamplePuzzle}},
          .run = runGrade};
}

}  // namespace unriddle::api::nonogram_ops
