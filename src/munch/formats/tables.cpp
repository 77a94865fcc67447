// The contest's format: a table of nodes and a table of edges. Headings say what follows and in which
// columns; a file without any is read by the number of fields on each line.
#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

#include "core/format.h"
#include "core/lines.h"
#include "core/text.h"
#include "munch/formats/formats.h"
#include "unriddle/core/error.h"

namespace unriddle::munch {
namespace {

using Fields = std::vector<std::string_view>;

/// Ids are nearly always consecutive numbers. As their own hashes, they keep the table in order in memory.
struct IdHash {
  std::size_t operator()(std::string_view id) const noexcept {
    std::size_t hash = 0;
    for (const char letter : id)
      hash = (hash * (isDigit(letter) ? 10 : 257)) + static_cast<unsigned char>(letter);
    return hash;
  }
};

/// A large graph has millions of short lines, on which splitWords, or a new list for each, would take most of
/// the time.
void splitFields(std::string_view line, Fields& fields) {
  const auto separates = [](char mark) { return mark == ',' || mark == ';' || mark == '"' || isBlank(mark); };
  fields.clear();
  for (const char* end = line.data(); end != line.data() + line.size();) {
    const char* begin = std::find_if_not(end, line.data() + line.size(), separates);
    end = std::find_if(begin, line.data() + line.size(), separates);
    if (begin != end) fields.emplace_back(begin, end);
  }
}

class TableReader {
 public:
  explicit TableReader(Pacer& pacer) : pacer_(pacer) {}

  Graph read(std::string_view text) {
    const std::int64_t lines = std::count(text.begin(), text.end(), '\n') + 1;
    if (lines > kMaxNodes) TableReader(pacer_).refuseTooManyNodes(text);
    constexpr std::int64_t kShortestRow = 6;
    const auto likelyNodes = std::min<std::int64_t>({lines / 2, std::ssize(text) / kShortestRow, kMaxNodes});
    nodes_.reserve(likelyNodes);
    rowOf_.reserve(likelyNodes);
    edges_.reserve(2 * likelyNodes);
    forEachRow(text, [&](const Fields& fields) { readRow(fields); });
    if (nodes_.empty()) throw InputError("found no nodes; list them under a line nodeid,xloc,yloc");
    Graph graph = placeNodes();
    for (const EdgeRow& edge : edges_) addEdge(graph, edge);
    return graph;
  }

 private:
  enum class Table : std::uint8_t { Unknown, Nodes, Edges };

  struct NodeRow {
    std::string_view id;
    Coordinates at;
    std::int64_t line = 0;
    Node node = kNoNode;
  };

  struct EdgeRow {
    std::array<std::string_view, 2> ids;
    std::int64_t line = 0;
  };

  template <class Visit>
  void forEachRow(std::string_view text, const Visit& visit) {
    Fields fields;
    for (const auto [line, number] : EachLine(text)) {
      keepPace(pacer_);
      line_ = number;
      splitFields(line, fields);
      if (!isRemark(fields) && !readHeading(fields)) visit(fields);
    }
  }

  /// Counting takes a small part of the time of reading, and no memory.
  void refuseTooManyNodes(std::string_view text) {
    std::int64_t nodes = 0;
    forEachRow(text, [&](const Fields& fields) {
      const bool isNode =
          table_ == Table::Unknown ? fields.size() == 3 && parseInteger(fields[1]) : table_ == Table::Nodes;
      if (isNode) checkNodeCount(++nodes, line_);
    });
  }

  bool readHeading(const Fields& fields) {
    const auto mayNameIds = [](std::string_view field) {
      return field.size() >= 6 && (field[5] | ' ') == 'd';
    };
    if (!isLetter(fields[0][0]) || std::none_of(fields.begin(), fields.end(), mayNameIds)) return false;
    std::vector<std::string> names;
    for (const std::string_view field : fields) names.push_back(lowerAscii(field));
    const auto column = [&](std::string_view name) {
      return static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
    };
    if (column("nodeid1") < names.size() && column("nodeid2") < names.size()) {
      table_ = Table::Edges;
      columns_ = {column("nodeid1"), column("nodeid2")};
    } else if (column("nodeid") < names.size()) {
      table_ = Table::Nodes;
      columns_ = {column("nodeid"), column("xloc"), column("yloc")};
      if (std::max(columns_[1], columns_[2]) == names.size()) {
        throw InputError("the heading of the nodes must name nodeid, xloc and yloc", line_);
      }
    } else {
      return false;
    }
    width_ = names.size();
    return true;
  }

  void readRow(const Fields& fields) {
    const bool headed = table_ != Table::Unknown;
    const bool isTitle = !headed && nodes_.empty() && !parseNumber(fields[0]);
    if (isTitle) return;
    const bool isEdge = headed ? table_ == Table::Edges : fields.size() == 2;
    if (fields.size() != width_ && (headed || !isEdge)) {
      throw InputError(
          format(
              "found {} where {} needs {}; list nodes under nodeid,xloc,yloc and edges under nodeid1,nodeid2",
              counted(fields.size(), "field"), isEdge ? "an edge" : "a node", width_),
          line_);
    }
    if (isEdge) {
      edges_.push_back({{fields[columns_[0]], fields[columns_[1]]}, line_});
    } else {
      addNode({fields[columns_[0]], readCoordinates(fields[columns_[1]], fields[columns_[2]], line_), line_});
    }
  }

  void addNode(const NodeRow& row) {
    const auto [earlier, isNew] = rowOf_.emplace(row.id, nodes_.size());
    if (!isNew) {
      throw InputError(format("node {} is listed on line {} already; give each node its own id",
                              inQuotes(row.id), nodes_[earlier->second].line),
                       line_);
    }
    nodes_.push_back(row);
    checkNodeCount(std::ssize(nodes_), line_);
  }

  Graph placeNodes() {
    Coordinates origin{kMaxCoordinate, -kMaxCoordinate};
    for (const NodeRow& row : nodes_) origin = {std::min(origin.x, row.at.x), std::max(origin.y, row.at.y)};
    std::vector<std::pair<Cell, std::size_t>> placed;
    placed.reserve(nodes_.size());
    for (const NodeRow& row : nodes_)
      placed.emplace_back(Cell{origin.y - row.at.y, row.at.x - origin.x}, placed.size());
    const auto precedes = [&](const auto& one, const auto& other) {
      keepPace(pacer_);
      return one < other;
    };
    if (!std::is_sorted(placed.begin(), placed.end())) std::sort(placed.begin(), placed.end(), precedes);

    std::vector<Cell> cells;
    for (const auto& [cell, index] : placed) {
      if (!cells.empty() && cells.back() == cell)
        refuseTwins(nodes_[placed[cells.size() - 1].second], nodes_[index]);
      nodes_[index].node = static_cast<Node>(cells.size());
      cells.push_back(cell);
    }
    Graph graph(std::move(cells));
    graph.setOrigin(origin);
    for (const NodeRow& row : nodes_) {
      keepPace(pacer_);
      graph.setName(row.node, printable(row.id));
    }
    return graph;
  }

  [[noreturn]] static void refuseTwins(const NodeRow& first, const NodeRow& second) {
    throw InputError(format("node {} repeats the point {},{} of node {} on line {}; keep one of them",
                            inQuotes(second.id), second.at.x, second.at.y, inQuotes(first.id), first.line),
                     second.line);
  }

  void addEdge(Graph& graph, const EdgeRow& edge) const {
    keepPace(pacer_);
    const auto rowOf = [&](std::string_view id) -> const NodeRow& {
      const auto found = rowOf_.find(id);
      if (found != rowOf_.end()) return nodes_[found->second];
      throw InputError(
          format("the edge ends on {}, which is no node; list it under nodeid,xloc,yloc", inQuotes(id)),
          edge.line);
    };
    const NodeRow& from = rowOf(edge.ids[0]);
    const NodeRow& to = rowOf(edge.ids[1]);
    if (!directionBetween(graph.cell(from.node), graph.cell(to.node))) {
      throw InputError(
          format(
              "node {} at {},{} and node {} at {},{} are not neighbours; an edge joins points one step apart",
              inQuotes(from.id), from.at.x, from.at.y, inQuotes(to.id), to.at.x, to.at.y),
          edge.line);
    }
    graph.join(from.node, to.node);
  }

  Pacer& pacer_;
  std::int64_t line_ = 0;
  Table table_ = Table::Unknown;
  std::array<std::size_t, 3> columns_{0, 1, 2};
  std::size_t width_ = 3;
  std::vector<NodeRow> nodes_;
  std::vector<EdgeRow> edges_;
  std::unordered_map<std::string_view, std::size_t, IdHash> rowOf_;
};

}  // namespace

std::vector<std::string_view> fieldsOf(std::string_view line) {
  Fields fields;
  splitFields(line, fields);
  return fields;
}

bool isRemark(const std::vector<std::string_view>& fields) {
  return fields.empty() || fields[0].starts_with('#') || fields[0].starts_with("```");
}

std::int64_t readWhole(std::string_view field, std::string_view what, std::int64_t least, std::int64_t most,
                       std::int64_t line) {
  if (const std::optional<std::int64_t> whole = parseInteger(field); whole >= least && whole <= most)
    return *whole;
  // Spreadsheets may write 12 as 12.0. Every limit is below 2^53, so a double holds the value exactly.
  const std::optional<double> number = parseNumber(field);
  if (!number || *number != std::floor(*number) || *number < static_cast<double>(least) ||
      *number > static_cast<double>(most)) {
    throw InputError(
        format("{} is {}; it must be a whole number from {} to {}", what, inQuotes(field), least, most),
        line);
  }
  return static_cast<std::int64_t>(*number);
}

Coordinates readCoordinates(std::string_view x, std::string_view y, std::int64_t line) {
  return {static_cast<int>(readWhole(x, "x", -kMaxCoordinate, kMaxCoordinate, line)),
          static_cast<int>(readWhole(y, "y", -kMaxCoordinate, kMaxCoordinate, line))};
}

Graph readTables(std::string_view text, Pacer& pacer) { return TableReader(pacer).read(text); }

std::string writeTables(const Graph& graph, Pacer& pacer) {
  bool numbered = true;
  for (Node node = 0; node < graph.size(); ++node) numbered = numbered && parseInteger(graph.name(node));
  const auto id = [&](Node node) { return numbered ? std::string(graph.name(node)) : std::to_string(node); };

  std::string text = "nodeid,xloc,yloc\n";
  for (Node node = 0; node < graph.size(); ++node) {
    keepPace(pacer);
    formatTo(text, "{},{},{}\n", id(node), graph.coordinates(node).x, graph.coordinates(node).y);
  }
  text += "nodeid1,nodeid2\n";
  for (Node node = 0; node < graph.size(); ++node) {
    keepPace(pacer);
    for (const Node other : {graph.links()[node][Right], graph.links()[node][Down]}) {
      if (other != kNoNode) formatTo(text, "{},{}\n", id(node), id(other));
    }
  }
  return text;
}

}  // namespace unriddle::munch
