// The readers and writers of variants. All are strict, and throw InputError for what they do not understand.

#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/literal.h"
#include "unriddle/sudoku/read.h"

namespace unriddle::sudoku::formats {

/// Whether an object is meant as f-puzzles JSON, sound or not.
bool isFPuzzles(const Literal& object);
Entry readFPuzzles(const Literal& object);
std::string writeFPuzzles(const Entry& entry);
/// The `ruleset` that we write for a puzzle that came without one.
std::string ownRulesetOf(const Puzzle& puzzle);

/// Whether a word is a web address, or the bare payload of an f-puzzles link.
bool isLink(std::string_view word);
/// Nothing for an address that neither holds a puzzle nor is known to name one.
std::optional<Entry> readLink(std::string_view link, const ReadOptions& options);
std::string writeSudokuPadLink(const Entry& entry);

// These take their text without white space.
Puzzle readIss(std::string_view text);
Puzzle readSolo(std::string_view text);
Puzzle readPerfectSudoku(std::string_view text);
Puzzle readSumoCue(std::string_view text);
Puzzle readSudokuWikiKiller(std::string_view text);
Puzzle readArrowKiller(std::string_view text);
Puzzle readJigsaw(std::string_view givens, std::string_view layout);
Puzzle readSamurai(std::string_view text);

std::string writeIss(const Puzzle& puzzle);

/// Whether these are n labels, n times each, that lie together as regions do and the digits of a solution
/// never.
bool isLayout(std::string_view text);
/// The regions of a layout, in which equal characters lie in one region, and `none` in no region.
std::vector<int> regionsOfLayout(std::string_view layout, char none = '\0');
bool isSamurai(std::string_view text);
/// From its five grids, in reading order.
Puzzle samuraiOf(std::span<const Grid> grids);

/// A puzzle without givens or rules.
Puzzle emptyPuzzle(std::int64_t size);
/// Programs disagree on a long bulb that does not run from left to right or downwards, so it is refused.
void requireReadingOrder(const Arrow& arrow, const Puzzle& puzzle);
void addDiagonals(Puzzle& puzzle);
bool hasRule(const Rules& rules, GridRule::Kind kind);
/// Whether any pair has a white or a black dot.
bool hasDots(const Rules& rules);
/// Checks the puzzle, and takes regions that are rectangles for boxes. Unusual boxes are listed as regions
/// too, if they are the only rule, so that the writers keep them.
Entry entryOf(Puzzle puzzle);

}  // namespace unriddle::sudoku::formats
