// Graphs as text. Readers throw InputError with the line, the cause and the way out.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "unriddle/core/context.h"
#include "unriddle/munch/graph.h"

namespace unriddle::munch {

enum class Format : std::uint8_t {
  Cells,    ///< `#` for a node; all neighbours are joined
  Drawing,  ///< `o` or a name for a node, with `-` and `|` between
  Contest,  ///< a table of nodes and a table of edges
  Size,     ///< ROWSxCOLS, a full grid
};

inline constexpr std::array kFormats{Format::Cells, Format::Drawing, Format::Contest, Format::Size};

constexpr std::string_view nameOf(Format format) {
  constexpr std::array<std::string_view, 4> kNames{"cells", "drawing", "contest", "size"};
  return kNames[static_cast<std::size_t>(format)];
}

Format recognise(std::string_view text);

/// Whether a word on a command line is a graph rather than the name of a file: `4x5`, `###/.#.`, `A-B-C`.
bool isOneLineGraph(std::string_view text);

/// The text is decoded already (see core/encoding.h). A picture may stand on one line, with `/` between rows.
Graph readGraph(std::string_view text, std::optional<Format> format = std::nullopt);
/// Nothing if the context ran out.
std::optional<Graph> readGraph(std::string_view text, std::optional<Format> format, const Context& context);

/// Throws if the format cannot hold the graph's nodes and edges. Names that it cannot hold are left out.
std::string writeGraph(const Graph& graph, Format format);
/// Nothing if the context ran out.
std::optional<std::string> writeGraph(const Graph& graph, Format format, const Context& context);

/// What `written` lacks of the text that `graph` was read from, if anything: "the name 'A'". What the context
/// leaves no time to check counts as lost.
std::optional<std::string> lossInConverting(std::string_view text, Format from, const Graph& graph,
                                            std::string_view written, Format to, const Context& context = {});

}  // namespace unriddle::munch
