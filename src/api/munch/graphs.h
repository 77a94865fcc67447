// What the munch operations share: their inputs, and the writing of nodes and plans.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "unriddle/api/operation.h"
#include "unriddle/munch/graph.h"

namespace unriddle::api::munch_ops {

Operation runOperation();
Operation solveOperation();
Operation gridsOperation();
Operation shapesOperation();
Operation huntOperation();
Operation fewestOperation();
Operation checkOperation();
Operation pictureOperation();

Inputs graphInputs();
Option graphFormatOption();
Option drawOption();

/// `start`, `loop`, `worst` and `order`. The first two may be required.
std::vector<Option> muncherOptions(bool required);
/// Throws InputError unless those options agree with each other.
std::vector<munch::Loop> loopsGiven(const Options& options);
std::vector<int> orderGiven(const Options& options);

/// Reads a graph from each input and answers it. An InputError takes the place of that graph's answer.
void answerGraphs(Call& call, const std::function<void(const munch::Graph&, Batch&, const Context&)>& answer);

std::vector<std::string> labelsOf(const munch::Graph& graph, std::span<const munch::Node> nodes);

/// A plan as people name it.
struct NamedPlan {
  std::string start;
  std::string loop;

  void fields(JsonWriter& json) const;
};

std::vector<NamedPlan> named(const munch::Graph& graph, std::span<const munch::Plan> plans);
/// "A LURD", with `separator` between munchers.
std::string textOf(const std::vector<NamedPlan>& plans, std::string_view separator);

}  // namespace unriddle::api::munch_ops
