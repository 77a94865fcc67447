// `munch convert`.
#include "api/common/choices.h"
#include "api/common/common_options.h"
#include "api/munch/input.h"
#include "api/munch/operations.h"
#include "api/munch/out_of_time.h"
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

/// With no line, which would replace an output file.
void addUnconverted(Batch& batch) {
  batch.add(Unfinished{.line = ""});
  batch.note("the graph is not converted: the time ran out");
}

/// The output is to replace the input.
void convertInPlace(Call& call) try {
  const Options& options = call.options;
  for (const Input& input : call.inputs) {
    input.readWhole().parse([&](std::string_view text) {
      if (isRecords(text))
        throw InputError(
            "converting in place would lose the other fields of this JSON; write to another file");
      const munch::Format from =
          options.has("format") ? options.choice<munch::Format>("format") : munch::recognise(text);
      const munch::Format to = options.has("to") ? options.choice<munch::Format>("to") : from;
      const munch::Graph graph = unlessOutOfTime(readGraph(text, from, call.context));
      const Converted converted{graph, to, unlessOutOfTime(writeGraph(graph, to, call.context))};
      if (const auto lost = munch::lossInConverting(text, from, graph, converted.text, to, call.context)) {
        if (call.context.stopped()) throw OutOfTime();
        throw InputError(format("converting in place would lose {}; write to another file", *lost));
      }
      call.sink.add(converted);
    });
  }
} catch (const OutOfTime&) {
  Batch batch = call.sink.batch();
  addUnconverted(batch);
  call.sink.write(batch);
}

void convert(Call& call) {
  if (call.mustLoseNothing) return convertInPlace(call);
  const auto to = call.options.choice<munch::Format>("to");
  const auto answer = [&](const munch::Graph& graph, Batch& batch, const Context& context) {
    batch.add(Converted{graph, to, unlessOutOfTime(writeGraph(graph, to, context))});
  };
  answerGraphs(call, answer, addUnconverted);
}

}  // namespace

Operation convertOperation() {
  return {
      .name = "convert",
      .summary = "Write a graph in another format",
      .inputs = graphInputs(),
      .options = {toOption(namesOfEach(munch::kFormats)).byDefault("drawing").withExtension("csv", "contest"),
                  graphFormatOption()},
      .example = {{"examples/munch/eighteen.txt"}, {{"to", "contest"}}},
      .run = convert,
      .records = recordsOf<Converted, Unfinished>(),
      .convertsInPlace = true};
}

}  // namespace unriddle::api::munch_ops
