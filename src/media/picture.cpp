// Tells the kinds of picture file apart by their first bytes, and applies a camera's note of which way is up.

#include "unriddle/media/picture.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "core/format.h"
#include "core/text.h"
#include "media/decoders.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"

namespace unriddle::media {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view kind;
  std::size_t offset;
  std::string_view bytes;
};

constexpr auto kSignatures = std::to_array<Signature>({{"PNG", 0, "\x89PNG"},
                                                       {"JPEG", 0, "\xff\xd8\xff"},
                                                       {"GIF", 0, "GIF8"},
                                                       {"WebP", 8, "WEBP"},
                                                       {"TIFF", 0, "II*\0"sv},
                                                       {"TIFF", 0, "MM\0*"sv},
                                                       {"HEIF or AVIF", 4, "ftyp"},
                                                       {"PDF", 0, "%PDF"},
                                                       {"SVG", 0, "<svg"},
                                                       {"XML", 0, "<?xml"}});

std::string_view kindOfPicture(std::string_view bytes) {
  for (const auto& [kind, offset, signature] : kSignatures) {
    if (offset < bytes.size() && bytes.substr(offset).starts_with(signature)) return kind;
  }
  if (bytes.starts_with("BM") && bytes.substr(0, 10).ends_with("\0\0\0\0"sv)) return "BMP";
  if (bytes.starts_with("\xef\xbb\xbf")) bytes.remove_prefix(3);
  bytes = trim(bytes);
  const bool pnm = bytes.size() > 1 && bytes[0] == 'P' && bytes[1] >= '1' && bytes[1] <= '6';
  return pnm && (bytes.size() == 2 || isBlank(bytes[2]) || bytes[2] == '#') ? "PNM" : "";
}

/// The bytes of a tag's value in EXIF's first directory; none if it is not there.
std::string_view exifValue(std::string_view exif, std::uint32_t tag) {
  constexpr std::size_t kEntrySize = 12;
  constexpr std::uint32_t kTypeShort = 3;
  const bool bigEndian = exif.starts_with("MM");
  const std::size_t directory = numberAt(exif, 4, 4, bigEndian);
  for (std::size_t entry = 0; entry < numberAt(exif, directory, 2, bigEndian); ++entry) {
    const std::size_t start = directory + 2 + (entry * kEntrySize);
    if (numberAt(exif, start, 2, bigEndian) != tag) continue;
    const bool isShort = numberAt(exif, start + 2, 2, bigEndian) == kTypeShort;
    const std::size_t size = isShort ? 2 : numberAt(exif, start + 4, 4, bigEndian);
    const std::size_t offset = size <= 4 ? start + 8 : numberAt(exif, start + 8, 4, bigEndian);
    return exif.substr(std::min(offset, exif.size()), size);
  }
  return {};
}

std::string exifText(std::string_view bytes) { return std::string(trim(decodeText(bytes), " \0"sv)); }

Image upright(Image image, std::uint32_t orientation, const Context& context) {
  if (orientation < 2 || orientation > 8) return image;
  const bool transposed = orientation >= 5;
  const bool mirrored = orientation % 4 >= 2;
  const bool flipped = orientation == 3 || orientation == 4 || orientation >= 7;
  Image turned{image.width, image.height, std::vector<Pixel>(image.pixels.size())};
  if (transposed) std::swap(turned.width, turned.height);
  for (int y = 0; y < image.height; ++y) {
    if (context.stopped()) throw DecodingStopped();
    for (int x = 0; x < image.width; ++x) {
      const int across = transposed ? y : x;
      const int down = transposed ? x : y;
      turned.at(mirrored ? turned.width - 1 - across : across, flipped ? turned.height - 1 - down : down) =
          image.at(x, y);
    }
  }
  return turned;
}

}  // namespace

void refuseDamaged(std::string_view kind, std::string_view cause) {
  throw InputError(format("the {} file is damaged: {}; save or download it again", kind, cause));
}

void requirePictureSize(std::int64_t width, std::int64_t height) {
  if (width < 1 || height < 1)
    throw InputError(format("the picture is {}x{}, and so has no pixels", width, height));
  if (width > kMaxPicturePixels / height) {
    throw InputError(format("the picture is {}x{}, over the limit of {} megapixels; scale it down first",
                            width, height, kMaxPicturePixels / 1'000'000));
  }
}

std::uint32_t numberAt(std::string_view bytes, std::size_t offset, std::size_t count, bool bigEndian) {
  if (offset > bytes.size() || count > bytes.size() - offset) return 0;
  std::uint32_t number = 0;
  for (std::size_t taken = 0; taken < count; ++taken) {
    number =
        (number << 8) | static_cast<std::uint8_t>(bytes[offset + (bigEndian ? taken : count - 1 - taken)]);
  }
  return number;
}

Image withExif(Image image, std::string_view exif, const Context& context) {
  constexpr std::uint32_t kOrientation = 0x0112;
  constexpr std::uint32_t kArtist = 0x013b;
  // In UTF-16. The standard's own ImageDescription is no title: cameras write their brand there.
  constexpr std::uint32_t kWindowsTitle = 0x9c9b;
  const std::uint32_t orientation = numberAt(exifValue(exif, kOrientation), 0, 2, exif.starts_with("MM"));
  image = upright(std::move(image), orientation, context);
  image.title = exifText("\xff\xfe" + std::string(exifValue(exif, kWindowsTitle)));
  image.author = exifText(exifValue(exif, kArtist));
  return image;
}

bool isPictureFile(std::string_view bytes) { return !kindOfPicture(bytes).empty(); }

Image decodePicture(std::string_view bytes) { return decodePicture(bytes, Context()).value(); }

std::optional<Image> decodePicture(std::string_view bytes, const Context& context) {
  const std::string_view kind = kindOfPicture(bytes);
  try {
    if (kind == "PNG") return decodePng(bytes, context);
    if (kind == "JPEG") return decodeJpeg(bytes, context);
    if (kind == "PNM") return decodePnm(bytes, context);
  } catch (const DecodingStopped&) {
    return std::nullopt;
  }
  throw InputError(
      format("this file is {}; save the picture as PNG, JPEG or PBM", kind.empty() ? "no picture" : kind));
}

}  // namespace unriddle::media
