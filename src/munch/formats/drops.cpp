// The contest's plans: an optional count, then `TIME X Y LOOP` for each muncher.
#include "core/format.h"
#include "core/lines.h"
#include "core/literal.h"
#include "core/text.h"
#include "munch/formats/formats.h"
#include "unriddle/core/error.h"
#include "unriddle/munch/contest.h"

namespace unriddle::munch {
namespace {

Drop readDrop(const std::vector<std::string_view>& fields, const Graph& graph, std::int64_t line) {
  if (fields.size() != 4) {
    throw InputError(format("found {}, and a muncher needs TIME X Y LOOP, such as 0 3 2 LURD",
                            counted(fields.size(), "field")),
                     line);
  }
  const std::int64_t time = readWhole(fields[0], "the time", 0, kMaxDropTime, line);
  const Coordinates at = readCoordinates(fields[1], fields[2], line);
  const Node start = graph.atCoordinates(at);
  if (start == kNoNode) {
    throw InputError(format("no node is at {} {}; y grows upward, and the graph's first node is at {} {}",
                            at.x, at.y, graph.coordinates(0).x, graph.coordinates(0).y),
                     line);
  }
  try {
    return {time, {start, Loop::parse(fields[3])}};
  } catch (const InputError& error) {
    throw InputError(error.what(), line);
  }
}

/// An item of the `plan` that `fewest` or `solve` writes. The latter has no times.
Drop dropOfRecord(const Literal& record, const Graph& graph) {
  const auto textOf = [&](std::string_view name, std::string_view fallback = {}) {
    const Literal* member = record.find(name);
    if (member == nullptr && fallback.empty())
      throw InputError(format("a muncher of this plan has no '{}'", name), record.line);
    return member == nullptr           ? std::string(fallback)
           : member->text() != nullptr ? *member->text()
                                       : member->describe();
  };
  const bool isNamed = record.find("x") == nullptr;
  const Coordinates at = isNamed ? graph.coordinates(graph.find(textOf("start")))
                                 : readCoordinates(textOf("x"), textOf("y"), record.line);
  return readDrop({textOf("time", "0"), std::to_string(at.x), std::to_string(at.y), textOf("loop")}, graph,
                  record.line);
}

std::vector<Drop> dropsOfRecord(std::string_view text, const Graph& graph) {
  const std::vector<Literal> values = readLiterals(text);
  if (values.size() != 1) throw InputError(format("expected one plan, but found {}", values.size()));
  const Literal* plan = values[0].isList() ? &values.front() : values[0].find("plan");
  if (plan == nullptr || !plan->isList())
    throw InputError("this JSON has no list named 'plan'", values[0].line);
  std::vector<Drop> drops;
  for (const Literal& item : plan->items()) drops.push_back(dropOfRecord(item, graph));
  return drops;
}

}  // namespace

std::vector<Drop> readDrops(std::string_view text, const Graph& graph) {
  if (text.find('{') != text.npos && isLiteralText(text)) return dropsOfRecord(text, graph);
  std::vector<Drop> drops;
  std::int64_t count = 0;
  std::int64_t countLine = 0;
  for (const auto [row, line] : EachLine(text)) {
    const std::vector<std::string_view> fields = fieldsOf(row);
    if (isRemark(fields) || (drops.empty() && lowerAscii(fields[0]) == "time")) continue;
    if (fields.size() == 1 && drops.empty() && countLine == 0) {
      count = readWhole(fields[0], "the count of munchers", 0, kMaxNodes, line);
      countLine = line;
    } else {
      drops.push_back(readDrop(fields, graph, line));
    }
  }
  if (countLine != 0 && count != std::ssize(drops)) {
    throw InputError(format("the plan announces {} but lists {}; correct the count or leave it out",
                            counted(count, "muncher"), drops.size()),
                     countLine);
  }
  if (countLine == 0 && drops.empty())
    throw InputError("the plan is empty; give a line TIME X Y LOOP for each muncher");
  return drops;
}

std::string writeDrops(std::span<const Drop> drops, const Graph& graph) {
  std::string text = format("{}\n", drops.size());
  for (const Drop& drop : drops) {
    const Coordinates at = graph.coordinates(drop.plan.start);
    formatTo(text, "{} {} {} {}\n", drop.time, at.x, at.y, drop.plan.loop.text());
  }
  return text;
}

}  // namespace unriddle::munch
