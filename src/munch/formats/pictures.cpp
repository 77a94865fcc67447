// The two formats that look like the graph: the cell map and the drawing. A node's cell is where it stands in
// the text, so margins count, but a stray first line or an odd indent that shifts a whole drawing does not.
#include <algorithm>
#include <array>

#include "core/format.h"
#include "core/lines.h"
#include "core/saved_text.h"
#include "core/text.h"
#include "munch/formats/formats.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"

namespace unriddle::munch {
namespace {

/// Calls `visit(mark, place)` for everything but blanks and dots. A place counts lines and columns from 0.
template <class Visit>
void forEachMark(std::string_view text, Pacer& pacer, const Visit& visit) {
  for (const auto [whole, number] : EachLine(text)) {
    const std::string_view line = whole.substr(0, whole.find_last_not_of(kBlanks) + 1);
    for (int column = 0; column < std::ssize(line); ++column) {
      keepPace(pacer);
      if (line[column] != ' ' && line[column] != '.')
        visit(line[column], Cell{static_cast<int>(number - 1), column});
    }
  }
}

[[noreturn]] void refuseMark(std::string_view text, Cell place, std::string_view complaint) {
  EachLine line(text);
  for (int row = 0; row < place.row; ++row) ++line;
  std::string_view rest = (*line).text.substr(place.column);
  std::string mark;
  appendUtf8(mark, takeCodePoint(rest));
  throw InputError(
      format("{} in column {} {}", mark == "\t" ? "the tab" : inQuotes(mark), place.column + 1, complaint),
      place.row + 1);
}

bool isNodeMark(char mark) { return isLetter(mark) || isDigit(mark); }

class DrawingReader {
 public:
  explicit DrawingReader(std::string_view text) : text_(text) {}

  Graph read(Pacer& pacer) {
    forEachMark(text_, pacer, [&](char mark, Cell place) {
      if (isNodeMark(mark)) {
        addNode(mark, place);
      } else if (mark != '-' && mark != '|') {
        refuseMark(text_, place,
                   "is no part of a graph; draw nodes as o or letters with - and | between, or give a map of "
                   "# and dots");
      }
    });
    Graph graph(std::move(cells_));
    forEachMark(text_, pacer, [&](char mark, Cell place) {
      if (!isNodeMark(mark)) addEdge(graph, mark, place);
    });
    for (std::size_t mark = 0; mark < named_.size(); ++mark) {
      if (named_[mark])
        graph.setName(graph.at(cellAt(*named_[mark])), std::string(1, static_cast<char>(mark)));
    }
    return graph;
  }

 private:
  /// The first node fixes which lines and columns hold nodes, and either way this halving gives its cell.
  static Cell cellAt(Cell place) { return {place.row / 2, place.column / 2}; }

  [[nodiscard]] bool isOnGrid(Cell place) const {
    return place.row >= 0 && place.column >= 0 && (place.row - first_.row) % 2 == 0 &&
           (place.column - first_.column) % 2 == 0;
  }

  [[nodiscard]] Node nodeAt(const Graph& graph, Cell place) const {
    return isOnGrid(place) ? graph.at(cellAt(place)) : kNoNode;
  }

  void addNode(char mark, Cell place) {
    if (cells_.empty()) first_ = place;
    if (!isOnGrid(place)) {
      refuseMark(text_, place,
                 "is off the grid; a drawing has its nodes on every second line and column, with room for "
                 "edges between");
    }
    if (mark != 'o') {
      std::optional<Cell>& named = named_[static_cast<unsigned char>(mark)];
      if (named) {
        refuseMark(text_, place,
                   format("repeats the node on line {}; give each node its own letter, or o for none",
                          named->row + 1));
      }
      named = place;
    }
    cells_.push_back(cellAt(place));
    checkNodeCount(std::ssize(cells_), place.row + 1);
  }

  void addEdge(Graph& graph, char mark, Cell place) const {
    const Direction along = mark == '-' ? Right : Down;
    const Node from = nodeAt(graph, beside(place, opposite(along)));
    const Node to = nodeAt(graph, beside(place, along));
    if (from == kNoNode || to == kNoNode) {
      refuseMark(text_, place,
                 format("needs a node {} it; an edge is one mark long and joins two neighbours",
                        along == Right ? "on each side of" : "above and below"));
    }
    graph.join(from, to);
  }

  std::string_view text_;
  std::vector<Cell> cells_;
  Cell first_;
  std::array<std::optional<Cell>, 128> named_;
};

void checkPictureSize(const Graph& graph) {
  constexpr std::int64_t kMostCells = 10LL * kMaxNodes;
  if (std::int64_t{graph.rows()} * graph.columns() <= kMostCells) return;
  throw InputError(
      format("the graph spans {} by {} cells, and a picture holds at most {}; write it in the contest format",
             graph.rows(), graph.columns(), withCommas(kMostCells)));
}

}  // namespace

Graph readCells(std::string_view text, Pacer& pacer) {
  const auto top = static_cast<int>(text.find_first_not_of('\n'));
  constexpr std::size_t kOpening = 1 << 16;
  if (isDoubleSpaced(splitLines(trim(text, "\n").substr(0, kOpening)))) {
    throw InputError(
        "every second line is empty; take those lines out, or write a dot on each if they are rows", top + 2);
  }
  std::vector<Cell> cells;
  forEachMark(text, pacer, [&](char mark, Cell place) {
    if (mark != '#')
      refuseMark(text, place, "is no part of a cell map; write # for a node, and a dot or a space for none");
    cells.push_back({place.row - top, place.column});
    checkNodeCount(std::ssize(cells), place.row + 1);
  });
  return Graph::joined(std::move(cells));
}

Graph readDrawing(std::string_view text, Pacer& pacer) { return DrawingReader(text).read(pacer); }

std::string writeCells(const Graph& graph, Pacer& pacer) {
  checkPictureSize(graph);
  const std::size_t width = graph.columns() + 1;
  std::string text(width * graph.rows(), '.');
  for (std::size_t end = width - 1; end < text.size(); end += width) text[end] = '\n';
  for (Node node = 0; node < graph.size(); ++node) {
    keepPace(pacer);
    const Cell cell = graph.cell(node);
    const std::size_t place = (cell.row * width) + cell.column;
    text[place] = '#';
    for (const Direction direction : {Up, Left}) {
      const std::size_t back = direction == Up ? width : 1;
      if (place < back || text[place - back] != '#' || graph.links()[node][direction] != kNoNode) continue;
      throw InputError(format(
          "a cell map joins all neighbours, but no edge joins {} and {}; write this graph as a drawing",
          nameOf(beside(cell, direction)), nameOf(cell)));
    }
  }
  return text;
}

std::string writeDrawing(const Graph& graph, Pacer& pacer) {
  checkPictureSize(graph);
  std::vector<std::string> lines((std::size_t{2} * graph.rows()) - 1);
  const auto put = [&](int row, int column, char mark) {
    lines[row].resize(column, ' ');
    lines[row] += mark;
  };
  bool namesFit = true;
  for (Node node = 0; node < graph.size(); ++node) {
    const std::string_view name = graph.name(node);
    namesFit = namesFit && (name.empty() || (name.size() == 1 && isNodeMark(name[0])));
  }
  for (Node node = 0; node < graph.size(); ++node) {
    keepPace(pacer);
    const auto [row, column] = graph.cell(node);
    put(2 * row, 2 * column, namesFit && !graph.name(node).empty() ? graph.name(node)[0] : 'o');
    if (graph.links()[node][Right] != kNoNode) put(2 * row, (2 * column) + 1, '-');
    if (graph.links()[node][Down] != kNoNode) put((2 * row) + 1, 2 * column, '|');
  }
  return join(lines, "\n") + '\n';
}

}  // namespace unriddle::munch
