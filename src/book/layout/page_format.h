// The measurements of a page. They start from Amazon KDP's least for a paperback interior without bleed, and
// add what makes a book comfortable to write in.
#pragma once

#include <array>

#include "unriddle/book/book.h"
#include "unriddle/scene/scene.h"

namespace unriddle::book {

inline constexpr int kFewestPages = 24;

/// For black ink on white paper.
inline int mostPagesAt(Trim trim) {
  if (trim.width > 8.49 * kInch) return 590;
  if (trim.width >= 8.26 * kInch) return 780;
  return trim.width >= 8.25 * kInch ? 800 : 828;
}

/// A thicker book needs a wider inside margin.
struct Binding {
  int mostPages;
  double leastInsideMargin;
};

inline constexpr std::array<Binding, 5> kBindings{{{150, 0.375 * kInch},
                                                   {300, 0.5 * kInch},
                                                   {500, 0.625 * kInch},
                                                   {700, 0.75 * kInch},
                                                   {828, 0.875 * kInch}}};

/// Sizes in points.
struct PageFormat {
  Trim trim;
  double insideMargin;
  bool largePrint;
  bool children;

  PageFormat(const Design& design, const Binding& binding)
      : trim(design.trim),
        insideMargin(binding.leastInsideMargin + 0.25 * kInch),
        largePrint(design.largePrint),
        children(design.audience == Audience::Children) {}

  [[nodiscard]] double chosen(double usual, double forChildren, double inLargePrint) const {
    return largePrint ? inLargePrint : children ? forChildren : usual;
  }
  [[nodiscard]] double leastType() const { return chosen(scene::kSmallestType, 9, 16); }
  [[nodiscard]] double smallType() const { return chosen(8, 11, 16); }
  [[nodiscard]] double bodyType() const { return chosen(10.5, 14, 16); }
  [[nodiscard]] double headingType() const { return chosen(13, 18, 20); }
  /// For type that matters less.
  [[nodiscard]] scene::Rgb quietInk() const { return largePrint ? scene::kBlack : scene::kDarkGrey; }

  /// Odd pages are on the right, so their inside margin is at the left.
  [[nodiscard]] scene::Box textBlock(int page = 1) const {
    constexpr double kOuterMargin = 0.5 * kInch;
    const double foot = 3 * smallType();
    return {page % 2 == 1 ? insideMargin : kOuterMargin, kOuterMargin,
            trim.width - insideMargin - kOuterMargin, trim.height - 2 * kOuterMargin - foot};
  }
  /// Of the page number.
  [[nodiscard]] double footBaseline() const { return textBlock().bottom() + 3 * smallType(); }
};

}  // namespace unriddle::book
