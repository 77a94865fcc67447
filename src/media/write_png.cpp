#include <zlib.h>

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "media/painter.h"

namespace unriddle::media {
namespace {

std::string bigEndian(std::uint32_t number) {
  std::string bytes;
  for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

/// cairo writes no pHYs chunk, so one goes in after the header.
void recordResolution(std::string& png, double dotsPerInch) {
  constexpr std::size_t kSignatureAndHeader = 33;
  const std::string dotsPerMetre = bigEndian(static_cast<std::uint32_t>(std::lround(dotsPerInch / 0.0254)));
  const std::string chunk = "pHYs" + dotsPerMetre + dotsPerMetre + '\1';
  const auto length = static_cast<std::uint32_t>(chunk.size());
  const auto checksum =
      static_cast<std::uint32_t>(crc32(0, reinterpret_cast<const Bytef*>(chunk.data()), length));
  png.insert(kSignatureAndHeader, bigEndian(length - 4) + chunk + bigEndian(checksum));
}

}  // namespace

std::string toPng(const scene::Scene& scene, const Typeface& typeface, double dotsPerInch) {
  return toPng(scene, typeface, {.dotsPerInch = dotsPerInch}, {}).value();
}

std::optional<std::string> toPng(const scene::Scene& scene, const Typeface& typeface,
                                 const PngOptions& options, const Context& context) {
  constexpr double kMostPixelsDrawn = 100e6;
  constexpr double kLongestSide = 32000;  // cairo stops at 32,767
  const double scale =
      std::min({options.dotsPerInch / 72, std::sqrt(kMostPixelsDrawn / (scene.width * scene.height)),
                kLongestSide / std::max(scene.width, scene.height)});
  const auto pixels = [scale](double length) {
    constexpr double kRoundingError = 1e-6;  // so that 4 inches at 300 dpi are 1,200 pixels
    return std::max(1, static_cast<int>(length * scale + kRoundingError));
  };
  const int width = pixels(scene.width);
  const int height = pixels(scene.height);
  const Surface surface(cairo_image_surface_create(
      options.transparent ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, width, height));
  requireSuccess(cairo_surface_status(surface.get()));
  const std::ptrdiff_t stride = cairo_image_surface_get_stride(surface.get());
  for (int row = 0; row < height && !options.transparent; ++row) {
    if (context.stopped()) return std::nullopt;
    std::fill_n(cairo_image_surface_get_data(surface.get()) + row * stride, stride, 0xff);
  }
  cairo_surface_mark_dirty(surface.get());
  if (!Painter(surface.get(), typeface, scale).paint(scene, options.photo, context)) return std::nullopt;

  Output png{.context = context};
  const cairo_status_t status = cairo_surface_write_to_png_stream(surface.get(), Output::append, &png);
  if (status != CAIRO_STATUS_SUCCESS && context.stopped()) return std::nullopt;
  requireSuccess(status);
  recordResolution(png.bytes, scale * 72);
  return std::move(png.bytes);
}

}  // namespace unriddle::media
