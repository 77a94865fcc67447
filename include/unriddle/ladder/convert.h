// The word graph as text for other programs. It is written piece by piece, since a list can have far more
// edges than words.

#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "unriddle/core/context.h"
#include "unriddle/ladder/words.h"

namespace unriddle::ladder {

enum class GraphFormat : std::uint8_t {
  Dot,    ///< Graphviz, with the isolated words too.
  Edges,  ///< Two words a line, with a space between.
};

/// Writes each edge once, for the words of one length or of all. False if the context ran out first.
bool writeGraph(const WordList& words, std::optional<std::size_t> length, GraphFormat format,
                const std::function<void(std::string_view)>& write, const Context& context);

}  // namespace unriddle::ladder
