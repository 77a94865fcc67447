// Undoes what spreadsheets and careless conversions do to a text that has no columns of its own.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace unriddle {

inline constexpr std::string_view kSpreadsheetMarks = "\",;";

/// The line without the separators that pad a short row, and without the quotes if it is all quoted.
std::string asTyped(std::string_view line);

/// Whether every second line is empty, and the first is not, in a text too long for that to be chance.
bool isDoubleSpaced(std::span<const std::string_view> lines);

}  // namespace unriddle
