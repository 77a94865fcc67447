// The rules that a terminal's grid cannot show, in words.

#include <map>
#include <vector>

#include "api/sudoku/drawing.h"
#include "api/sudoku/outcome.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::sudoku_ops {
namespace {

/// Where a clue is, and its number: "r1c1-r1c2-r1c3", or "r4c4-r5c5=12". Empty for a rule over the whole
/// grid.
std::string whereIs(const sudoku::Constraint& constraint, const sudoku::Puzzle& puzzle) {
  using namespace sudoku;
  const auto path = [&](const std::vector<int>& cells, std::string_view separator = "-") {
    return join(cellNames(puzzle.givens.shape, cells), separator);
  };
  const auto equal = [](int value) { return value == 0 ? "" : format("={}", value); };
  const std::vector<int> cells = cellsOf(constraint, puzzle);
  std::string digits;
  if (const auto* rule = std::get_if<AllowedDigits>(&constraint)) {
    for (Digits left = rule->digits; left != 0; left &= left - 1) digits += symbolOf(lowestDigit(left));
  }
  if (const auto* rule = std::get_if<Quadruple>(&constraint)) {
    for (const int digit : rule->digits) digits += symbolOf(digit);
  }
  if (!digits.empty()) return format("{}:{}", path(cells), digits);
  if (const auto* rule = std::get_if<GridRule>(&constraint)) {
    return rule->kind <= GridRule::Kind::FallingDiagonal ? path({cells.front(), cells.back()}, "..") : "";
  }
  if (const auto* rule = std::get_if<PairClue>(&constraint)) {
    return rule->kind == PairClue::Kind::Less ? path(cells, "<") : format("{}({})", path(cells), rule->value);
  }
  if (const auto* rule = std::get_if<Cage>(&constraint)) return path(cells) + equal(rule->sum);
  if (const auto* rule = std::get_if<Arrow>(&constraint))
    return path(rule->bulb) + '=' + path(rule->shaft, "+");
  if (const auto* rule = std::get_if<LineClue>(&constraint); rule != nullptr && rule->value != 0) {
    return format("{}({})", path(cells), rule->value);
  }
  if (const auto* rule = std::get_if<Clone>(&constraint)) {
    std::vector<std::string> groups;
    groups.reserve(rule->groups.size());
    for (const std::vector<int>& group : rule->groups) groups.push_back(path(group));
    return join(groups, "=");
  }
  const auto ends = [&](int value) {
    return format("{}={}", path({cells.front(), cells.back()}, ".."), value);
  };
  if (const auto* rule = std::get_if<LittleKiller>(&constraint)) return ends(rule->sum);
  if (const auto* rule = std::get_if<OutsideClue>(&constraint)) return ends(rule->value);
  return path(cells);
}

}  // namespace

std::string listRules(const sudoku::Puzzle& puzzle, const Style& style) {
  const std::vector<const sudoku::Cage*> drawn = drawnCagesOf(puzzle);
  std::vector<std::string> sentences;
  std::map<std::string, std::string> places;
  for (const sudoku::Constraint& constraint : puzzle.rules.constraints) {
    const std::string sentence = sentenceOf(constraint, puzzle);
    const auto [entry, isNew] = places.try_emplace(sentence);
    if (isNew) sentences.push_back(sentence);
    const auto* cage = std::get_if<sudoku::Cage>(&constraint);
    if (cage != nullptr && drawn[cage->cells.front()] == cage) continue;
    if (const std::string place = whereIs(constraint, puzzle); !place.empty()) entry->second += ' ' + place;
  }
  std::string list;
  for (const std::string& sentence : sentences) {
    formatTo(list, "- {}\n", wrapped(sentence + places[sentence], style.columns, 2));
  }
  return list;
}

}  // namespace unriddle::api::sudoku_ops
