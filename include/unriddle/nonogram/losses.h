// What a conversion would lose, for when its output is to replace its input.
#pragma once

#include <span>
#include <string_view>

#include "unriddle/nonogram/formats.h"

namespace unriddle::nonogram::formats {

/// Throws InputError, naming the first thing of the text that the target has no place for. The entries were
/// read from that text.
void requireNothingLost(std::string_view text, std::span<const Entry> entries, Format target);

}  // namespace unriddle::nonogram::formats
