// The list of munch operations, what they share, and `convert`.
#include "api/munch/graphs.h"

#include "api/common/answer_each.h"
#include "api/common/common_options.h"
#include "api/table/operation_lists.h"
#include "core/text.h"
#include "unriddle/munch/formats.h"

namespace unriddle::api {
namespace munch_ops {
namespace {

std::vector<std::string> formatNames() {
  std::vector<std::string> names;
  names.reserve(munch::kFormats.size());
  for (const munch::Format format : munch::kFormats) names.emplace_back(nameOf(format));
  return names;
}

struct Converted {
  const munch::Graph& graph;
  munch::Format format;
  std::string text;

  void fields(JsonWriter& json) const {
    json.field("format", format);
    json.field("nodes", graph.size());
    json.field("edges", graph.edges());
    json.field("graph", text);
  }
  void plain(std::string& out) const { out += text; }
};

void convert(Call& call) {
  const auto format = call.options.choice<munch::Format>("to");
  answerGraphs(call, [&](const munch::Graph& graph, Batch& batch, const Context&) {
    batch.add(Converted{graph, format, writeGraph(graph, format)});
  });
}

Operation convertOperation() {
  return {.name = "convert",
          .summary = "Write a graph in another format",
          .inputs = graphInputs(),
          .options = {toOption(formatNames()).byDefault("drawing").withExtension("csv", "contest"),
                      graphFormatOption()},
          .example = {{"examples/munch/eighteen.txt"}, {{"to", "contest"}}},
          .run = convert};
}

}  // namespace

Inputs graphInputs() {
  return {Inputs::Kind::Documents, "[GRAPH...]",
          "a file with a cell map, a drawing or the contest's tables; or ROWSxCOLS; or a picture with / "
          "between its rows",
          munch::isOneLineGraph};
}

Option graphFormatOption() { return formatOption(formatNames()); }

Option drawOption() { return Option::flag("draw", "draw the paths even when the output is not a terminal"); }

void answerGraphs(Call& call,
                  const std::function<void(const munch::Graph&, Batch&, const Context&)>& answer) {
  std::optional<munch::Format> format;
  if (call.options.has("format")) format = call.options.choice<munch::Format>("format");
  answerEach(call, call.inputs.size(), [&](std::uint64_t index, Batch& batch, const Context& context) {
    const munch::Graph graph =
        call.inputs[index].readWhole().parse([&](std::string_view text) { return readGraph(text, format); });
    // The time allowed is for the search, so it starts once the graph is read.
    reading(call.inputs[index].name, [&] { answer(graph, batch, context.withTimeout(context.timeout())); });
  });
}

std::vector<std::string> labelsOf(const munch::Graph& graph, std::span<const munch::Node> nodes) {
  std::vector<std::string> labels;
  labels.reserve(nodes.size());
  for (const munch::Node node : nodes) labels.push_back(graph.label(node));
  return labels;
}

void NamedPlan::fields(JsonWriter& json) const {
  json.field("start", start);
  json.field("loop", loop);
}

std::vector<NamedPlan> named(const munch::Graph& graph, std::span<const munch::Plan> plans) {
  std::vector<NamedPlan> names;
  for (const munch::Plan& plan : plans) names.push_back({graph.label(plan.start), plan.loop.text()});
  return names;
}

std::string textOf(const std::vector<NamedPlan>& plans, std::string_view separator) {
  std::vector<std::string> texts;
  texts.reserve(plans.size());
  for (const NamedPlan& plan : plans) texts.push_back(plan.start + ' ' + plan.loop);
  return join(texts, separator);
}

}  // namespace munch_ops

std::vector<Operation> munchOperations() {
  using namespace munch_ops;
  return {runOperation(),    solveOperation(), gridsOperation(),   shapesOperation(), huntOperation(),
          fewestOperation(), checkOperation(), convertOperation(), pictureOperation()};
}

}  // namespace unriddle::api
