// Enlarged pixel art changes colour only along the lines of a grid. The coarsest grid that explains every
// change is the art's own, provided that the changes are too many to fall on it by chance.

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "nonogram/artwork/pixels.h"

namespace unriddle::nonogram {
namespace {

constexpr int kSharpStep = 64;  // more than JPEG's ripples
constexpr double kOddsForWholePitch = 1e3;
constexpr double kOddsForBrokenPitch = 1e6;  // there are hundreds of such pitches to try
constexpr int kSurelyEnlargedSide = 128;

/// The places before which the colour changes.
struct Changes {
  std::vector<int> across;
  std::vector<int> down;
};

template <class Differ>
Changes changesIn(const Image& image, int leastShare, Differ differ, Meter& meter) {
  std::vector<int> across(image.width);
  std::vector<int> down(image.height);
  for (int y = 0; y < image.height; ++y) {
    meter.spend(kEffortPerPixel * image.width);
    for (int x = 0; x < image.width; ++x) {
      if (x > 0 && differ(image.at(x - 1, y), image.at(x, y))) ++across[x];
      if (y > 0 && differ(image.at(x, y - 1), image.at(x, y))) ++down[y];
    }
  }
  const auto placesOf = [&](const std::vector<int>& counts, std::int64_t length) {
    std::vector<int> places;
    for (int place = 0; place < std::ssize(counts); ++place) {
      if (std::int64_t{counts[place]} * 100 > length * leastShare) places.push_back(place);
    }
    return places;
  };
  return {placesOf(across, image.height), placesOf(down, image.width)};
}

/// Whether each change is less than a pixel from a line of its own.
bool fallOnGrid(const std::vector<int>& changes, std::int64_t cells, std::int64_t pixels) {
  std::int64_t previous = 0;
  for (const int place : changes) {
    const std::int64_t line = ((place * cells) + (pixels / 2)) / pixels;
    if (line == previous || line == cells || std::abs((place * cells) - (line * pixels)) >= cells)
      return false;
    previous = line;
  }
  return true;
}

std::optional<Size> gridOf(const Image& image, const Changes& changes, bool exact) {
  const std::size_t count = changes.across.size() + changes.down.size();
  for (int columns = 1; count > 0 && columns <= std::min(kMaxSide, image.width / 2); ++columns) {
    const double pitch = static_cast<double>(image.width) / columns;
    const int rows = static_cast<int>((image.height + (pitch / 2)) / pitch);
    const bool whole = image.width % columns == 0 && rows * pitch == image.height;
    if (rows < 1 || (!whole && (!exact || pitch < 3 || std::abs((rows * pitch) - image.height) >= 1)))
      continue;
    if (!fallOnGrid(changes.across, columns, image.width) || !fallOnGrid(changes.down, rows, image.height))
      continue;

    double odds = 1;
    for (std::size_t change = 0; change < count && odds < kOddsForBrokenPitch; ++change)
      odds *= whole ? pitch : pitch / 2;
    const bool large =
        exact && whole && !image.bitmap && std::max(image.width, image.height) > kSurelyEnlargedSide;
    if (large || odds >= (whole ? kOddsForWholePitch : kOddsForBrokenPitch)) return Size{columns, rows};
  }
  return std::nullopt;
}

Image middlePixels(const Image& image, Size grid) {
  Image art{grid.width, grid.height, {}, true};
  for (int y = 0; y < grid.height; ++y) {
    for (int x = 0; x < grid.width; ++x) {
      art.pixels.push_back(image.at(PixelRange::middleOf(x, grid.width, image.width),
                                    PixelRange::middleOf(y, grid.height, image.height)));
    }
  }
  return art;
}

/// Whether the image is the art again, but for the noise of lossy compression.
bool isNearlyEnlargementOf(const Image& image, const Image& art, Meter& meter) {
  constexpr int kMostMeanNoise = 8;
  const int pitch = image.width / art.width;
  std::size_t noise = 0;
  std::size_t outliers = 0;
  for (int y = 0; y < image.height; ++y) {
    meter.spend(kEffortPerPixel * image.width);
    for (int x = 0; x < image.width; ++x) {
      const int gap = std::abs(greyOf(image.at(x, y)) - greyOf(art.at(x / pitch, y / pitch)));
      noise += gap;
      outliers += gap > kSharpStep ? 1 : 0;
    }
  }
  return noise <= kMostMeanNoise * image.pixels.size() && outliers * 2000 <= image.pixels.size();
}

}  // namespace

std::optional<Image> originalPixelArt(const Image& image, Meter& meter) {
  const auto anyChange = [](Pixel first, Pixel second) { return first != second; };
  if (const auto grid = gridOf(image, changesIn(image, 0, anyChange, meter), true))
    return middlePixels(image, *grid);

  const auto sharpChange = [](Pixel first, Pixel second) {
    return std::abs(greyOf(first) - greyOf(second)) > kSharpStep;
  };
  const auto grid = gridOf(image, changesIn(image, 2, sharpChange, meter), false);
  if (!grid || image.bitmap) return std::nullopt;
  Image art = averagedTo(image, *grid, meter);
  art.bitmap = true;
  return isNearlyEnlargementOf(image, art, meter) ? std::optional(art) : std::nullopt;
}

}  // namespace unriddle::nonogram
