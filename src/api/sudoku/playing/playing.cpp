#include "api/sudoku/playing/playing.h"

#include <algorithm>

#include "api/common/common_options.h"
#include "api/sudoku/drawing.h"
#include "core/format.h"
#include "core/literal.h"
#include "core/text.h"

namespace unriddle::api::sudoku_ops {
namespace {

/// A variant's record of `solve` would read as its puzzle, but as a board it means its solution.
std::string boardTextOf(std::string text) {
  if (!text.starts_with(R"({"verdict":)")) return text;
  const std::vector<Literal> records = readLiterals(text);
  if (records.size() != 1 || records[0].find("puzzle") == nullptr || records[0].find("givens") != nullptr)
    return text;
  const Literal* solution = records[0].find("solution");
  return solution != nullptr && solution->text() != nullptr ? *solution->text() : text;
}

}  // namespace

Option boardOption() {
  return Option::document("board",
                          "the player's digits and pencil marks, if they are not in the puzzle's own file",
                          sudoku::looksLikePuzzle);
}

sudoku::Board playersBoard(const Call& call, const sudoku::Board& puzzle) {
  const Document* document = call.options.document("board");
  if (document == nullptr) return puzzle;
  return reading(document->name.empty() ? "--board" : document->name, [&] {
    return sudoku::readBoard(
        boardTextOf(decodeText(document->bytes)),
        {.shape = puzzle.givens.shape, .symbols = symbolsOf(call.options), .takesRules = true});
  });
}

Option styleOption() {
  return Option::choice("style", "the steps of the rating scale, or named patterns before chains",
                        {"explainer", "popular"})
      .byDefault("explainer");
}

sudoku::HintStyle styleOf(const Options& options) {
  return options.text("style") == "popular" ? sudoku::HintStyle::Popular : sudoku::HintStyle::Explainer;
}

void noteSpelling(sudoku::Symbols symbols, const Turn& turn, Batch& batch) {
  if (symbols != sudoku::Symbols::Usual)
    turn.note(batch, "the steps write the digits as 1 to 9, then A for 10, whatever --symbols says");
}

void VerdictFields::declare(Fields<VerdictFields>& fields) {
  using Self = const VerdictFields&;
  const auto hasTwo = [](Self self) { return self.outcome->solution && self.outcome->other; };
  fields.add("verdict", [](Self self) { return self.outcome->verdict; });
  fields.add("reason",
             [](Self self) { return valueIf(self.outcome->verdict == Verdict::None, self.outcome->reason); });
  fields.when([&](Self self) { return self.showsSolution || hasTwo(self); },
              [](Fields<VerdictFields>& more) {
                more.add("solution",
                         [](Self self) { return toLine(self.outcome->solution.value(), self.symbols); });
              });
  fields.when(hasTwo, [](Fields<VerdictFields>& more) {
    more.add("other", [](Self self) { return toLine(*self.outcome->other, self.symbols); });
    more.add("differs", [](Self self) { return differencesOf(*self.outcome); });
  });
}

std::string verdictSentence(const sudoku::Outcome& outcome) {
  if (outcome.verdict == Verdict::None) return format("none: {}.", outcome.reason);
  if (outcome.verdict == Verdict::Multiple)
    return "multiple: the puzzle has several solutions, so logic cannot finish it.";
  return "timeout: the time ran out.";
}

void CheckedFields::declare(Fields<CheckedFields>& fields) {
  using Self = const CheckedFields&;
  fields.include([](Self self) { return VerdictFields{&self.checked->outcome, self.symbols}; });
  fields.add("solved", [](Self self) { return self.checked->solved; });
  fields.add("mistakes", [](Self self) -> const std::vector<Mistake>& { return self.checked->mistakes; });
  fields.add("empty", [](Self self) { return self.checked->emptyCells; });
}

Status statusOfCheck(const sudoku::Checked& checked) {
  return std::max(statusOf(checked.outcome.verdict), checked.mistakes.empty() ? Status::Ok : Status::No);
}

std::string drawGivens(const sudoku::Puzzle& puzzle, sudoku::Symbols symbols, const Style& style) {
  return drawGrid(puzzle, puzzle.givens, style, {}, symbols) + listRules(puzzle, style);
}

void declareGrade(Fields<sudoku::Grade>& fields) {
  fields.add("rating", [](const sudoku::Grade& grade) { return sudoku::toNumber(grade.rating); });
  fields.add("at_least", &sudoku::Grade::atLeast);
  fields.add("band", &sudoku::Grade::band);
  fields.add("techniques", [](const sudoku::Grade& grade) {
    std::vector<sudoku::Technique> techniques;
    techniques.reserve(grade.techniques.size());
    for (const sudoku::TechniqueUse use : grade.techniques) techniques.push_back(use.technique);
    return techniques;
  });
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

std::string effortColumns(const std::optional<Effort>& effort) { return effort ? effort->plain() : ""; }

std::string effortLine(const std::optional<Effort>& effort) {
  if (!effort) return {};
  return format("Took {}; the proof of the verdict made {}.\n", describeSeconds(effort->seconds),
                counted(effort->nodes, "guess", "guesses"));
}

}  // namespace unriddle::api::sudoku_ops
