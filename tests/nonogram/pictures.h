// Seeded puzzles for the solver's tests, and brute force to say what their answers are.

#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "unriddle/core/random.h"
#include "unriddle/nonogram/board.h"

namespace unriddle::nonogram::seeded {

inline Picture picture(Random& random, int width, int height, int colours, double density) {
  Picture made(width, height);
  for (Colour& cell : made.cells()) cell = random.chance(density) ? random.between(1, colours) : kBlank;
  return made;
}

inline Puzzle puzzle(Random& random, int width, int height, int colours, double density) {
  return puzzleOf(picture(random, width, height, colours, density), Palette(colours + 1));
}

/// Exchanges two rows' clues. The totals still agree, but there is often no solution.
inline Puzzle spoilt(Puzzle sound, Random& random) {
  std::swap(sound.rows[random.below(sound.height())], sound.rows[random.below(sound.height())]);
  return sound;
}

/// A single filled cell in each line, which gives `size` factorial solutions.
inline Puzzle permutations(int size) {
  const std::vector<Clue> clues(size, Clue{{1}});
  return {clues, clues};
}

/// One of the eight ways to turn or mirror a puzzle.
inline Puzzle turned(Puzzle puzzle, int way) {
  for (const int bit : {1, 2}) {
    if ((way & bit) != 0) {
      std::ranges::reverse(puzzle.rows);
      for (Clue& clue : puzzle.columns) std::ranges::reverse(clue);
    }
    if (bit == 1 || way >= 4) std::swap(puzzle.rows, puzzle.columns);
  }
  return puzzle;
}

/// Every colouring of a line that has this clue, found by trying them all.
inline std::vector<std::vector<Colour>> colouringsOf(const Clue& clue, int length, int colours) {
  std::vector<std::vector<Colour>> found;
  std::vector<Colour> line(length);
  for (int place = 0; place < length;) {
    if (clueOf(line) == clue) found.push_back(line);
    for (place = 0; place < length && ++line[place] > colours; ++place) line[place] = kBlank;
  }
  return found;
}

/// Every solution, found by trying each combination of the rows' colourings.
inline std::vector<Picture> solutionsOf(const Puzzle& puzzle) {
  std::vector<std::vector<std::vector<Colour>>> rows;
  rows.reserve(puzzle.height());
  for (const Clue& clue : puzzle.rows) rows.push_back(colouringsOf(clue, puzzle.width(), puzzle.colours()));
  std::vector<Picture> found;
  Picture tried(puzzle.width(), puzzle.height());
  const auto fill = [&](const auto& again, int row) -> void {
    if (row < puzzle.height()) {
      for (const std::vector<Colour>& colouring : rows[row]) {
        std::copy(colouring.begin(), colouring.end(), &tried.at(row, 0));
        again(again, row + 1);
      }
      return;
    }
    for (int column = 0; column < puzzle.width(); ++column) {
      if (clueOf(tried.column(column)) != puzzle.columns[column]) return;
    }
    found.push_back(tried);
  };
  fill(fill, 0);
  return found;
}

}  // namespace unriddle::nonogram::seeded
