#pragma once

#include <string_view>

#include "unriddle/media/typeface.h"
#include "unriddle/scene/scene.h"

namespace unriddle::book {

/// Writes down a page, from the top of its text block.
class PageWriter {
 public:
  PageWriter(scene::Scene& page, const media::Typeface& typeface, const scene::Box& block)
      : page_(&page), typeface_(&typeface), block_(block), y_(block.top) {}

  /// Wrapped and aligned within the block. Throws InputError for a word that is wider than that.
  void paragraph(std::string_view text, const scene::Type& type, double indent = 0);
  /// A paragraph with its number hanging at the left.
  void numbered(int number, std::string_view text, const scene::Type& type);
  /// One line of a contents list: words at the left, and a page number at the right.
  void entry(std::string_view words, int pageNumber, const scene::Type& type, double indent = 0);
  void rule(double width = 1.5);
  /// Centred in the block.
  void figure(const scene::Scene& figure);
  void skip(double height) { y_ += height; }

  [[nodiscard]] double y() const { return y_; }
  [[nodiscard]] double roomLeft() const { return block_.bottom() - y_; }

  static constexpr double kLeading = 1.4;

 private:
  scene::Scene* page_;
  const media::Typeface* typeface_;
  scene::Box block_;
  double y_;
};

}  // namespace unriddle::book
