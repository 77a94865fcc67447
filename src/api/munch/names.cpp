#include "api/munch/names.h"

#include "api/munch/out_of_time.h"
#include "core/text.h"

namespace unriddle::api::munch_ops {

std::string Labeller::labelOf(munch::Node node) const {
  if (pacer_.stopped()) throw OutOfTime();
  return graph_->label(node);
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
