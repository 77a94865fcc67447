// Pixels, as a picture file gives them and as a puzzle takes them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace unriddle {

/// sRGB. The colour is not multiplied by the opacity.
struct Pixel {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t opacity = 255;

  bool operator==(const Pixel&) const = default;
};

struct Image {
  int width = 0;
  int height = 0;
  std::vector<Pixel> pixels;  ///< row by row, from the top left
  bool bitmap = false;        ///< from a PBM, in which each pixel was set on purpose
  std::string title = {};     ///< if the file gives one
  std::string author = {};

  [[nodiscard]] Pixel& at(int x, int y) { return pixels[(static_cast<std::size_t>(y) * width) + x]; }
  [[nodiscard]] Pixel at(int x, int y) const { return pixels[(static_cast<std::size_t>(y) * width) + x]; }
};

}  // namespace unriddle
