#include "support/json.h"

#include "core/text.h"

namespace unriddle::test {

std::vector<Json> jsonLines(std::string_view text) {
  std::vector<Json> records;
  for (const std::string_view line : splitLines(text)) records.push_back(Json::parse(line));
  return records;
}

std::vector<Json> runJson(Words arguments, std::string_view input) {
  arguments.emplace_back("--json");
  return jsonLines(runUnriddle(arguments, input).out);
}

}  // namespace unriddle::test
