// `ladder stats`.
#include "unriddle/ladder/stats.h"

#include "api/ladder/input.h"
#include "api/ladder/operations.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::ladder_ops {
namespace {

void declareStats(Fields<ladder::Stats>& fields) {
  using ladder::Stats;
  fields.add("verdict", [](const Stats& stats) { return stats.exact ? Verdict::Found : Verdict::Timeout; });
  fields.add("words", &Stats::words);
  fields.add("edges", &Stats::edges);
  fields.add("components", &Stats::components);
  fields.add("isolated", &Stats::isolated);
  fields.add("largest_component", &Stats::largestComponent);
  fields.add("diameter", [](const Stats& stats) { return valueIf(stats.exact, stats.diameter); });
  fields.addIfAny("lower_bound", [](const Stats& stats) { return valueIf(!stats.exact, stats.diameter); });
  fields.add("farthest", [](const Stats& stats) {
    const ladder::Ends far = stats.farthest.value_or(ladder::Ends());
    return valueIf(stats.farthest.has_value(), std::vector{far.start, far.end});
  });
}

struct GraphStatsRecord {
  ladder::Stats stats;

  [[nodiscard]] Status status() const { return stats.exact ? Status::Ok : Status::Timeout; }

  static void declare(Fields<GraphStatsRecord>& fields) {
    fields.include(&GraphStatsRecord::stats, declareStats);
  }

  [[nodiscard]] std::vector<std::pair<std::string_view, std::string>> rows(
      std::string (*spell)(std::uint64_t)) const {
    return {
        {"words", spell(stats.words)},
        {"edges", spell(stats.edges)},
        {"components", spell(stats.components)},
        {"isolated", spell(stats.isolated)},
        {"largest_component", spell(stats.largestComponent)},
        {"diameter", stats.exact ? spell(stats.diameter) : format("timeout; at least {}", stats.diameter)},
        {"farthest", stats.farthest ? format("{} {}", stats.farthest->start, stats.farthest->end) : "-"}};
  }

  void plain(std::string& out) const {
    for (const auto& [name, value] : rows([](std::uint64_t number) { return std::to_string(number); })) {
      formatTo(out, "{}\t{}\n", name, value);
    }
  }

  void terminal(std::string& out, const Style& style) const {
    for (const auto& [name, value] : rows(withCommas)) {
      formatTo(out, "{:<19}{}\n", join(split(name, '_'), " "), style.paint(value, Ink::Bold));
    }
  }
};

void runStats(Call& call) {
  const ladder::WordList words = listGiven(call);
  call.sink.add(GraphStatsRecord{ladder::statsOf(words, sizeOf(call.options, "length"), call.context)});
}

}  // namespace

Operation statsOperation() {
  return {.name = "stats",
          .summary = "Describe the word graph, with its exact diameter and a farthest pair",
          .inputs = listInput(),
          .options = withWordsOptions({lengthOption("only the words with this many letters")}),
          .example = {{}, {{"length", "5"}}},
          .run = runStats,
          .answers = Operation::Answers::OneForAll,
          .records = recordsOf<GraphStatsRecord>()};
}

}  // namespace unriddle::api::ladder_ops
