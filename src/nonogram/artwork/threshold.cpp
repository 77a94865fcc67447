// Black and white from greys. Otsu's method splits the greys into the two classes that differ most, and the
// threshold lies halfway between their means, so that faint lines count however little of the page they
// cover.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <numeric>

#include "nonogram/artwork/pixels.h"

namespace unriddle::nonogram {
namespace {

using Greys = std::array<double, 256>;

Greys greysOf(const Image& image, Meter& meter) {
  Greys greys{};
  forEachPixel(image.pixels, meter, [&](Pixel pixel) { ++greys[greyOf(pixel)]; });
  return greys;
}

struct GreySplit {
  int threshold = 128;
  int contrast = 0;
};

GreySplit bestSplit(const Greys& greys) {
  constexpr int kLeastContrast = 12;  // less is the noise of an even surface
  const double count = std::accumulate(greys.begin(), greys.end(), 0.0);
  double sum = 0;
  for (int grey = 0; grey < 256; ++grey) sum += grey * greys[grey];
  GreySplit best;
  double widest = 0;
  double darkCount = 0;
  double darkSum = 0;
  for (int grey = 0; grey < 255; ++grey) {
    darkCount += greys[grey];
    darkSum += grey * greys[grey];
    if (darkCount == 0 || darkCount == count) continue;
    const double dark = darkSum / darkCount;
    const double light = (sum - darkSum) / (count - darkCount);
    const double spread = darkCount * (count - darkCount) * (light - dark) * (light - dark);
    if (spread <= widest || light - dark < kLeastContrast) continue;
    widest = spread;
    best = {static_cast<int>((dark + light) / 2) + 1, static_cast<int>(light - dark)};
  }
  return best;
}

enum class Shade : std::uint8_t { Dark, Tint, Paper };

Shade shadeOf(Pixel pixel, int threshold) {
  constexpr int kVivid = 96;
  if (greyOf(pixel) < threshold) return Shade::Dark;
  return chromaOf(pixel) >= kVivid ? Shade::Tint : Shade::Paper;
}

/// A light but vivid colour is part of a logo where it stands beside the dark parts on white paper. Where the
/// dark parts lie on it, as the eyes on a yellow face do, it is their background.
bool tintsAreInk(const Image& image, int threshold) {
  const int step = std::max(1, std::max(image.width, image.height) / 64);
  std::array<int, 3> besideDark{};
  const auto meet = [&](Pixel first, Pixel second) {
    const Shade one = shadeOf(first, threshold);
    const Shade other = shadeOf(second, threshold);
    if (one == Shade::Dark || other == Shade::Dark) ++besideDark[static_cast<int>(std::max(one, other))];
  };
  for (int y = 0; y + step < image.height; y += step) {
    for (int x = 0; x + step < image.width; x += step) {
      meet(image.at(x, y), image.at(x + step, y));
      meet(image.at(x, y), image.at(x, y + step));
    }
  }
  return besideDark[static_cast<int>(Shade::Paper)] > 2 * besideDark[static_cast<int>(Shade::Tint)];
}

bool hasFewColours(const Image& image, Meter& meter) {
  constexpr int kFew = 8;
  std::vector<std::size_t> counts(std::size_t{1} << 18);
  forEachPixel(image.pixels, meter, [&](Pixel pixel) {
    ++counts[(pixel.red / 4 << 12) | (pixel.green / 4 << 6) | (pixel.blue / 4)];
  });
  std::nth_element(counts.begin(), counts.begin() + kFew, counts.end(), std::greater());
  return std::accumulate(counts.begin(), counts.begin() + kFew, std::size_t{0}) * 100 >=
         image.pixels.size() * 85;
}

}  // namespace

bool isDrawing(const Image& image, Meter& meter) {
  const Greys greys = greysOf(image, meter);
  const GreySplit split = bestSplit(greys);
  double between = 0;
  for (int grey = 0; grey < 256; ++grey) {
    if (std::abs(grey - split.threshold) * 4 < split.contrast) between += greys[grey];
  }
  const auto pixels = static_cast<double>(image.pixels.size());
  if (between < 0.04 * pixels || hasFewColours(image, meter)) return true;
  // A logo may be shaded, and then its light colours would be lost among a photograph's greys.
  double tints = 0;
  forEachPixel(image.pixels, meter,
               [&](Pixel pixel) { tints += shadeOf(pixel, split.threshold) == Shade::Tint ? 1 : 0; });
  const double white = std::accumulate(greys.end() - 16, greys.end(), 0.0);
  return white > 0.3 * pixels && tints > 0.03 * pixels && tintsAreInk(image, split.threshold);
}

Artwork inBlackAndWhite(const Image& image, std::optional<int> threshold, Meter& meter) {
  const int limit = threshold ? *threshold : bestSplit(greysOf(image, meter)).threshold;
  const Shade lightestInk = !threshold && tintsAreInk(image, limit) ? Shade::Tint : Shade::Dark;
  Artwork artwork{Picture(image.width, image.height)};
  Colour* cell = artwork.picture.cells().data();
  forEachPixel(image.pixels, meter,
               [&](Pixel pixel) { *cell++ = shadeOf(pixel, limit) <= lightestInk ? kFilled : kBlank; });
  return artwork;
}

Image withLocalContrast(const Image& image) {
  // The sum of the greys above and to the left of each corner gives any rectangle's sum in four terms.
  Grid<int> sums(image.width + 1, image.height + 1);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      sums.at(y + 1, x + 1) = greyOf(image.at(x, y)) + sums.at(y, x + 1) + sums.at(y + 1, x) - sums.at(y, x);
    }
  }
  const int radius = std::max(2, std::max(image.width, image.height) / 12);
  Image stronger = image;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const int left = std::max(0, x - radius);
      const int top = std::max(0, y - radius);
      const int right = std::min(image.width, x + radius + 1);
      const int bottom = std::min(image.height, y + radius + 1);
      const int sum =
          sums.at(bottom, right) - sums.at(top, right) - sums.at(bottom, left) + sums.at(top, left);
      const int around = sum / ((right - left) * (bottom - top));
      const int own = greyOf(image.at(x, y));
      const auto grey = static_cast<std::uint8_t>(std::clamp(own + own - around, 0, 255));
      stronger.at(x, y) = {grey, grey, grey};
    }
  }
  return stronger;
}

}  // namespace unriddle::nonogram
