// A PDF as poppler sees it, which is independent of the code that made it.
#pragma once

#include <set>
#include <string>
#include <utility>
#include <vector>

namespace unriddle::test {

struct PdfWord {
  std::string text;
  double left, top, right, bottom;
};

std::vector<PdfWord> wordsOnPage(const std::string& pdf, int page);
std::string textOfPage(const std::string& pdf, int page);

std::string textOf(const std::string& pdf);

/// Whether any page has a pixel that is no grey.
bool hasColour(const std::string& pdf);

/// Each size and colour of type in use, as 0xRRGGBB.
std::set<std::pair<double, unsigned>> typesIn(const std::string& pdf);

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
