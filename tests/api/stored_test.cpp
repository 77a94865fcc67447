#include "api/io/stored.h"

#include <gmock/gmock.h>

namespace unriddle::api {
namespace {

std::string refusalOf(const std::string& bytes) {
  try {
    readStored({"kept.json", bytes}, "a tally", 2,
               [](const nlohmann::json& json) { return json.at("total").get<int>(); });
  } catch (const InputError& error) {
    return describe(error);
  }
  return "";
}

TEST(StoredFile, OpensOlderFormatsAndRefusesTheRestByName) {
  using testing::HasSubstr;
  EXPECT_EQ(refusalOf("\xef\xbb\xbf{\"format\": 1,\r\n\"total\": 3}"), "");
  EXPECT_THAT(refusalOf(R"({"format": 3, "total": 3})"), HasSubstr("kept.json: this is a tally of format 3"));
  EXPECT_THAT(refusalOf("{\"format\": 1,\n\"tot"), HasSubstr("kept.json:2: this is not a tally"));
  EXPECT_THAT(refusalOf(R"({"format": 1})"), HasSubstr("'total' not found"));
  EXPECT_THAT(refusalOf("[1]"), HasSubstr("no format number"));
  EXPECT_THAT(refusalOf(std::string(100, '[')), HasSubstr("nested more than 64"));
}

}  // namespace
}  // namespace unriddle::api
