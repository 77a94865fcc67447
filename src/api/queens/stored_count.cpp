#include "api/queens/stored_count.h"

#include <array>

#include "api/io/stored.h"
#include "core/lines.h"
#include "core/text.h"
#include "unriddle/core/random.h"

namespace unriddle::api {
namespace {

/// Catches a changed digit, which would otherwise become a wrong total. It is no defence against forgery.
std::string checksumOf(const queens::Count& count) {
  std::uint64_t sum = 0;
  const auto add = [&](auto... values) {
    ((sum = mixBits(sum + 1) ^ static_cast<std::uint64_t>(values)), ...);
  };
  add(queens::kCountFormat, count.size, count.shard.index, count.shard.of, count.tally.all,
      count.tally.unchanged);
  for (const queens::Parts& parts : count.left) add(parts.first, parts.end);
  return format("{:016x}", mixBits(sum));
}

queens::Count countFromJson(const nlohmann::json& stored, std::string_view what) {
  const auto number = [&](const nlohmann::json& value) {
    if (!value.is_number_unsigned())
      throw InputError(format("this is not {}, or a number in it is damaged", what));
    return value.get<std::uint64_t>();
  };
  queens::Count count{
      .size = static_cast<int>(number(stored.at("size"))),
      .shard = {static_cast<int>(number(stored.at("shard"))), static_cast<int>(number(stored.at("shards")))},
      .tally = {number(stored.at("tally").at(0)), number(stored.at("tally").at(1))}};
  for (const nlohmann::json& parts : stored.at("left")) {
    count.left.push_back(
        {static_cast<std::uint32_t>(number(parts.at(0))), static_cast<std::uint32_t>(number(parts.at(1)))});
  }
  const nlohmann::json expected = parseJson(storedCount(count));
  for (const auto& [name, value] : expected.items()) {
    if (stored.at(name) == value) continue;
    throw InputError(
        format("this is {} that has been damaged or edited, as its '{}' does not fit the rest; "
               "restore it, or count it afresh",
               what, name));
  }
  queens::validate(count);
  return count;
}

queens::Count readOneCount(const Document& document, std::string_view what) {
  return readStored(document, what, queens::kCountFormat,
                    [&](const nlohmann::json& stored) { return countFromJson(stored, what); });
}

std::vector<queens::ShardResult> readCountList(const Document& document, const std::string& name,
                                               std::string_view what) {
  std::vector<queens::ShardResult> counts;
  for (const nlohmann::json& item : document.parse(parseJson)) {
    const std::string origin = format("{}, item {}", name, counts.size() + 1);
    counts.push_back({origin, readOneCount({origin, item.dump()}, what)});
  }
  if (counts.empty())
    throw PlacedError(InputError(format("this is an empty list, not {}", what)), document.name);
  return counts;
}

}  // namespace

void declareCount(Fields<queens::Count>& fields) {
  using queens::Count;
  fields.add("size", &Count::size);
  fields.add("all", [](const Count& count) { return valueIf(count.complete(), count.tally.all); });
  fields.add("distinct", &Count::distinct);
  fields.add("complete", &Count::complete);
  fields.add("format", [](const Count&) { return queens::kCountFormat; });
  fields.add("shard", [](const Count& count) { return count.shard.index; });
  fields.add("shards", [](const Count& count) { return count.shard.of; });
  fields.add("tally", [](const Count& count) { return std::array{count.tally.all, count.tally.unchanged}; });
  fields.add("left", [](const Count& count) {
    std::vector<std::array<std::uint32_t, 2>> left;
    left.reserve(count.left.size());
    for (const queens::Parts& parts : count.left) left.push_back({parts.first, parts.end});
    return left;
  });
  fields.add("checksum", checksumOf);
}

std::string storedCount(const queens::Count& count) {
  std::string text;
  JsonWriter json(text);
  json.write([&] { Fields<queens::Count>::write(count, json, declareCount); });
  return text + '\n';
}

std::vector<queens::ShardResult> readCounts(const Document& document, std::string_view what) {
  const std::string name = document.name.empty() ? "the input" : document.name;
  const std::string text = decodeText(document.bytes);
  const std::string_view content = trim(text);
  if (content.empty()) {
    throw PlacedError(InputError(format("this is empty, not {}; remove it, and count it afresh", what)),
                      document.name);
  }
  if (content.starts_with('[')) return readCountList(document, name, what);
  const std::size_t firstEnd = content.find('\n');
  if (firstEnd == std::string_view::npos || !trim(content.substr(0, firstEnd)).ends_with('}')) {
    return {{name, readOneCount(document, what)}};
  }

  std::vector<queens::ShardResult> counts;
  for (const auto [line, number] : EachLine(text)) {
    if (trim(line).empty()) continue;
    try {
      counts.push_back({format("{}:{}", name, number), readOneCount({"", std::string(line)}, what)});
    } catch (const InputError& error) {
      throw PlacedError(InputError(error.what(), number), document.name);
    }
  }
  return counts;
}

}  // namespace unriddle::api
