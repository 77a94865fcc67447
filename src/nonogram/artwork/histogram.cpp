#include "nonogram/artwork/histogram.h"

namespace unriddle::nonogram {
namespace {

constexpr int kBins = 1 << 15;

int binOf(Pixel pixel) { return (pixel.red / 8 << 10) | (pixel.green / 8 << 5) | (pixel.blue / 8); }

}  // namespace

std::vector<Bin> binsOf(const Image& image, Meter& meter) {
  std::vector<Blend> blends(kBins);
  forEachPixel(image.pixels, meter, [&](Pixel pixel) { blends[binOf(pixel)].add(pixel, 1); });
  std::vector<Bin> bins;
  for (int index = 0; index < kBins; ++index) {
    if (blends[index].weight > 0) bins.push_back({index, blends[index].mean(), blends[index].weight});
  }
  return bins;
}

Picture paintedByBin(const Image& image, const std::vector<Bin>& bins,
                     const std::function<Colour(Pixel)>& choose, Meter& meter) {
  std::vector<Colour> colourOfBin(kBins);
  for (const Bin& bin : bins) colourOfBin[bin.index] = choose(bin.colour);
  Picture picture(image.width, image.height);
  Colour* cell = picture.cells().data();
  forEachPixel(image.pixels, meter, [&](Pixel pixel) { *cell++ = colourOfBin[binOf(pixel)]; });
  return picture;
}

}  // namespace unriddle::nonogram
