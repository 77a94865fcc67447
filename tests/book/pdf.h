// A PDF as poppler sees it, which is independent of the code that made it.
#pragma once

#include <string>
#include <vector>

namespace unriddle::test {

struct PdfWord {
  std::string text;
  double left, top, right, bottom;
};

std::vector<PdfWord> wordsOnPage(const std::string& pdf, int page);
std::string textOfPage(const std::string& pdf, int page);

/// A page in grey, at a pixel a point.
struct Raster {
  int width = 0;
  int height = 0;
  std::string pixels;

  [[nodiscard]] int at(double x, double y) const;
  /// The narrowest white strip at the left, top, right and bottom.
  [[nodiscard]] std::vector<int> margins() const;
};

Raster rasterOf(const std::string& pdf, int page);

}  // namespace unriddle::test
