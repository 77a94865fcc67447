// What the munch operations read: graphs, munchers and sizes.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/api/operation.h"
#include "unriddle/munch/graph.h"

namespace unriddle::api::munch_ops {

/// Whether the text is JSON, such as the records of `convert` and `hunt`.
bool isRecords(std::string_view text);

Inputs graphInputs();

Option graphFormatOption();
Option drawFlag();

/// `start`, `loop`, `worst` and `order`. The first two may be required.
std::vector<Option> muncherOptions(bool required);
/// Throws InputError unless those options agree with each other.
std::vector<munch::Loop> loopsGiven(const Options& options);
std::vector<int> orderGiven(const Options& options);

using GraphAnswer = std::function<void(const munch::Graph&, Batch&, const Context&)>;
/// Answers each graph of the inputs. An InputError takes the place of that graph's answer. So does what
/// `ifOutOfTime` adds, if reading or answering throws OutOfTime; without it, reading ignores the timeout.
void answerGraphs(Call& call, const GraphAnswer& answer, const std::function<void(Batch&)>& ifOutOfTime);

/// The graphs of one document. Throws InputError.
std::vector<munch::Graph> graphsIn(const Document& document, const Options& options);

/// The one word after the verb. `what` names it in the error.
int sizeGiven(const Call& call, std::string_view what, int least, int most);

}  // namespace unriddle::api::munch_ops
