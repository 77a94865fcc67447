// What a book tells its reader about the rules of each kind of puzzle.
#pragma once

#include <string>
#include <vector>

#include "book/words.h"

namespace unriddle::book {

/// One for each kind of rule beyond those of classic Sudoku: its key among the words, and its sentence.
struct RuleSentence {
  std::string key;
  std::string text;

  bool operator==(const RuleSentence&) const = default;
};

std::vector<RuleSentence> extraRulesOf(const SolvedSudoku& sudoku, const Words& words);

/// Whether its Sudokus differ in a way that the drawings do not show, so that each needs its rules below it.
bool hasMixedRules(const Section& section, const Words& words);

/// The rules of all its puzzles, a paragraph each.
std::vector<std::string> rulesOf(const Section& section, const Words& words);
/// A word of advice to follow them.
std::string promiseOf(const Section& section, const Words& words);

/// A cage, a line or a sign, as against a rule of the whole grid.
inline bool isClue(const sudoku::Constraint& rule) { return !std::holds_alternative<sudoku::GridRule>(rule); }

bool isInColour(const Entry& entry);
bool isInColour(const Section& section);

}  // namespace unriddle::book
