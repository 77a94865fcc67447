#include "core/base64.h"

#include <gtest/gtest.h>

#include "unriddle/core/error.h"

namespace unriddle {
namespace {

TEST(Base64, MatchesTheStandardsExamples) {
  for (const auto& [bytes, text] :
       {std::pair{"", ""}, {"f", "Zg=="}, {"fo", "Zm8="}, {"foobar", "Zm9vYmFy"}, {"\xff\xfe", "//4="}}) {
    EXPECT_EQ(toBase64(bytes), text);
    EXPECT_EQ(fromBase64(text), bytes);
  }
  EXPECT_EQ(fromBase64("Zm9v\nYg"), "foob");
  EXPECT_THROW(fromBase64("Zm*v"), InputError);
}

}  // namespace
}  // namespace unriddle
