#include "api/munch/names.h"

#include "core/text.h"

namespace unriddle::api::munch_ops {

std::vector<std::string> labelsOf(const munch::Graph& graph, std::span<const munch::Node> nodes) {
  std::vector<std::string> labels;
  labels.reserve(nodes.size());
  for (const munch::Node node : nodes) labels.push_back(graph.label(node));
  return labels;
}

std::vector<std::vector<std::string>> pathLabelsOf(const munch::Graph& graph, const munch::Run& run) {
  std::vector<std::vector<std::string>> paths;
  paths.reserve(run.paths.size());
  for (const std::vector<munch::Node>& path : run.paths) paths.push_back(labelsOf(graph, path));
  return paths;
}

void NamedPlan::declare(Fields<NamedPlan>& fields) {
  fields.add("start", &NamedPlan::start);
  fields.add("loop", &NamedPlan::loop);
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

}  // namespace unriddle::api::munch_ops
