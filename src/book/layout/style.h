#pragma once

#include <string>
#include <string_view>

#include "book/layout/page_format.h"
#include "book/words.h"
#include "unriddle/media/typeface.h"

namespace unriddle::book {

/// All that setting a page takes, besides its content.
struct Style {
  explicit Style(const Design& design, const Binding& binding = kBindings.front());

  Language language;
  PageFormat page;
  Words words;
  media::Typeface typeface;

  /// The type, made smaller until the longest word fits and the text takes at most `lines` lines, but no
  /// smaller than `least`.
  [[nodiscard]] scene::Type fitted(std::string_view text, scene::Type type, double width, std::size_t lines,
                                   double least) const;
  /// The text on one line of at most `width`, ended early by an ellipsis if it is longer.
  [[nodiscard]] std::string clipped(std::string_view text, const scene::Type& type, double width) const;

  /// A band's difficulty as squares, or as stars for children, standing on a baseline. Returns their width.
  double drawMarksOf(Band band, scene::Scene& scene, scene::Point baseline, double size) const;

  /// With opaque colours and no line too thin to print. Large print has no grey type either.
  [[nodiscard]] scene::Scene readyForPress(scene::Scene scene) const;
};

/// The title, which is in the book's language unless the author gave one.
std::string titleOf(const Design& design, const Words& words);
/// "60 Sudoku", "30 nonograms"
std::vector<std::string> tallyOf(const Book& book, const Words& words);
/// The author's, or "60 Sudoku, 30 nonograms and 20 word ladders".
std::string subtitleOf(const Book& book, const Words& words);
/// Easiest first.
std::vector<Band> bandsOf(const Book& book);

/// A star or a seal: `points` tips at `outer` from the centre, and valleys at `inner`.
std::vector<scene::Point> starAround(scene::Point centre, int points, double outer, double inner);

}  // namespace unriddle::book
