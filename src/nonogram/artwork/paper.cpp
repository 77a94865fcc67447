// Alpha compositing on white paper. An icon that was drawn in white for a dark screen is told by its edge:
// where the opaque part ends in white, nothing of its shape would be left on paper.

#include <algorithm>
#include <cstddef>

#include "nonogram/artwork/pixels.h"

namespace unriddle::nonogram {
namespace {

bool isOpaque(Pixel pixel) { return pixel.opacity >= 128; }
bool isNearlyWhite(Pixel pixel) { return std::min({pixel.red, pixel.green, pixel.blue}) >= 224; }
/// Darker or more vivid than the shading of a white body.
bool isMotif(Pixel pixel) { return greyOf(pixel) < 96 || chromaOf(pixel) >= 96; }

struct PixelCounts {
  std::size_t all = 0;
  std::size_t white = 0;
  std::size_t motif = 0;

  void add(Pixel pixel) {
    ++all;
    white += isNearlyWhite(pixel) ? 1 : 0;
    motif += isMotif(pixel) ? 1 : 0;
  }
};

PixelCounts countsOfEdge(const Image& image, Meter& meter) {
  PixelCounts edge;
  const auto meet = [&](Pixel first, Pixel second) {
    if (isOpaque(first) != isOpaque(second)) edge.add(isOpaque(first) ? first : second);
  };
  for (int y = 0; y < image.height; ++y) {
    meter.spend(kEffortPerPixel * image.width);
    for (int x = 0; x < image.width; ++x) {
      if (x > 0) meet(image.at(x - 1, y), image.at(x, y));
      if (y > 0) meet(image.at(x, y - 1), image.at(x, y));
    }
  }
  return edge;
}

/// Not a white card with rounded corners, nor a badge with a motif inside it: those are paper already.
bool isShadedWhiteIcon(const Image& image, const PixelCounts& body, Meter& meter) {
  if (body.all * 100 > image.pixels.size() * 92) return false;
  const PixelCounts edge = countsOfEdge(image, meter);
  const bool isBadge = body.motif * 10 > body.all && edge.motif * 20 < edge.all;
  return edge.white * 3 >= edge.all && !isBadge;
}

}  // namespace

void layOnPaper(Image& image, const ArtworkOptions& options, Meter& meter) {
  constexpr Pixel kWhiteAsInk{176, 176, 176};
  PixelCounts body;
  forEachPixel(image.pixels, meter, [&](Pixel pixel) {
    if (isOpaque(pixel)) body.add(pixel);
  });
  const bool allWhite = body.all < image.pixels.size() && (body.all - body.white) * 200 < body.all;
  const bool shaded = !allWhite && !options.threshold && isShadedWhiteIcon(image, body, meter);
  const bool asSilhouette = allWhite || (shaded && options.colours == 1);
  forEachPixel(image.pixels, meter, [&](Pixel& pixel) {
    const Pixel ink = asSilhouette ? Pixel{} : shaded && isNearlyWhite(pixel) ? kWhiteAsInk : pixel;
    const auto onPaper = [&](int light) {
      return static_cast<std::uint8_t>(255 - ((255 - light) * pixel.opacity / 255));
    };
    pixel = {onPaper(ink.red), onPaper(ink.green), onPaper(ink.blue)};
  });
}

}  // namespace unriddle::nonogram
