// `queens list`: the solutions, streamed as one list, as lines, or as a gallery of boards.

#include <limits>

#include "api/common/common_options.h"
#include "api/common/effort.h"
#include "api/common/record_stream.h"
#include "api/queens/input.h"
#include "api/queens/operations.h"
#include "api/queens/streaming.h"
#include "api/queens/terminal/drawing.h"
#include "api/queens/terminal/gallery.h"
#include "api/queens/text.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/queens/list.h"

namespace unriddle::api {
namespace {

constexpr std::uint64_t kSolutionsInJson = 100'000;

enum class ListForm : std::uint8_t { Json, Nested, Lines, Gallery };

ListForm listFormOf(const Call& call, int size) {
  if (call.sink.view() == View::Json) return ListForm::Json;
  if (call.options.has("lines")) return ListForm::Lines;
  if (call.sink.view() == View::Plain) return ListForm::Nested;
  return QueensDrawing::fits(size, call.sink.style()) ? ListForm::Gallery : ListForm::Lines;
}

std::uint64_t mostSolutions(const Call& call) {
  if (call.options.has("limit")) return limitOf(call.options);
  return call.sink.view() == View::Json ? kSolutionsInJson : std::numeric_limits<std::uint64_t>::max();
}

struct QueensListRecord {
  int size;
  StreamEnd end;
  std::string closing;  ///< the text after the last solution
  std::optional<Effort> effort;

  [[nodiscard]] Status status() const { return end.status(); }
  static void declare(Fields<QueensListRecord>& fields) {
    fields.add("size", &QueensListRecord::size);
    fields.addStreamed<std::vector<int>>("solutions");
    fields.include(&QueensListRecord::end);
  }
  void plain(std::string& out) const { out += closing; }
};

void listQueens(Call& call) {
  // On larger boards solutions come in bursts, far apart, and none should wait for the next.
  constexpr int kLargestBuffered = 20;
  const int size = boardSizeOf(call, queens::kMaxListedSize, "listed");
  const bool distinct = call.options.has("distinct");
  const ListForm form = listFormOf(call, size);
  QueensListRecord record{size, {mostSolutions(call)}};
  RecordStream stream(call.sink, record,
                      size <= kLargestBuffered ? RecordStream<QueensListRecord>::kUsualPiece : 1);
  SolutionGallery gallery(call.sink.style());
  const auto add = [&](std::span<const int> solution) {
    if (!record.end.admit()) return false;
    stream.addText([&](std::string& out) {
      if (form == ListForm::Gallery) return gallery.add(solution, out);
      if (form == ListForm::Nested && record.end.items > 1) out += ',';
      appendQueenRows(out, solution);
      if (form == ListForm::Lines) out += '\n';
    });
    return true;
  };

  if (form == ListForm::Nested) stream.batch().text() += '[';
  const EffortMeter meter(call);
  const queens::Listing listing = queens::list(size, {.distinct = distinct}, add, call.context);
  record.effort = meter.read(listing.nodes);
  record.end.complete = listing.complete;
  gallery.finishShelf(stream.batch().text());
  if (form == ListForm::Nested) record.closing = "]\n";
  if (form == ListForm::Gallery && listing.complete) {
    record.closing = counted(record.end.items, distinct ? "distinct solution" : "solution") + '\n';
  }
  stream.finish(record);
  record.end.explain(call.sink, "solution");
  noteEffort(call.sink, record.effort);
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
          .run = listQueens,
          .records = recordsOf<QueensListRecord>()};
}

}  // namespace unriddle::api
