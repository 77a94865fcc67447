// The stages between an image and a picture. An image is first laid on white paper; then each pixel gets a
// colour of the palette, which makes a picture with a cell for every pixel; and that is scaled.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "nonogram/meter.h"
#include "unriddle/nonogram/artwork.h"

namespace unriddle::nonogram {

/// From 0 for black to 255 for white, as the eye weighs the three lights.
constexpr int greyOf(Pixel pixel) {
  return ((77 * pixel.red) + (150 * pixel.green) + (29 * pixel.blue)) / 256;
}

/// How far it is from grey, from 0 to 255.
constexpr int chromaOf(Pixel pixel) {
  return std::max({pixel.red, pixel.green, pixel.blue}) - std::min({pixel.red, pixel.green, pixel.blue});
}

constexpr Pixel pixelOf(std::uint32_t rgb) {
  return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
          static_cast<std::uint8_t>(rgb)};
}

inline constexpr Effort kEffortPerPixel = 4;

/// A pass over a hundred million pixels takes long enough to need the meter.
template <class Pixels, class Visit>
void forEachPixel(Pixels& pixels, Meter& meter, Visit visit) {
  constexpr std::size_t kChunk = 1 << 16;
  for (std::size_t begin = 0; begin < pixels.size(); begin += kChunk) {
    meter.spend(kChunk * kEffortPerPixel);
    const std::size_t end = std::min(begin + kChunk, pixels.size());
    for (std::size_t index = begin; index < end; ++index) visit(pixels[index]);
  }
}

/// The pixels from `begin` up to `end` that fall in one of `cells` cells: never none.
struct PixelRange {
  int begin;
  int end;

  PixelRange(int cell, int cells, int pixels)
      : begin(static_cast<int>(((std::int64_t{cell} * pixels * 2) + cells) / (2 * cells))),
        end(static_cast<int>(((std::int64_t{cell + 1} * pixels * 2) + cells) / (2 * cells))) {
    if (pixels >= cells) return;
    begin = middleOf(cell, cells, pixels);
    end = begin + 1;
  }

  [[nodiscard]] int count() const { return end - begin; }

  static int middleOf(int cell, int cells, int pixels) {
    return static_cast<int>(((std::int64_t{cell} * 2) + 1) * pixels / (2 * cells));
  }
};

/// Leaves no pixel transparent. An icon whose body is white would vanish, so its body becomes ink.
void layOnPaper(Image& image, const ArtworkOptions& options, Meter& meter);

/// The pixel art that the image is an enlargement of, if it is one.
std::optional<Image> originalPixelArt(const Image& image, Meter& meter);

/// Whether the image is areas of even colour and lines, as against the gradual shades of a photograph.
bool isDrawing(const Image& image, Meter& meter);

/// Fills the pixels that are darker than the threshold, or else than one that is chosen to suit the image.
Artwork inBlackAndWhite(const Image& image, std::optional<int> threshold, Meter& meter);
Artwork inColours(const Image& image, int colours, Meter& meter);
Artwork inPencils(const Image& image, int colours, Meter& meter);
/// The same for a picture that has its colours already.
Artwork inPencils(Artwork artwork, int colours);

/// Each pixel is the mean of those that it replaces.
Image averagedTo(const Image& image, Size size, Meter& meter);
/// Greys, with each pixel's difference from its surroundings made stronger.
Image withLocalContrast(const Image& image);

/// Each cell takes the commonest colour of its pixels, but a line too thin for that is kept too.
Picture scaledKeepingLines(const Picture& pixels, Size size, Meter& meter);

}  // namespace unriddle::nonogram
