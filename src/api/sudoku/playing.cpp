#include "api/sudoku/playing.h"

#include "api/common/common_options.h"
#include "api/sudoku/solving.h"
#include "api/table/operation_lists.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api {

std::vector<Operation> sudokuPlayingOperations() {
  using namespace sudoku_ops;
  return {gradeOperation(), explainOperation(), hintOperation(), checkOperation(), drawOperation()};
}

namespace sudoku_ops {

Option boardOption() {
  return Option::document("board",
                          "the player's digits and pencil marks, if they are not in the puzzle's own file",
                          sudoku::looksLikePuzzle);
}

sudoku::Board playersBoard(const Call& call, const sudoku::Board& puzzle) {
  const Document* document = call.options.document("board");
  if (document == nullptr) return puzzle;
  return reading(document->name.empty() ? "--board" : document->name, [&] {
    return sudoku::readBoard(decodeText(document->bytes), {.shape = puzzle.givens.shape});
  });
}

void writeVerdict(JsonWriter& json, const sudoku::Outcome& outcome) {
  json.field("verdict", outcome.verdict);
  json.fieldOrNull("reason", outcome.verdict == Verdict::None, outcome.reason);
  if (!outcome.solution || !outcome.other) return;
  std::vector<std::string> differs;
  for (int cell = 0; cell < std::ssize(outcome.other->cells); ++cell) {
    if (outcome.solution->cells[cell] != outcome.other->cells[cell])
      differs.push_back(cellName(outcome.other->shape, cell));
  }
  json.field("solution", toLine(*outcome.solution));
  json.field("other", toLine(*outcome.other));
  json.field("differs", differs);
}

std::string verdictSentence(const sudoku::Outcome& outcome) {
  if (outcome.verdict == Verdict::None) return format("none: {}.", outcome.reason);
  if (outcome.verdict == Verdict::Multiple)
    return "multiple: the puzzle has several solutions, so logic cannot finish it.";
  return "timeout: the time ran out.";
}

void writeGrade(JsonWriter& json, const std::optional<sudoku::Grade>& grade) {
  const sudoku::Grade known = grade.value_or(sudoku::Grade{});
  std::vector<sudoku::Technique> techniques;
  techniques.reserve(known.techniques.size());
  for (const sudoku::TechniqueUse use : known.techniques) techniques.push_back(use.technique);
  json.fieldOrNull("rating", grade.has_value(), sudoku::toNumber(known.rating));
  json.fieldOrNull("at_least", grade.has_value(), known.atLeast);
  json.fieldOrNull("band", grade.has_value(), known.band());
  json.fieldOrNull("techniques", grade.has_value(), techniques);
}

std::string ratingText(const sudoku::Grade& grade) {
  return format("{}.{}{}", grade.rating / 10, grade.rating % 10, grade.atLeast ? "+" : "");
}

std::string describeGrade(const sudoku::Grade& grade, const Style& style) {
  std::vector<std::string> uses;
  uses.reserve(grade.techniques.size());
  for (const auto& [technique, steps] : grade.techniques)
    uses.push_back(format("{} ({})", titleOf(technique), steps));
  const std::optional<Band> band = grade.band();
  std::string text = format("{}rated {}{:.1f}\n", band ? style.paint(nameOf(*band), Ink::Bold) + ", " : "",
                            grade.atLeast ? "at least " : "", sudoku::toNumber(grade.rating));
  if (!uses.empty())
    text +=
        wrapped(format("Steps{}: {}.", grade.atLeast ? " so far" : "", listed(uses)), style.columns) + '\n';
  return text;
}

void StatsWatch::write(JsonWriter& json, const sudoku::Outcome& outcome) const {
  if (wanted_) writeStats(json, outcome.nodes, watch_.seconds());
}

std::string StatsWatch::plain(const sudoku::Outcome& outcome) const {
  return wanted_ ? Effort{outcome.nodes, watch_.seconds()}.plain() : "";
}

std::string StatsWatch::line(const sudoku::Outcome& outcome) const {
  return wanted_ ? format("Took {}; the proof of the verdict made {}.\n", describeSeconds(watch_.seconds()),
                          counted(outcome.nodes, "guess", "guesses"))
                 : "";
}

}  // namespace sudoku_ops
}  // namespace unriddle::api
