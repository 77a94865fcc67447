// libpng's simplified interface turns every kind of PNG (palette, grey, 16-bit, interlaced, transparent) into
// 8-bit RGBA. The chunks are walked first, so that a damaged file is refused before it is decoded.

#include <png.h>
#include <zlib.h>

#include <memory>
#include <utility>

#include "media/decoders.h"

namespace unriddle::media {
namespace {

constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1a\n";
constexpr std::size_t kChunkFrame = 12;  // its length, type and checksum
constexpr std::uint64_t kBestDeflateRatio = 1032;

bool chunkIsIntact(std::string_view chunk) {
  const std::string_view summed = chunk.substr(4, chunk.size() - 8);
  return crc32_z(0, reinterpret_cast<const Bytef*>(summed.data()), summed.size()) ==
         numberAt(chunk, chunk.size() - 4, 4);
}

/// Returns the EXIF data, if there is any.
std::string_view checkPngChunks(std::string_view bytes) {
  if (!bytes.starts_with(kPngSignature) || bytes.size() < 25 || bytes.substr(12, 4) != "IHDR") {
    refuseDamaged("PNG", "its header is missing or altered");
  }
  const std::uint64_t width = numberAt(bytes, 16, 4);
  const std::uint64_t height = numberAt(bytes, 20, 4);
  requirePictureSize(static_cast<std::int64_t>(width), static_cast<std::int64_t>(height));
  const std::uint64_t leastBytes = width * height * numberAt(bytes, 24, 1) / 8;

  std::string_view exif;
  std::string_view type;
  std::uint64_t packedBytes = 0;
  for (bytes.remove_prefix(kPngSignature.size()); type != "IEND";) {
    const std::size_t length = numberAt(bytes, 0, 4);
    if (bytes.size() < kChunkFrame || length > bytes.size() - kChunkFrame)
      refuseDamaged("PNG", "it is cut short");
    type = bytes.substr(4, 4);
    const bool essential = type.front() < 'a';
    if (essential && !chunkIsIntact(bytes.substr(0, length + kChunkFrame)))
      refuseDamaged("PNG", "a checksum is wrong");
    if (type == "IDAT") packedBytes += length;
    if (type == "eXIf") exif = bytes.substr(8, length);
    bytes.remove_prefix(length + kChunkFrame);
  }
  if (packedBytes * kBestDeflateRatio < leastBytes)
    refuseDamaged("PNG", "it has too little data for its size");
  return exif;
}

}  // namespace

Image decodePng(std::string_view bytes) {
  const std::string_view exif = checkPngChunks(bytes);
  png_image png{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, decltype(&png_image_free)> freed(&png, png_image_free);
  if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0)
    refuseDamaged("PNG", png.message);
  png.format = PNG_FORMAT_RGBA;
  png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;  // otherwise 16 bits are taken as linear, and greys come out light
  Image image{static_cast<int>(png.width), static_cast<int>(png.height),
              std::vector<Pixel>(std::size_t{png.width} * png.height)};
  if (png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr) == 0)
    refuseDamaged("PNG", png.message);
  return upright(std::move(image), exif);
}

}  // namespace unriddle::media
