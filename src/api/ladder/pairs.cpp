#include "api/ladder/pairs.h"

#include <algorithm>

#include "api/io/stored.h"
#include "core/format.h"
#include "core/lines.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle::api::ladder_ops {
namespace {

void collectPairs(const nlohmann::json& value, std::vector<ladder::Ends>& pairs) {
  if (!value.is_structured()) return;
  for (const nlohmann::json& inner : value) collectPairs(inner, pairs);
  const auto hasWord = [&](const char* name) { return value.contains(name) && value[name].is_string(); };
  if (hasWord("start") && hasWord("end")) pairs.push_back({value["start"], value["end"]});
}

/// Every object with a `start` and an `end`, or nothing if the text is not JSON.
std::optional<std::vector<ladder::Ends>> pairsInJson(std::string_view text) {
  if (!nlohmann::json::accept(text)) return std::nullopt;
  std::vector<ladder::Ends> pairs;
  collectPairs(parseJson(text), pairs);
  return pairs;
}

bool isJsonObject(std::string_view line) {
  return trim(line).starts_with('{') && line.find(':') != line.npos;
}

/// None of these could be a puzzle, since the lengths differ.
bool isHeader(const std::vector<std::string>& entries) {
  const std::string names = lowerAscii(entries[0] + " " + entries[1]);
  return names == "from to" || names == "start end" || names == "start goal" || names == "start target";
}

/// A table may go on with the steps and more, but a third word is more likely a slip.
bool isStepsColumn(const std::vector<std::string>& entries) {
  const bool couldBeRung = parseInteger(entries[0]) && entries[2].size() == entries[0].size();
  return entries[2] == "none" || (parseInteger(entries[2]) && !couldBeRung);
}

}  // namespace

std::optional<ladder::Ends> pairOn(std::string_view line) {
  if (isJsonObject(line)) {
    const auto pairs = pairsInJson(line);
    if (pairs && pairs->size() == 1) return pairs->front();
    throw InputError(R"(expected a JSON object with "start" and "end")");
  }
  std::vector<std::string> entries = ladder::readEntries(line);
  const bool isSpreadsheetNote = line.starts_with("sep=");
  if (entries.empty() || isSpreadsheetNote || (entries.size() >= 2 && isHeader(entries))) return std::nullopt;
  if (entries.size() == 1 || (entries.size() > 2 && !isStepsColumn(entries))) {
    throw InputError(format("expected a start and an end, but found {}: {}", counted(entries.size(), "word"),
                            inQuotes(trim(line))));
  }
  return ladder::Ends{std::move(entries[0]), std::move(entries[1])};
}

std::vector<ladder::Ends> allPairs(std::string_view text) {
  if (auto whole = pairsInJson(text); whole && text.find('{') != text.npos) return std::move(*whole);
  std::vector<ladder::Ends> pairs;
  for (const auto [line, number] : EachLine(text)) {
    try {
      if (const auto inJson = isJsonObject(line) ? pairsInJson(line) : std::nullopt) {
        pairs.insert(pairs.end(), inJson->begin(), inJson->end());
      } else if (std::optional<ladder::Ends> ends = pairOn(line)) {
        pairs.push_back(std::move(*ends));
      }
    } catch (const InputError& error) {
      throw InputError(error.what(), number);
    }
  }
  return pairs;
}

}  // namespace unriddle::api::ladder_ops
