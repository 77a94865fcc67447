// Nodes and plans as people name them.
#pragma once

#include <cstdint>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/api/fields.h"
#include "unriddle/core/context.h"
#include "unriddle/munch/run.h"

namespace unriddle::api::munch_ops {

/// Names the nodes of a run one by one as they are written, since there may be millions. Its lists throw
/// OutOfTime once the context has run out.
class Labeller {
 public:
  /// Both must outlive it, and it its lists.
  Labeller(const munch::Graph& graph, const Context& context)
      : graph_(&graph), pacer_(context, kNodesBetweenLooks) {}

  [[nodiscard]] auto labelsOf(std::span<const munch::Node> nodes) const {
    return nodes | std::views::transform([this](munch::Node node) { return labelOf(node); });
  }
  [[nodiscard]] auto pathsOf(const munch::Run& run) const {
    return std::span(run.paths) |
           std::views::transform([this](std::span<const munch::Node> path) { return labelsOf(path); });
  }

 private:
  static constexpr std::uint32_t kNodesBetweenLooks = 1 << 19;

  [[nodiscard]] std::string labelOf(munch::Node node) const;

  const munch::Graph* graph_;
  mutable Pacer pacer_;
};

struct NamedPlan {
  std::string start;
  std::string loop;

  static void declare(Fields<NamedPlan>& fields);
};

std::vector<NamedPlan> named(const munch::Graph& graph, std::span<const munch::Plan> plans);
/// "A LURD", with `separator` between munchers.
std::string textOf(const std::vector<NamedPlan>& plans, std::string_view separator);

}  // namespace unriddle::api::munch_ops
