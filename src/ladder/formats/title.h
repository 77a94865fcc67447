// What stands above the words of a list: a title, a notice, a header or a count.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "ladder/formats/sample.h"

namespace unriddle::ladder {

/// Whether a header or a JSON member of this name, in any case, holds words.
bool namesWords(std::string_view name);

/// Where a list of one word a line starts, if that is what these rows come to.
std::optional<std::size_t> startOfLoneWords(Sample rows);

/// How many of two or more rows are taken up by a title.
std::size_t titleRows(Sample rows);
/// Whether the first row has no number, and all others nothing else.
bool isTitleOfNumbers(Sample rows);

}  // namespace unriddle::ladder
