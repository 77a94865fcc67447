// Picture files to pixels: PNG, JPEG, and PBM with its relatives PGM and PPM. A file's stated size and its
// structure are checked before any memory is set aside for its pixels.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "unriddle/core/context.h"
#include "unriddle/core/image.h"

namespace unriddle::media {

inline constexpr std::int64_t kMaxPicturePixels = 100'000'000;

/// Whether the bytes start as a picture file does, be it of a kind that `decodePicture` refuses by name.
bool isPictureFile(std::string_view bytes);

/// The picture the right way up. Throws InputError if it is damaged, too large or of another kind.
Image decodePicture(std::string_view bytes);
/// Nothing if the context ran out.
std::optional<Image> decodePicture(std::string_view bytes, const Context& context);

}  // namespace unriddle::media
