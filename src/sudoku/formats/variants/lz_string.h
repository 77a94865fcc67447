// lz-string's `compressToBase64`, in which f-puzzles links hold their JSON.

#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace unriddle::sudoku::formats {

/// From UTF-8.
std::string packLzString(std::string_view text);

/// To UTF-8. Throws InputError if the payload is damaged, or unpacks to more than `limit` characters.
std::string unpackLzString(std::string_view payload, std::size_t limit);

}  // namespace unriddle::sudoku::formats
