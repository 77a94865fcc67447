#include "api/munch/input.h"

#include <cmath>
#include <deque>

#include "api/common/answer_each.h"
#include "api/common/choices.h"
#include "api/common/common_options.h"
#include "api/munch/out_of_time.h"
#include "core/format.h"
#include "core/literal.h"
#include "core/text.h"
#include "unriddle/munch/formats.h"

namespace unriddle::api::munch_ops {
namespace {

void addGraphTexts(const Literal& value, std::deque<std::string>& texts) {
  if (value.text() != nullptr) return texts.push_back(*value.text());
  for (const Literal& item : value.items()) addGraphTexts(item, texts);
  const Literal* inner = value.find("graphs") != nullptr ? value.find("graphs") : value.find("graph");
  if (inner != nullptr) addGraphTexts(*inner, texts);
}

/// The text itself, or the graphs in the records of `convert` and `hunt`.
std::deque<std::string> graphTextsIn(std::string_view text) {
  if (!isRecords(text)) return {std::string(text)};
  std::deque<std::string> texts;
  for (const Literal& value : readLiterals(text)) addGraphTexts(value, texts);
  if (texts.empty())
    throw InputError(R"(this JSON holds no "graph"; give the graph itself, or the JSON of convert or hunt)");
  return texts;
}

std::optional<munch::Format> formatGiven(const Options& options) {
  return options.has("format") ? std::optional(options.choice<munch::Format>("format")) : std::nullopt;
}

}  // namespace

bool isRecords(std::string_view text) {
  return text.find('{') != text.npos && trim(text).find_first_of("[{") == 0 && isLiteralText(text);
}

Inputs graphInputs() {
  return {Inputs::Kind::Documents, "[GRAPH...]",
          "a file with a cell map, a drawing or the contest's tables; or ROWSxCOLS; or a picture with / "
          "between its rows",
          munch::isOneLineGraph};
}

Option graphFormatOption() { return formatOption(namesOfEach(munch::kFormats)); }

Option drawFlag() { return Option::flag("draw", "draw the paths even when the output is not a terminal"); }

std::vector<munch::Graph> graphsIn(const Document& document, const Options& options) {
  return document.parse([&](std::string_view whole) {
    std::vector<munch::Graph> graphs;
    for (const std::string& text : graphTextsIn(whole))
      graphs.push_back(readGraph(text, formatGiven(options)));
    return graphs;
  });
}

void answerGraphs(Call& call, const GraphAnswer& answer, const std::function<void(Batch&)>& ifOutOfTime) {
  const auto open = [](const Input& input) {
    return [whole = wholeOf(input),
            texts = std::deque<std::string>()]() mutable -> std::optional<Found<std::string>> {
      if (const std::optional<Found<Document>> found = whole()) texts = found->item.parse(graphTextsIn);
      if (texts.empty()) return std::nullopt;
      Found<std::string> next{.item = std::move(texts.front()), .lastForNow = texts.size() == 1};
      texts.pop_front();
      return next;
    };
  };
  answerInputs(call, open, [&](const std::string& text, const Turn& turn, Batch& batch) {
    const Context whileReading = ifOutOfTime ? turn.context : turn.context.withTimeout(HUGE_VAL);
    try {
      answer(unlessOutOfTime(readGraph(text, formatGiven(call.options), whileReading)), batch, turn.context);
    } catch (const OutOfTime&) {
      batch = call.sink.batch();  // drops a record that is half written
      if (ifOutOfTime) ifOutOfTime(batch);
    }
  });
}

int sizeGiven(const Call& call, std::string_view what, int least, int most) {
  const std::string wanted = format("{}, from {} to {}", what, least, most);
  const std::string word = call.words(1, 1, wanted)[0];
  const std::int64_t size = parseInteger(word).value_or(0);
  if (size < least || size > most)
    throw InputError(format("expected {}, but found {}", wanted, inQuotes(word)));
  return static_cast<int>(size);
}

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

}  // namespace unriddle::api::munch_ops
