#include "book/layout/rules.h"

#include <algorithm>
#include <set>

namespace unriddle::book {
namespace {

template <class Rule, std::size_t kCount>
const char* byKind(const Rule& rule, const std::array<const char*, kCount>& keys) {
  return keys.at(static_cast<std::size_t>(rule.kind));
}

std::string ruleKeyOf(const sudoku::GridRule& rule) {
  return byKind(rule,
                std::array{"diagonal", "diagonal", "windoku", "disjoint_groups", "anti_knight", "anti_king",
                           "non_consecutive", "never_consecutive", "all_ratios", "all_xv"});
}
std::string ruleKeyOf(const sudoku::CellClue& rule) {
  return byKind(rule,
                std::array{"odd", "even", "minimum", "maximum", "row_index", "column_index", "box_index"});
}
std::string ruleKeyOf(const sudoku::PairClue& rule) {
  return byKind(rule, std::array{"difference", "ratio", "pair_sum", "greater_than"});
}
std::string ruleKeyOf(const sudoku::LineClue& rule) {
  return byKind(
      rule, std::array{"thermometer", "slow_thermometer", "palindrome", "between", "lockout", "renban",
                       "nabner", "whispers", "entropic", "modular", "region_sum", "zipper", "double_arrow"});
}
std::string ruleKeyOf(const sudoku::OutsideClue& rule) {
  return byKind(rule, std::array{"sandwich", "x_sum", "skyscraper"});
}
std::string ruleKeyOf(const sudoku::AllowedDigits& /*rule*/) { return "marks"; }
std::string ruleKeyOf(const sudoku::Quadruple& /*rule*/) { return "quadruple"; }
std::string ruleKeyOf(const sudoku::Cage& rule) { return rule.distinct ? "killer" : "sum"; }
std::string ruleKeyOf(const sudoku::ExtraRegion& /*rule*/) { return "extra_region"; }
std::string ruleKeyOf(const sudoku::Clone& rule) { return rule.inOrder ? "clone" : "same_values"; }
std::string ruleKeyOf(const sudoku::Arrow& /*rule*/) { return "arrow"; }
std::string ruleKeyOf(const sudoku::LittleKiller& /*rule*/) { return "little_killer"; }

void addOnce(std::vector<RuleSentence>& sentences, RuleSentence sentence) {
  if (std::find(sentences.begin(), sentences.end(), sentence) == sentences.end())
    sentences.push_back(std::move(sentence));
}

std::string symbolsOf(const Section& section, const Words& words) {
  std::set<int> sizes;
  for (const Entry& entry : section.entries) {
    const auto& sudoku = std::get<SolvedSudoku>(entry.solved);
    sizes.insert(sudoku.rules.samurai ? 9 : sudoku.puzzle.shape.size());
  }
  const int largest = sizes.empty() ? 9 : *sizes.rbegin();
  if (sizes.size() > 1) return words(largest > 9 ? "sudoku_mixed_letters" : "sudoku_mixed");
  return words(largest > 9 ? "sudoku_letters" : "sudoku_digits", {{"last", {sudoku::symbolOf(largest)}}});
}

/// The keys of signs that come in pairs, either of which a puzzle may happen to lack.
std::string familyOf(const std::string& key) {
  return key == "even" ? "odd" : key == "ratio" ? "difference" : key == "maximum" ? "minimum" : key;
}

}  // namespace

std::vector<RuleSentence> extraRulesOf(const SolvedSudoku& sudoku, const Words& words) {
  std::vector<RuleSentence> sentences;
  const auto add = [&](const std::string& key, int value = 0) {
    const std::string sign = value == 10 ? "X" : value == 5 ? "V" : std::to_string(value);
    addOnce(sentences, {key, words("rule_" + key, {{"value", std::to_string(value)}, {"sign", sign}})});
  };
  const std::vector<int>& regions = sudoku.rules.regions;
  const auto unboxed = std::count(regions.begin(), regions.end(), sudoku::kNoRegion);
  if (sudoku.rules.samurai) add("samurai");
  if (unboxed < std::ssize(regions)) add("jigsaw");
  if (unboxed > 0 || (regions.empty() && !sudoku.rules.samurai && sudoku.puzzle.shape.boxRows == 1))
    add("latin_square");
  const auto addRule = [&](const auto& rule) {
    if constexpr (requires { rule.value; }) {
      add(ruleKeyOf(rule), rule.value);
    } else {
      add(ruleKeyOf(rule));
    }
  };
  for (const sudoku::Constraint& constraint : sudoku.rules.constraints) std::visit(addRule, constraint);
  return sentences;
}

bool hasMixedRules(const Section& section, const Words& words) {
  if (section.kind != Kind::Sudoku) return false;
  std::set<std::set<std::string>> mixtures;
  for (const Entry& entry : section.entries) {
    std::set<std::string> families;
    for (const RuleSentence& rule : extraRulesOf(std::get<SolvedSudoku>(entry.solved), words))
      families.insert(
          familyOf(rule.key) +
          (rule.key == "lockout" || rule.key == "whispers" || rule.key == "modular" ? rule.text : ""));
    mixtures.insert(families);
  }
  return mixtures.size() > 1;
}

std::vector<std::string> rulesOf(const Section& section, const Words& words) {
  if (section.kind == Kind::Ladder) return {words("ladder_rules")};
  if (section.kind == Kind::Nonogram) return {words(isInColour(section) ? "colour_rules" : "nonogram_rules")};
  std::vector<std::string> rules{words("sudoku_rules", {{"symbols", symbolsOf(section, words)}})};
  if (hasMixedRules(section, words)) return {rules.front(), words("own_rules")};
  std::vector<RuleSentence> extras;
  for (const Entry& entry : section.entries) {
    for (RuleSentence& rule : extraRulesOf(std::get<SolvedSudoku>(entry.solved), words))
      addOnce(extras, std::move(rule));
  }
  for (RuleSentence& rule : extras) rules.push_back(std::move(rule.text));
  return rules;
}

std::string promiseOf(const Section& section, const Words& words) {
  return words(std::string(nameOf(section.kind)) + "_promise");
}

bool isInColour(const Entry& entry) {
  const auto* nonogram = std::get_if<SolvedNonogram>(&entry.solved);
  return nonogram != nullptr && nonogram->puzzle.colours() > 1;
}

bool isInColour(const Section& section) {
  return std::any_of(section.entries.begin(), section.entries.end(),
                     [](const Entry& entry) { return isInColour(entry); });
}

}  // namespace unriddle::book
