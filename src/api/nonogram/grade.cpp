// `nonogram grade`.

#include "unriddle/nonogram/grade.h"
#include "api/nonogram/input.h"
#include "api/nonogram/operations.h"
#include "api/nonogram/output.h"
#include "api/nonogram/terminal/drawing.h"
#include "core/format.h"
#include "core/text.h"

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

  static void declare(Fields<GradedNonogram>& fields) {
    using Self = GradedNonogram;
    const auto ofGrade = [](auto member) {
      return [member](const Self& self) {
        return valueIf(self.graded.grade.has_value(), self.graded.grade.value_or(nonogram::Grade{}).*member);
      };
    };
    fields.add("verdict", [](const Self& self) { return self.graded.outcome.verdict; });
    fields.add("band", ofGrade(&nonogram::Grade::band));
    fields.add("logic", [](const Self& self) {
      return valueIf(self.graded.grade.has_value(), self.graded.outcome.logic);
    });
    fields.add("reasoning", ofGrade(&nonogram::Grade::reasoning));
    fields.add("techniques", ofGrade(&nonogram::Grade::techniques));
    fields.add("tightest", ofGrade(&nonogram::Grade::tightest));
    fields.add("left_open", ofGrade(&nonogram::Grade::leftOpen));
    fields.add("reason", [](const Self& self) {
      return valueIf(self.graded.outcome.verdict == Verdict::None, self.graded.outcome.reason);
    });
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
  answerPuzzles(call, [](const nonogram::Entry& entry, const Turn& turn, Batch& batch) {
    GradedNonogram record{&entry.puzzle, grade(entry.puzzle, turn.context, entry.given)};
    adviseOnOrder(record.graded.outcome.reason, entry, turn.context);
    batch.add(record);
    if (record.graded.outcome.verdict == Verdict::None && batch.view() == View::Plain)
      noteOnOrder(entry, turn, batch);
  });
}

}  // namespace

Operation gradeOperation() {
  return {.name = "grade",
          .summary = "Tell how hard each puzzle is for a person",
          .inputs = puzzleInputs(),
          .options = withReadOptions({}),
          .example = {.inputs = {kExamplePuzzle}},
          .run = runGrade,
          .records = recordsOf<GradedNonogram>()};
}

}  // namespace unriddle::api::nonogram_ops
