#include "unriddle/ladder/convert.h"

#include <algorithm>
#include <string>
#include <vector>

namespace unriddle::ladder {
namespace {

constexpr std::size_t kPieceSize = std::size_t{1} << 16;

/// A word holds no double quote, so only a backslash could end DOT's string early or be taken for a code.
std::string dotName(std::string_view word) {
  std::string name = "\"";
  for (const char byte : word) name.append(byte == '\\' ? 2 : 1, byte);
  return name + '"';
}

std::vector<Node> laterNeighbours(const Graph& graph, Node word) {
  std::vector<Node> later;
  for (const Node pattern : graph.links(word)) {
    const std::span<const Node> words = graph.links(pattern);
    later.insert(later.end(), std::upper_bound(words.begin(), words.end(), word), words.end());
  }
  std::sort(later.begin(), later.end());
  return later;
}

void appendEdgesOf(const WordList& words, const Graph& graph, Node word, GraphFormat format,
                   std::string& out) {
  const std::string name = words.spell(graph.letters(word));
  if (format == GraphFormat::Dot && graph.links(word).empty()) out += "  " + dotName(name) + ";\n";
  for (const Node neighbour : laterNeighbours(graph, word)) {
    const std::string other = words.spell(graph.letters(neighbour));
    if (format == GraphFormat::Dot) {
      out.append("  ").append(dotName(name)).append(" -- ").append(dotName(other)).append(";\n");
    } else {
      out.append(name).append(" ").append(other).append("\n");
    }
  }
}

}  // namespace

bool writeGraph(const WordList& words, std::optional<std::size_t> length, GraphFormat format,
                const std::function<void(std::string_view)>& write, const Context& context) {
  std::string piece = format == GraphFormat::Dot ? "graph ladder {\n" : "";
  for (const std::size_t each : length ? std::vector{*length} : words.lengths()) {
    const Graph& graph = words.graph(each);
    for (Node word = 0; word < graph.words(); ++word) {
      appendEdgesOf(words, graph, word, format, piece);
      if (piece.size() < kPieceSize) continue;
      if (context.stopped()) return false;
      write(piece);
      piece.clear();
    }
  }
  write(format == GraphFormat::Dot ? piece + "}\n" : piece);
  return true;
}

}  // namespace unriddle::ladder
