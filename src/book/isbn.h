#pragma once

#include <string>
#include <string_view>

namespace unriddle::book {

/// The 13 digits of an ISBN of 10 or 13, which may have hyphens or spaces. Throws InputError if it is
/// malformed or its check digit is wrong.
std::string digitsOfIsbn(std::string_view isbn);

}  // namespace unriddle::book
