// An image's colours in 32,768 bins, five bits for each light, so that choosing a palette costs the same for
// a picture of any size.
#pragma once

#include <array>
#include <cmath>
#include <functional>
#include <vector>

#include "nonogram/artwork/pixels.h"

namespace unriddle::nonogram {

/// Some pixels, by their number and their sum.
struct Blend {
  double weight = 0;
  std::array<double, 3> sum{};

  void add(Pixel pixel, double times) {
    weight += times;
    sum = {sum[0] + (pixel.red * times), sum[1] + (pixel.green * times), sum[2] + (pixel.blue * times)};
  }
  [[nodiscard]] Pixel mean() const {
    const auto light = [&](int channel) {
      return static_cast<std::uint8_t>(std::lround(sum[channel] / weight));
    };
    return {light(0), light(1), light(2)};
  }
};

struct Bin {
  int index;
  Pixel colour;
  double weight;
};

/// Those that some pixel falls in.
std::vector<Bin> binsOf(const Image& image, Meter& meter);

/// A cell for each pixel. `choose` is asked once for each of the image's bins.
Picture paintedByBin(const Image& image, const std::vector<Bin>& bins,
                     const std::function<Colour(Pixel)>& choose, Meter& meter);

}  // namespace unriddle::nonogram
