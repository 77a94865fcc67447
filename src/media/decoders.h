// The decoder of each kind of picture file, and what they share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "unriddle/core/image.h"

namespace unriddle::media {

Image decodePng(std::string_view bytes);
Image decodeJpeg(std::string_view bytes);
Image decodePnm(std::string_view bytes);

[[noreturn]] void refuseDamaged(std::string_view kind, std::string_view cause);
void requirePictureSize(std::int64_t width, std::int64_t height);

/// The `count` bytes at `offset` as a number; 0 if they are not all there.
std::uint32_t numberAt(std::string_view bytes, std::size_t offset, std::size_t count, bool bigEndian = true);

/// Turns the image as its EXIF data says, if that says anything.
Image upright(Image image, std::string_view exif);

}  // namespace unriddle::media
