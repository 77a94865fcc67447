// `sudoku grade`. A pipe's line starts with the puzzle, so a filtered batch is again a file of puzzles.

#include "api/common/common_options.h"
#include "api/sudoku/drawing.h"
#include "api/sudoku/playing.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::sudoku_ops {
namespace {

struct GradedPuzzle {
  StatsWatch stats;
  const sudoku::Grid* puzzle;
  sudoku::Graded grading;

  [[nodiscard]] Status status() const { return statusOf(grading.outcome.verdict); }

  void fields(JsonWriter& json) const {
    const sudoku::Grade grade = grading.grade.value_or(sudoku::Grade{});
    json.field("puzzle", toLine(*puzzle));
    writeVerdict(json, grading.outcome);
    writeGrade(json, grading.grade);
    json.field("uses", grade.techniques, [&](sudoku::TechniqueUse use) {
      json.field("technique", use.technique);
      json.field("steps", use.steps);
    });
    json.fieldOrNull("first_placement", grade.firstPlacement > 0, sudoku::toNumber(grade.firstPlacement));
    json.fieldOrNull("first_step", grade.firstStep > 0, sudoku::toNumber(grade.firstStep));
    stats.write(json, grading.outcome);
  }

  void plain(std::string& out) const {
    const std::optional<sudoku::Grade>& grade = grading.grade;
    std::vector<std::string_view> names;
    for (std::size_t index = 0; grade && index < grade->techniques.size(); ++index) {
      names.push_back(nameOf(grade->techniques[index].technique));
    }
    const Verdict verdict = grading.outcome.verdict;
    formatTo(out, "{}\t{}\t{}\t{}{}\n", toLine(*puzzle), grade ? ratingText(*grade) : "-",
             verdict == Verdict::Unique ? nameOf(grade->band().value()) : nameOf(verdict),
             names.empty() ? "-" : join(names, ","), stats.plain(grading.outcome));
  }

  void terminal(std::string& out, const Style& style) const {
    out += drawGrid(*puzzle, *puzzle, style);
    if (grading.outcome.verdict != Verdict::Unique)
      out += wrapped(verdictSentence(grading.outcome), style.columns) + '\n';
    if (grading.grade) out += describeGrade(*grading.grade, style);
    out += stats.line(grading.outcome);
  }
};

class GradeFilter {
 public:
  explicit GradeFilter(const Options& options) : band_(difficultyOf(options)) {
    if (options.has("min-rating")) least_ = options.number("min-rating");
    if (options.has("max-rating")) most_ = options.number("max-rating");
    if (least_ && most_ && *least_ > *most_) {
      throw InputError(
          format("--min-rating {} is above --max-rating {}, so nothing could pass", *least_, *most_));
    }
  }

  /// A timeout passes, because it is not known to fail.
  [[nodiscard]] bool passes(const sudoku::Graded& grading) const {
    if ((!band_ && !least_ && !most_) || grading.outcome.verdict == Verdict::Timeout) return true;
    if (!grading.grade) return false;
    const double rating = sudoku::toNumber(grading.grade->rating);
    return (!band_ || grading.grade->band() == band_) && (!least_ || rating >= *least_) &&
           (!most_ || (rating <= *most_ && !grading.grade->atLeast));
  }

 private:
  std::optional<Band> band_;
  std::optional<double> least_;
  std::optional<double> most_;
};

void runGrade(Call& call) {
  constexpr std::size_t kGradedTogether = 8;
  const GradeFilter filter(call.options);
  const auto answer = [&](const sudoku::Board& board, Batch& batch, const Context& context) {
    const GradedPuzzle record{StatsWatch(call), &board.givens, grade(board.givens, context)};
    if (filter.passes(record.grading)) batch.add(record);
  };
  answerPuzzles(call, answer, kGradedTogether);
}

}  // namespace

Operation gradeOperation() {
  constexpr double kTopOfScale = 20;
  Option band = difficultyOption();
  band.help = "keep only the puzzles of this band";
  return {.name = "grade",
          .summary = "Rate how hard puzzles are for a person, and list the techniques that they need",
          .inputs = puzzleInputs(),
          .options = withReadOptions({
              band,
              Option::number("min-rating", "keep only the puzzles rated this or higher", 0, kTopOfScale)
                  .shownAs("RATING"),
              Option::number("max-rating", "keep only the puzzles rated this or lower", 0, kTopOfScale)
                  .shownAs("RATING"),
              statsOption(),
          }),
          .example = {.inputs = {"examples/sudoku/wing.txt"}},
          .run = runGrade};
}

}  // namespace unriddle::api::sudoku_ops
