// The stages between an image and a picture. An image is first laid on white paper; then each pixel gets a
// colour of the palette, which makes a picture with a cell for every pixel; and that is scaled.
#pragma once

#include <cstdint>
#include <optional>

#include "unriddle/nonogram/artwork.h"

namespace unriddle::nonogram {

/// From 0 for black to 255 for white, as the eye weighs the three lights.
constexpr int greyOf(Pixel pixel) {
  return ((77 * pixel.red) + (150 * pixel.green) + (29 * pixel.blue)) / 256;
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

/// The pixel art that the image is an enlargement of, if it is one.
std::optional<Image> originalPixelArt(const Image& image);

/// Whether the image is areas of even colour and lines, as against the gradual shades of a photograph.
bool isDrawing(const Image& image);

/// Fills the pixels that are darker than the threshold, or else than one that is chosen to suit the image.
Artwork inBlackAndWhite(const Image& image, std::optional<int> threshold);
Artwork inColours(const Image& image, int colours);

/// Each pixel is the mean of those that it replaces.
Image averagedTo(const Image& image, Size size);
/// Greys, with each pixel's difference from its surroundings made stronger.
Image withLocalContrast(const Image& image);

/// Each cell takes the commonest colour of its pixels, but a line too thin for that is kept too.
Picture scaledKeepingLines(const Picture& pixels, Size size);

}  // namespace unriddle::nonogram
