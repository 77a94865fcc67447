// The operations on a whole word list: `stats`, `convert` and `notices`.

#include "api/common/common_options.h"
#include "api/ladder/shared.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/ladder/convert.h"
#include "unriddle/ladder/stats.h"

namespace unriddle::api::ladder_ops {
namespace {

Inputs listInput() {
  return {.kind = Inputs::Kind::OptionalDocuments,
          .usage = "[LIST]",
          .help = "a word list; the same as --words",
          .list = Inputs::List::Lines};
}

ladder::WordList listGiven(Call& call) {
  if (call.inputs.empty()) return wordListOf(call);
  if (call.inputs.size() > 1 || call.options.has("words")) throw InputError("give one word list at a time");
  const Document list = call.inputs.front().readWhole();
  return wordListOf(call, &list);
}

struct GraphStatsRecord {
  ladder::Stats stats;

  [[nodiscard]] Status status() const { return stats.exact ? Status::Ok : Status::Timeout; }

  void fields(JsonWriter& json) const {
    json.field("verdict", stats.exact ? Verdict::Found : Verdict::Timeout);
    json.field("words", stats.words);
    json.field("edges", stats.edges);
    json.field("components", stats.components);
    json.field("isolated", stats.isolated);
    json.field("largest_component", stats.largestComponent);
    json.fieldOrNull("diameter", stats.exact, stats.diameter);
    if (!stats.exact) json.field("lower_bound", stats.diameter);
    const ladder::Ends far = stats.farthest.value_or(ladder::Ends());
    json.fieldOrNull("farthest", stats.farthest.has_value(), std::vector{far.start, far.end});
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

struct TextRecord {
  std::string text;
  bool complete = true;

  [[nodiscard]] Status status() const { return complete ? Status::Ok : Status::Timeout; }
  void fields(JsonWriter& json) const {
    if (!complete) json.field("verdict", Verdict::Timeout);
    json.fieldOrNull("text", complete, text);
  }
  void plain(std::string& out) const { out += text; }
};

void runConvert(Call& call) {
  const ladder::WordList words = listGiven(call);
  TextRecord record;
  const auto write = [&](std::string_view piece) {
    if (call.sink.view() != View::Json) {
      call.sink.print(piece);
    } else if (record.text.append(piece).size() > kLargestDocument) {
      throw InputError(
          "the graph is too large for one JSON record; write it as plain text, or choose a --length");
    }
  };
  record.complete = ladder::writeGraph(words, sizeOf(call.options, "length"),
                                       call.options.choice<ladder::GraphFormat>("to"), write, call.context);
  if (!record.complete) call.sink.note("stopped before the whole graph was written");
  call.sink.add(record);
}

}  // namespace

Operation statsOperation() {
  return {.name = "stats",
          .summary = "Describe the word graph, with its exact diameter and a farthest pair",
          .inputs = listInput(),
          .options = {wordsOption(), lengthOption("only the words with this many letters")},
          .example = {{}, {{"length", "5"}}},
          .run = runStats,
          .answers = Operation::Answers::OneForAll};
}

Operation convertOperation() {
  return {.name = "convert",
          .summary = "Write the word graph as DOT or as a list of edges",
          .inputs = listInput(),
          .options = {wordsOption(), lengthOption("only the words with this many letters"),
                      toOption({"dot", "edges"})
                          .byDefault("dot")
                          .withExtension("gv", "dot")
                          .withExtension("txt", "edges")
                          .withExtension("edgelist", "edges")},
          .example = {{}, {{"words", "examples/ladder/numbers.txt"}, {"to", "dot"}}},
          .run = runConvert,
          .answers = Operation::Answers::OneForAll};
}

Operation noticesOperation() {
  return {.name = "notices",
          .summary = "Show the copyright notices of the built-in word list",
          .run = [](Call& call) { call.sink.add(TextRecord{std::string(ladder::builtInNotices())}); }};
}

}  // namespace unriddle::api::ladder_ops
