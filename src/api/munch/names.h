// Nodes and plans as people name them.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/api/fields.h"
#include "unriddle/munch/run.h"

namespace unriddle::api::munch_ops {

std::vector<std::string> labelsOf(const munch::Graph& graph, std::span<const munch::Node> nodes);
std::vector<std::vector<std::string>> pathLabelsOf(const munch::Graph& graph, const munch::Run& run);

struct NamedPlan {
  std::string start;
  std::string loop;

  static void declare(Fields<NamedPlan>& fields);
};

std::vector<NamedPlan> named(const munch::Graph& graph, std::span<const munch::Plan> plans);
/// "A LURD", with `separator` between munchers.
std::string textOf(const std::vector<NamedPlan>& plans, std::string_view separator);

}  // namespace unriddle::api::munch_ops
