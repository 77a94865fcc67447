// Which format a text is in, the one-line forms, and ROWSxCOLS.
#include "munch/formats/formats.h"

#include <algorithm>

#include "core/format.h"
#include "core/lines.h"
#include "core/text.h"
#include "unriddle/core/error.h"
#include "unriddle/munch/formats.h"

namespace unriddle::munch {
namespace {

/// A step is a line, a mark or a node. A graph of fewer is done in no time, whatever the context says.
constexpr std::uint32_t kStepsBetweenLooks = 1 << 17;

/// The two runs of digits in `3x4`, `3 X 4` or `3×4`.
std::optional<std::array<std::string_view, 2>> sidesIn(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789";
  text = trim(text);
  const std::size_t crossBegin = text.find_first_not_of(kDigits);
  if (crossBegin == 0 || crossBegin == std::string_view::npos) return std::nullopt;
  const std::size_t crossEnd = text.find_last_not_of(kDigits) + 1;
  const std::string_view cross = trim(text.substr(crossBegin, crossEnd - crossBegin), " ");
  if (crossEnd == text.size() || (cross != "x" && cross != "X" && cross != "×")) return std::nullopt;
  return std::array{text.substr(0, crossBegin), text.substr(crossEnd)};
}

/// Also true of a slip such as `3x`, which deserves a message about sizes.
bool looksLikeSize(std::string_view text) {
  text = trim(text);
  const std::size_t cross = text.find('x');
  return sidesIn(text) || (cross != std::string_view::npos && cross > 0 && isDigit(text[cross - 1]) &&
                           text.find_first_not_of("0123456789x-") == std::string_view::npos);
}

Graph readSize(std::string_view text) {
  const auto sides = sidesIn(text);
  if (!sides)
    throw InputError(format("{} is no size; write ROWSxCOLS, such as 4x5", inQuotes(trim(text))), 1);
  const auto side = [](std::string_view digits) {
    return static_cast<int>(std::min<std::int64_t>(parseInteger(digits).value_or(INT64_MAX), kMaxNodes + 1));
  };
  return Graph::grid(side((*sides)[0]), side((*sides)[1]));
}

std::string writeSize(const Graph& graph) {
  const std::int64_t cells = std::int64_t{graph.rows()} * graph.columns();
  if (graph.size() != cells || graph.edges() != (2 * cells) - graph.rows() - graph.columns()) {
    throw InputError("only a full grid can be written as a size; write this graph as a drawing");
  }
  return format("{}x{}\n", graph.rows(), graph.columns());
}

/// Whether one of the first lines is the contest's heading or, for want of one, a row of three numbers.
bool hasTables(std::string_view text) {
  constexpr std::size_t kOpening = 4096;
  const std::vector<std::string_view> lines = splitLines(text.substr(0, kOpening));
  return std::any_of(lines.begin(), lines.end(), [](std::string_view line) {
    const std::vector<std::string_view> fields = fieldsOf(line);
    const auto isNumber = [](std::string_view field) { return parseInteger(field).has_value(); };
    return lowerAscii(line).find("nodeid") != std::string::npos ||
           (fields.size() == 3 && std::all_of(fields.begin(), fields.end(), isNumber));
  });
}

}  // namespace

Format recognise(std::string_view text) {
  if (looksLikeSize(text)) return Format::Size;
  if (hasTables(text)) return Format::Contest;
  // A stray mark should be blamed in the format that the rest is in.
  const auto cells = std::count(text.begin(), text.end(), '#');
  return cells > 0 && cells >= std::count_if(text.begin(), text.end(), isLetter) ? Format::Cells
                                                                                 : Format::Drawing;
}

bool isOneLineGraph(std::string_view text) {
  if (looksLikeSize(text) || text.find('|') != std::string_view::npos) return true;
  if (text.find('#') != std::string_view::npos)
    return text.find_first_not_of("#./ ") == std::string_view::npos;
  const std::vector<std::string_view> names = split(text, '-');
  return names.size() > 1 &&
         std::all_of(names.begin(), names.end(), [](std::string_view name) { return name.size() == 1; });
}

Graph readGraph(std::string_view text, std::optional<Format> format) {
  return readGraph(text, format, {}).value();
}

std::optional<Graph> readGraph(std::string_view text, std::optional<Format> format,
                               const Context& context) try {
  Pacer pacer(context, kStepsBetweenLooks);
  std::string unfolded;
  if (trim(text).find('\n') == std::string_view::npos) {
    unfolded = text;
    std::replace(unfolded.begin(), unfolded.end(), '/', '\n');
    text = unfolded;
  }
  switch (format ? *format : recognise(text)) {
    case Format::Cells:
      return readCells(text, pacer);
    case Format::Drawing:
      return readDrawing(text, pacer);
    case Format::Contest:
      return readTables(text, pacer);
    case Format::Size:
      break;
  }
  return readSize(text);
} catch (const TextStopped&) {
  return std::nullopt;
}

std::optional<std::string> lossInConverting(std::string_view text, Format from, const Graph& graph,
                                            std::string_view written, Format to, const Context& context) {
  constexpr const char* kUnchecked = "what there was no time to check";
  Pacer pacer(context, kStepsBetweenLooks);
  for (const auto [line, number] : EachLine(from == Format::Contest ? text : "")) {
    if (pacer.stopped()) return kUnchecked;
    const std::vector<std::string_view> fields = fieldsOf(line);
    const auto isKept = [](std::string_view field) {
      const std::string name = lowerAscii(field);
      return parseNumber(field) || name.starts_with("nodeid") || name == "xloc" || name == "yloc";
    };
    if (fields.size() > 3 || !std::ranges::all_of(fields, isKept)) return format("some of line {}", number);
  }
  const std::optional<Graph> copy = readGraph(written, to, context);
  for (Node node = 0; node < graph.size(); ++node) {
    if (!copy || pacer.stopped()) return kUnchecked;
    const std::string_view name = graph.name(node);
    if (!name.empty() && name != copy->name(node) && name != std::to_string(node))
      return "the name " + inQuotes(name);
  }
  if (copy && copy->coordinates(0) != graph.coordinates(0)) return "the coordinates";
  return std::nullopt;
}

std::string writeGraph(const Graph& graph, Format format) { return writeGraph(graph, format, {}).value(); }

std::optional<std::string> writeGraph(const Graph& graph, Format format, const Context& context) try {
  Pacer pacer(context, kStepsBetweenLooks);
  switch (format) {
    case Format::Cells:
      return writeCells(graph, pacer);
    case Format::Drawing:
      return writeDrawing(graph, pacer);
    case Format::Contest:
      return writeTables(graph, pacer);
    case Format::Size:
      break;
  }
  return writeSize(graph);
} catch (const TextStopped&) {
  return std::nullopt;
}

}  // namespace unriddle::munch
