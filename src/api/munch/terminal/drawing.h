// A run as a picture for the terminal: starts, arrows along the paths, black holes and what is left.
#pragma once

#include <span>
#include <string>

#include "unriddle/api/sink.h"
#include "unriddle/munch/run.h"

namespace unriddle::api::munch_ops {

bool canDraw(const munch::Graph& graph, const Style& style);

/// With a key below it. A graph that is too large for the terminal gets one line that says so.
std::string drawRun(const munch::Graph& graph, const munch::Run& run, const Style& style);

/// "Munched: all 12 nodes are eaten." or what is left.
std::string summaryOf(const munch::Graph& graph, const munch::Run& run, const Style& style);

/// The nodes' labels, with the middle of a long list left out.
std::string briefly(const munch::Graph& graph, std::span<const munch::Node> nodes);

/// Of a table, and only on a terminal.
void printHeading(Sink& sink, std::string_view heading);

/// For --draw into a pipe, which has no width of its own.
inline constexpr Style kPipeStyle{.colour = false, .columns = 400};

}  // namespace unriddle::api::munch_ops
