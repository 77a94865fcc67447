// `queens list`: the solutions, streamed as one list, as lines, or as a gallery of boards.

#include <algorithm>
#include <limits>

#include "api/common/common_options.h"
#include "api/queens/drawing.h"
#include "api/queens/operations.h"
#include "api/queens/stream.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/queens/list.h"

namespace unriddle::api {
namespace {

constexpr std::uint64_t kSolutionsInJson = 100'000;

/// Boards side by side, each above its list of rows.
class SolutionGallery {
 public:
  explicit SolutionGallery(const Style& style) : style_(style) {}

  void add(std::span<const int> solution, std::string& out) {
    const int size = static_cast<int>(solution.size());
    QueensDrawing drawing(size);
    drawing.mark(queens::cellsOf(solution), QueensDrawing::Mark::Queen);
    std::string caption;
    appendQueenRows(caption, solution);
    const int width = static_cast<int>(caption.size());
    const bool first = lines_.empty();
    lines_.resize(size + 1);
    for (int row = 0; row < size; ++row) {
      lines_[row] += std::string(first ? 1 : width - 2 * size + 1 + kGap, ' ') + drawing.row(row, style_);
    }
    lines_[size] += std::string(first ? 0 : kGap, ' ') + caption;
    if (static_cast<int>(lines_[size].size()) + kGap + width > style_.columns) finishShelf(out);
  }

  void finishShelf(std::string& out) {
    if (!lines_.empty()) out += join(lines_, "\n") + "\n\n";
    lines_.clear();
  }

 private:
  static constexpr int kGap = 2;

  Style style_;
  std::vector<std::string> lines_;
};

enum class ListForm : std::uint8_t { Json, Nested, Lines, Gallery };

ListForm listFormOf(const Call& call, int size) {
  if (call.sink.view() == View::Json) return ListForm::Json;
  if (call.options.has("lines")) return ListForm::Lines;
  if (call.sink.view() == View::Plain) return ListForm::Nested;
  return QueensDrawing::fits(size, call.sink.style()) ? ListForm::Gallery : ListForm::Lines;
}

LimitedStream streamOfSolutions(Call& call, int size) {
  // On larger boards solutions come in bursts, far apart, and none should wait for the next.
  constexpr int kLargestBuffered = 20;
  std::uint64_t limit =
      call.sink.view() == View::Json ? kSolutionsInJson : std::numeric_limits<std::uint64_t>::max();
  if (call.options.has("limit")) limit = limitOf(call.options);
  return {call.sink, limit, size <= kLargestBuffered ? std::size_t{1} << 16 : 1};
}

void listQueens(Call& call) {
  const int size = boardSizeOf(call, queens::kMaxListedSize, "listed");
  const bool distinct = call.options.has("distinct");
  const ListForm form = listFormOf(call, size);
  LimitedStream stream = streamOfSolutions(call, size);
  SolutionGallery gallery(call.sink.style());
  const auto add = [&](std::span<const int> solution) {
    if (!stream.admit()) return false;
    if (form == ListForm::Gallery) {
      gallery.add(solution, stream.text());
    } else {
      if (form != ListForm::Lines && stream.items() > 1) stream.text() += ',';
      appendQueenRows(stream.text(), solution);
      if (form == ListForm::Lines) stream.text() += '\n';
    }
    stream.passOnIfFull();
    return true;
  };

  if (form == ListForm::Json) formatTo(stream.text(), R"({{"size":{},"solutions":[)", size);
  if (form == ListForm::Nested) stream.text() += '[';
  const Stopwatch stopwatch;
  const queens::Listing listing = queens::list(size, {.distinct = distinct}, add, call.context);
  gallery.finishShelf(stream.text());
  stream.end(listing.complete);
  if (form == ListForm::Nested) stream.text() += "]\n";
  if (form == ListForm::Gallery && listing.complete) {
    stream.text() += counted(stream.items(), distinct ? "distinct solution" : "solution") + '\n';
  }
  const bool stats = call.options.has("stats");
  if (JsonWriter json(stream.text()); stats && form == ListForm::Json) {
    writeStats(json, listing.nodes, stopwatch.seconds());
  }
  stream.finish(listing.complete, "solution");
  if (stats) noteSearchStats(call, listing.nodes, stopwatch.seconds());
}

}  // namespace

Operation queensListOperation() {
  return {.name = "list",
          .summary = "List every solution, in order, as the row of each column's queen",
          .inputs = boardSizeInput(queens::kMaxListedSize),
          .options = {Option::flag("distinct",
                                   "keep only the smallest of the solutions that are turns or "
                                   "reflections of each other"),
                      Option::flag("lines", "print one solution a line, and nothing else"),
                      Option::integer("limit",
                                      format("the most solutions; 0 lifts the limit, which is {} in JSON "
                                             "and none in text",
                                             kSolutionsInJson),
                                      0),
                      statsOption()},
          .example = {.inputs = {"6"}},
          .run = listQueens};
}

}  // namespace unriddle::api
