// `munch run`: follow munchers at one speed, in a given order, or in an order that loses.
#include "api/common/common_options.h"
#include "api/munch/drawing.h"
#include "api/munch/graphs.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::munch_ops {
namespace {

constexpr std::size_t kMostMunchersInOrder = 9;

struct Followed {
  const munch::Graph& graph;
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

  void fields(JsonWriter& json) const {
    std::vector<std::vector<std::string>> paths;
    std::vector<munch::Node> blackHoles;
    for (const std::vector<munch::Node>& path : run.paths) {
      paths.push_back(labelsOf(graph, path));
      blackHoles.push_back(path.back());
    }
    if (loss == Verdict::Timeout) json.field("verdict", *loss);
    json.field("munched", run.munched());
    json.field("paths", paths);
    json.field("black_holes", labelsOf(graph, blackHoles));
    json.field("left", labelsOf(graph, run.left));
    json.fieldOrNull("order", hasOrder(), hasOrder() ? order() : "");
    json.fieldOrNull("can_lose", loss && loss != Verdict::Timeout, loss == Verdict::Found);
  }

  void plain(std::string& out) const {
    if (draw) return terminal(out, kPipeStyle);
    if (loss == Verdict::Timeout) out += "timeout\n";
    out += run.munched() ? "munched\n" : "not munched\n";
    for (const std::vector<munch::Node>& path : run.paths)
      formatTo(out, "path\t{}\n", join(labelsOf(graph, path), " "));
    if (!run.munched()) formatTo(out, "left\t{}\n", join(labelsOf(graph, run.left), " "));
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
  answerGraphs(call, [&](const munch::Graph& graph, Batch& batch, const Context& context) {
    Followed record{.graph = graph, .draw = options.has("draw")};
    for (const std::string& start : options.texts("start"))
      record.plans.push_back({graph.find(start), loops[record.plans.size()]});
    munch::Loss loss{.order = order};
    if (options.has("worst")) {
      loss = findLoss(graph, {record.plans[0], record.plans[1]}, context);
      record.loss = loss.verdict;
    }
    record.run = runInOrder(graph, record.plans, loss.order);
    batch.add(record);
  });
}

}  // namespace

std::vector<munch::Loop> loopsGiven(const Options& options) {
  const std::size_t starts = options.texts("start").size();
  if (options.texts("loop").size() != starts) {
    throw InputError(format("found {} and {}; give one --start and one --loop for each muncher",
                            counted(starts, "start"), counted(options.texts("loop").size(), "loop")));
  }
  if (options.has("worst") && (starts != 2 || options.has("order"))) {
    throw InputError(
        "--worst finds an order for two munchers; give two of --start and --loop, and no --order");
  }
  std::vector<munch::Loop> loops;
  for (const std::string& loop : options.texts("loop")) loops.push_back(munch::Loop::parse(loop));
  return loops;
}

std::vector<int> orderGiven(const Options& options) {
  std::vector<int> order;
  if (!options.has("order")) return order;
  for (const char mark : options.text("order")) {
    if (mark == ' ' || mark == ',') continue;
    if (mark < '1' || mark > '9') {
      throw InputError(format("--order is a muncher's number for each move, such as 1122, not {}",
                              inQuotes(options.text("order"))));
    }
    order.push_back(mark - '1');
  }
  return order;
}

std::vector<Option> muncherOptions(bool required) {
  std::vector<Option> options{
      Option::text("start", "NODE", "where a muncher starts: a node's name, or a cell such as r2c3")
          .taking(Option::Count::Repeated),
      Option::text("loop", "LURD", "that muncher's order of left, up, right and down")
          .taking(Option::Count::Repeated),
      Option::flag("worst", "for two munchers, show an interleaving that loses, if there is one"),
      Option::text("order", "DIGITS",
                   "which muncher makes each move, such as 1122; then all go at one speed")};
  options[0].mandatory = options[1].mandatory = required;
  return options;
}

Operation runOperation() {
  std::vector<Option> options = muncherOptions(true);
  options.insert(options.end(), {drawOption(), graphFormatOption()});
  return {.name = "run",
          .summary = "Follow one or more munchers and show what they eat",
          .inputs = graphInputs(),
          .options = options,
          .example = {{"2x5"}, {{"start", "r1c1"}, {"loop", "DURL"}}},
          .run = follow};
}

}  // namespace unriddle::api::munch_ops
