#pragma once

#include <string>
#include <string_view>

namespace unriddle {

std::string toBase64(std::string_view bytes);

/// Skips blanks and line ends. Throws InputError for any other character outside the alphabet.
std::string fromBase64(std::string_view text);

}  // namespace unriddle
