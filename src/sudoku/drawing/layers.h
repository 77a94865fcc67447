// What rules are drawn on. Each rule adds to the layers that suit it, so that lines never cover bulbs, nor
// the grid's lines a dot. Lengths are in cells unless they are points of the scene.

#pragma once

#include <map>
#include <string>
#include <vector>

#include "sudoku/drawing/geometry.h"
#include "sudoku/rules/conventions.h"
#include "unriddle/sudoku/rules.h"

namespace unriddle::sudoku {

/// Of thermometers and parity signs: light enough for a digit on top.
constexpr scene::Rgb kClueGrey = 0xd0d0d0;

/// How many little killers stand in each place. Other clues there stand further out.
std::map<OutsidePlace, int> littleKillersOf(const Puzzle& puzzle);

class Layers {
 public:
  Layers(const Geometry& cells, const Puzzle& puzzle);

  Geometry geometry;
  /// From the bottom up. The grid's lines come below the signs.
  scene::Scene shading;
  scene::Scene symbols;
  scene::Scene lines;
  scene::Scene bulbs;
  scene::Scene cages;
  scene::Scene signs;
  /// For each cell, the pencil marks that bind it; 0 if none do.
  std::vector<Digits> marks;

  [[nodiscard]] double length(double cells) const { return cells * geometry.cellSize; }
  /// A round one, and no thinner than print allows.
  [[nodiscard]] scene::Pen pen(double width, scene::Rgb colour) const;
  [[nodiscard]] scene::Point within(int cell, scene::Point fromCentre = {}) const;
  [[nodiscard]] std::vector<scene::Point> pathThrough(const std::vector<int>& cells) const;
  /// As long as a cell is wide.
  [[nodiscard]] scene::Point unit(scene::Point heading) const;
  /// The three points of a ">" that is centred on `at`.
  [[nodiscard]] std::vector<scene::Point> chevronAt(scene::Point at, scene::Point heading, double depth,
                                                    double reach) const;

  void shade(int cell, scene::Rgb colour);
  void chevron(scene::Point at, scene::Point heading, double depth, double reach);
  /// In the smallest type, among the signs.
  void note(scene::Point centre, std::string text, scene::Rgb colour = scene::kBlack);
  /// Closed lines round the cells, `inset` inside their border.
  void outline(const std::vector<int>& cells, double inset, const scene::Pen& pen, scene::Scene& layer) const;
  /// Dashed, with the text in its corner. One that overlaps another is drawn inside it.
  void cage(const std::vector<int>& cells, const std::string& text);
  /// Shaded. One that is in pieces, or meets another, is told apart by a letter.
  void region(const std::vector<int>& cells) { regions_.push_back(cells); }
  /// From `first`, 'a' or 'A', on; after the alphabet with a number.
  std::string nextLetter(char first);
  /// How many steps further out than the first place it stands.
  int stepsOut(const OutsideClue& clue) {
    const OutsidePlace place = placeOf(clue, geometry.shape);
    return clueCounts_[place]++ + static_cast<int>(littleKillers_.contains(place));
  }
  [[nodiscard]] bool sharesItsPlace(const LittleKiller& clue) const {
    return littleKillers_.at(placeOf(clue, geometry.shape)) > 1;
  }

  /// Draws what had to wait for all the rules.
  void finish();

 private:
  std::vector<int> cagesOver_;
  /// For each cell, the width of the sums in its corner.
  std::vector<double> cornerTaken_;
  std::vector<std::vector<int>> regions_;
  std::map<char, int> lettersUsed_;
  std::map<OutsidePlace, int> littleKillers_;
  std::map<OutsidePlace, int> clueCounts_;
};

/// The puzzle must be valid.
void drawConstraints(const Puzzle& puzzle, Layers& layers);

}  // namespace unriddle::sudoku
