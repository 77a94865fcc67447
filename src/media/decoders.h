// The decoder of each kind of picture file, and what they share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <string_view>

#include "unriddle/core/context.h"
#include "unriddle/core/image.h"

namespace unriddle::media {

/// Thrown by a decoder whose context ran out. It never leaves the library.
struct DecodingStopped : std::exception {};

Image decodePng(std::string_view bytes, const Context& context);
Image decodeJpeg(std::string_view bytes, const Context& context);
Image decodePnm(std::string_view bytes, const Context& context);

[[noreturn]] void refuseDamaged(std::string_view kind, std::string_view cause);
void requirePictureSize(std::int64_t width, std::int64_t height);

/// The `count` bytes at `offset` as a number; 0 if they are not all there.
std::uint32_t numberAt(std::string_view bytes, std::size_t offset, std::size_t count, bool bigEndian = true);

/// Turns the image as its EXIF data says, and gives it the title and the author that are there.
Image withExif(Image image, std::string_view exif, const Context& context);

}  // namespace unriddle::media
