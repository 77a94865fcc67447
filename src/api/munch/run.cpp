// `munch run`: follow munchers at one speed, in a given order, or in an order that loses.
#include "api/munch/input.h"
#include "api/munch/names.h"
#include "api/munch/operations.h"
#include "api/munch/out_of_time.h"
#include "api/munch/terminal/drawing.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::munch_ops {
namespace {

constexpr std::size_t kMostMunchersInOrder = 9;

struct Followed {
  const munch::Graph& graph;
  Labeller labeller;
  std::vector<munch::Plan> plans;
  munch::Run run;
  std::optional<Verdict> loss;  // if a losing order was looked for
  bool draw = false;

  [[nodiscard]] bool hasOrder() const { return plans.size() > 1 && plans.size() <= kMostMunchersInOrder; }
  [[nodiscard]] std::string order() const {
    std::string digits;
    for (const int who : run.order) digits += static_cast<char>('1' + who);
    return digits;
  }

  [[nodiscard]] std::vector<std::string> blackHoles() const {
    std::vector<std::string> labels;
    labels.reserve(run.paths.size());
    for (const std::vector<munch::Node>& path : run.paths) labels.push_back(graph.label(path.back()));
    return labels;
  }

  static void declare(Fields<Followed>& fields) {
    using Self = const Followed&;
    fields.addIfAny("verdict",
                    [](Self self) { return valueIf(self.loss == Verdict::Timeout, Verdict::Timeout); });
    fields.add("munched", [](Self self) { return self.run.munched(); });
    fields.add("paths", [](Self self) { return self.labeller.pathsOf(self.run); });
    fields.add("black_holes", &Followed::blackHoles);
    fields.add("left", [](Self self) { return self.labeller.labelsOf(self.run.left); });
    fields.add("order",
               [](Self self) { return self.hasOrder() ? std::optional(self.order()) : std::nullopt; });
    fields.add("can_lose", [](Self self) {
      return valueIf(self.loss && self.loss != Verdict::Timeout, self.loss == Verdict::Found);
    });
  }

  void plain(std::string& out) const {
    if (draw) return terminal(out, kPipeStyle);
    if (loss == Verdict::Timeout) out += "timeout\n";
    out += run.munched() ? "munched\n" : "not munched\n";
    for (const std::vector<munch::Node>& path : run.paths)
      formatTo(out, "path\t{}\n", join(labeller.labelsOf(path), " "));
    if (!run.munched()) formatTo(out, "left\t{}\n", join(labeller.labelsOf(run.left), " "));
    if (hasOrder()) formatTo(out, "order\t{}\n", order());
  }

  void terminal(std::string& out, const Style& style) const {
    out += drawRun(graph, run, style);
    for (std::size_t who = 0; who < plans.size(); ++who) {
      formatTo(out, "Muncher {}, {}, eats {}: {}\n", who + 1, plans[who].loop.text(),
               withCommas(run.paths[who].size()), briefly(graph, run.paths[who]));
    }
    out += summaryOf(graph, run, style);
    if (loss == Verdict::Found)
      formatTo(out, "This pair can lose, as it does with --order {}\n", inBrief(order()));
    if (loss == Verdict::None) out += "This pair wins under every interleaving.\n";
    if (loss == Verdict::Timeout) out += "Time ran out before every interleaving was tried.\n";
    if (!loss && plans.size() == 2 && run.munched())
      out += "That is one interleaving; --worst looks for one that loses.\n";
  }

  [[nodiscard]] Status status() const {
    if (loss == Verdict::Timeout) return Status::Timeout;
    return run.munched() ? Status::Ok : Status::No;
  }

  static std::string inBrief(const std::string& digits) {
    constexpr std::size_t kMostShown = 400;
    return digits.size() <= kMostShown ? format("'{}'", digits) : "set to the order that --json gives";
  }
};

void follow(Call& call) {
  const Options& options = call.options;
  const std::vector<munch::Loop> loops = loopsGiven(options);
  const std::vector<int> order = orderGiven(options);
  const auto answer = [&](const munch::Graph& graph, Batch& batch, const Context& context) {
    Followed record{.graph = graph, .labeller = {graph, context}, .draw = options.has("draw")};
    for (const std::string& start : options.texts("start"))
      record.plans.push_back({graph.find(start), loops[record.plans.size()]});
    munch::Loss loss{.order = order};
    if (options.has("worst")) {
      loss = findLoss(graph, {record.plans[0], record.plans[1]}, context);
      record.loss = loss.verdict;
    }
    record.run = unlessOutOfTime(runInOrder(graph, record.plans, loss.order, context));
    batch.add(record);
  };
  answerGraphs(call, answer, addUnfinished);
}

}  // namespace

Operation runOperation() {
  std::vector<Option> options = muncherOptions(true);
  options.insert(options.end(), {drawFlag(), graphFormatOption()});
  return {.name = "run",
          .summary = "Follow one or more munchers and show what they eat",
          .inputs = graphInputs(),
          .options = options,
          .example = {{"2x5"}, {{"start", "r1c1"}, {"loop", "DURL"}}},
          .run = follow,
          .records = recordsOf<Followed, Unfinished>()};
}

}  // namespace unriddle::api::munch_ops
