// A galley: text and figures set to one width, in a column of any length that is then cut into pages.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "unriddle/media/typeface.h"
#include "unriddle/scene/scene.h"

namespace unriddle::book {

/// A stretch of a paragraph in one style. A line feed in its text breaks the line.
struct Span {
  std::string text;
  bool bold = false;
  bool italic = false;
};

class Galley {
 public:
  static constexpr double kLeading = 1.4;

  Galley(const media::Typeface& typeface, double width) : typeface_(&typeface), width_(width) {}

  /// Ragged, as the type's alignment says. A word that is wider than a line is cut. `marker` hangs in the
  /// indent.
  void paragraph(const std::vector<Span>& spans, const scene::Type& type, double indent = 0,
                 std::string_view marker = {});
  void paragraph(std::string_view text, const scene::Type& type);
  /// A paragraph that stays on the page of what follows.
  void heading(std::string_view text, const scene::Type& type);
  /// A line of a contents list: words at the left, and a page number at the right.
  void entry(std::string_view words, int page, const scene::Type& type, double indent);
  void rule(double width);
  /// Centred.
  void figure(const scene::Scene& figure);
  void append(Galley other);
  /// Space, which vanishes at the top of a page. Of two in a row, the larger counts.
  void skip(double height);
  /// No page may end here.
  void keepWithNext();
  /// No page may end anywhere in what is set so far.
  void keepTogether();

  [[nodiscard]] double width() const { return width_; }
  [[nodiscard]] double height() const;
  [[nodiscard]] scene::Scene whole() const;
  [[nodiscard]] std::vector<scene::Scene> pages(double height) const;

 private:
  struct Block {
    scene::Scene scene;
    double spaceBefore = 0;
    bool keptWithNext = false;
  };

  scene::Scene& addBlock(double height);

  const media::Typeface* typeface_;
  double width_;
  std::vector<Block> blocks_;
  double space_ = 0;
};

}  // namespace unriddle::book
