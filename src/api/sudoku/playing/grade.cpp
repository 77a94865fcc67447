// `sudoku grade`. A pipe's line starts with the puzzle, so a filtered batch is again a file of puzzles.

#include "api/common/common_options.h"
#include "api/sudoku/notation.h"
#include "api/sudoku/operations.h"
#include "api/sudoku/playing/playing.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/sudoku/write.h"

namespace unriddle::api::sudoku_ops {
namespace {

void declareUse(Fields<sudoku::TechniqueUse>& fields) {
  fields.add("technique", &sudoku::TechniqueUse::technique);
  fields.add("steps", &sudoku::TechniqueUse::steps);
}

struct GradedPuzzle {
  const sudoku::Puzzle* puzzle = nullptr;
  sudoku::Symbols symbols = sudoku::Symbols::Usual;
  sudoku::Graded grading;
  std::optional<Effort> effort;

  [[nodiscard]] Status status() const { return statusOf(grading.outcome.verdict); }
  [[nodiscard]] std::string word() const { return toWord(*puzzle, symbols); }

  static void declare(Fields<GradedPuzzle>& fields) {
    using Self = const GradedPuzzle&;
    const auto opening = [](sudoku::Rating sudoku::Grade::*part) {
      return [part](Self self) {
        const sudoku::Rating rating = self.grading.grade ? *self.grading.grade.*part : 0;
        return valueIf(rating > 0, sudoku::toNumber(rating));
      };
    };
    fields.add("puzzle", &GradedPuzzle::word);
    fields.include([](Self self) { return VerdictFields{&self.grading.outcome, self.symbols}; });
    fields.includeOrNull([](Self self) { return self.grading.grade; }, declareGrade);
    fields.add(
        "uses", [](Self self) { return self.grading.grade.value_or(sudoku::Grade{}).techniques; },
        declareUse);
    fields.add("first_placement", opening(&sudoku::Grade::firstPlacement));
    fields.add("first_step", opening(&sudoku::Grade::firstStep));
    fields.add("givens", [](Self self) { return self.puzzle->givens.filledCount(); });
    fields.include([](const GradedPuzzle& self) { return Notation{self.puzzle, self.symbols}; });
  }

  void plain(std::string& out) const {
    const std::optional<sudoku::Grade>& grade = grading.grade;
    std::vector<std::string_view> names;
    for (std::size_t index = 0; grade && index < grade->techniques.size(); ++index) {
      names.push_back(nameOf(grade->techniques[index].technique));
    }
    const Verdict verdict = grading.outcome.verdict;
    formatTo(out, "{}\t{}\t{}\t{}{}\n", word(), grade ? ratingText(*grade) : "-",
             verdict == Verdict::Unique ? nameOf(grade->band().value()) : nameOf(verdict),
             names.empty() ? "-" : join(names, ","), effortColumns(effort));
  }

  void terminal(std::string& out, const Style& style) const {
    out += drawGivens(*puzzle, symbols, style);
    if (grading.outcome.verdict != Verdict::Unique)
      out += wrapped(verdictSentence(grading.outcome), style.columns) + '\n';
    if (grading.grade) out += describeGrade(*grading.grade, style);
    out += effortLine(effort);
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
  const sudoku::Symbols symbols = symbolsOf(call.options);
  const Reading reading{.takesRules = true, .ignoresMarks = true, .longestRun = kGradedTogether};
  answerEntries(call, reading, [&](const sudoku::Entry& entry, const Turn& turn, Batch& batch) {
    const EffortMeter meter(call);
    const sudoku::Puzzle puzzle = entry.puzzle();
    GradedPuzzle record{&puzzle, symbols, grade(puzzle, turn.context)};
    record.effort = meter.read(record.grading.outcome.nodes);
    addOtherReading(record.grading.outcome, puzzle, symbols, turn.context);
    if (filter.passes(record.grading)) batch.add(remarked(std::move(record), entry));
  });
}

}  // namespace

Operation gradeOperation() {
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
          .run = runGrade,
          .records = recordsOf<Remarked<GradedPuzzle>>()};
}

}  // namespace unriddle::api::sudoku_ops
