// `ladder convert`.
#include "unriddle/ladder/convert.h"

#include "api/common/common_options.h"
#include "api/ladder/input.h"
#include "api/ladder/operations.h"

namespace unriddle::api::ladder_ops {
namespace {

struct GraphText {
  std::string text;
  bool complete = true;

  [[nodiscard]] Status status() const { return complete ? Status::Ok : Status::Timeout; }
  static void declare(Fields<GraphText>& fields) {
    fields.addIfAny("verdict",
                    [](const GraphText& self) { return valueIf(!self.complete, Verdict::Timeout); });
    fields.add("text", [](const GraphText& self) { return self.complete ? &self.text : nullptr; });
  }
  void plain(std::string& out) const { out += text; }
};

void runConvert(Call& call) {
  const ladder::WordList words = listGiven(call);
  GraphText record;
  const auto write = [&](std::string_view piece) {
    if (call.sink.view() != View::Json) {
      call.sink.print(piece);
    } else if (record.text.append(piece).size() > kLargestDocument) {
      throw InputError(
          "the graph is too large for one JSON record; write it as plain text, or choose a --length");
    }
  };
  record.complete = ladder::writeGraph(words, sizeOf(call.options, "length"),
                                       call.options.choice<ladder::GraphFormat>("to"), write, call.context);
  if (!record.complete) call.sink.note("stopped before the whole graph was written");
  call.sink.add(record);
}

}  // namespace

Operation convertOperation() {
  return {.name = "convert",
          .summary = "Write the word graph as DOT or as a list of edges",
          .inputs = listInput(),
          .options = withWordsOptions({lengthOption("only the words with this many letters"),
                                       toOption({"dot", "edges"})
                                           .byDefault("dot")
                                           .withExtension("gv", "dot")
                                           .withExtension("txt", "edges")
                                           .withExtension("edgelist", "edges")}),
          .example = {{}, {{"words", "examples/ladder/numbers.txt"}, {"to", "dot"}}},
          .run = runConvert,
          .answers = Operation::Answers::OneForAll,
          .records = recordsOf<GraphText>()};
}

}  // namespace unriddle::api::ladder_ops
