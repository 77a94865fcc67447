// `munch convert`.
#include "api/common/common_options.h"
#include "api/munch/input.h"
#include "api/munch/operations.h"
#include "core/format.h"
#include "unriddle/munch/formats.h"

namespace unriddle::api::munch_ops {
namespace {

struct Converted {
  const munch::Graph& graph;
  munch::Format format;
  std::string text;

  static void declare(Fields<Converted>& fields) {
    fields.add("format", &Converted::format);
    fields.add("nodes", [](const Converted& self) { return self.graph.size(); });
    fields.add("edges", [](const Converted& self) { return self.graph.edges(); });
    fields.add("graph", &Converted::text);
  }
  void plain(std::string& out) const { out += text; }
};

/// The output is to replace the input.
void convertInPlace(Call& call) {
  const Options& options = call.options;
  for (const Input& input : call.inputs) {
    input.readWhole().parse([&](std::string_view text) {
      if (isRecords(text))
        throw InputError(
            "converting in place would lose the other fields of this JSON; write to another file");
      const munch::Format from =
          options.has("format") ? options.choice<munch::Format>("format") : munch::recognise(text);
      const munch::Format to = options.has("to") ? options.choice<munch::Format>("to") : from;
      const munch::Graph graph = readGraph(text, from);
      const Converted converted{graph, to, writeGraph(graph, to)};
      if (const std::optional<std::string> lost =
              munch::lossInConverting(text, from, graph, converted.text, to)) {
        throw InputError(format("converting in place would lose {}; write to another file", *lost));
      }
      call.sink.add(converted);
    });
  }
}

void convert(Call& call) {
  if (call.mustLoseNothing) return convertInPlace(call);
  const auto to = call.options.choice<munch::Format>("to");
  answerGraphs(call, [&](const munch::Graph& graph, Batch& batch, const Context&) {
    batch.add(Converted{graph, to, writeGraph(graph, to)});
  });
}

}  // namespace

Operation convertOperation() {
  return {.name = "convert",
          .summary = "Write a graph in another format",
          .inputs = graphInputs(),
          .options = {toOption(formatNames()).byDefault("drawing").withExtension("csv", "contest"),
                      graphFormatOption()},
          .example = {{"examples/munch/eighteen.txt"}, {{"to", "contest"}}},
          .run = convert,
          .records = recordsOf<Converted>(),
          .convertsInPlace = true};
}

}  // namespace unriddle::api::munch_ops
