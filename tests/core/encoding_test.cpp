#include "unriddle/core/encoding.h"

#include <gtest/gtest.h>

#include <string>

#include "core/text.h"

namespace unriddle {
namespace {

using std::string_literals::operator""s;

std::string decodedByteByByte(const std::string& bytes) {
  TextDecoder decoder;
  std::string text;
  for (std::size_t i = 0; i <= bytes.size(); ++i) {
    std::string piece = bytes.substr(i, 1);
    decoder.decode(piece, i == bytes.size());
    text += piece;
  }
  return text;
}

TEST(Encoding, ReadsWindows1252AndUtf16WhereverTheyAreCut) {
  const std::pair<std::string, std::string> cases[] = {
      {"caf\xe9 \x80\x93\x9f", "café €“Ÿ"},
      {"a\xa0z é \xe9", "a z é é"},
      {"\xff\xfe\xe9\0\r\0\n\0\x3d\xd8\x00\xde"s, "é\n😀"},
      {"\0a\xd8\x3d\xde\x00\x20\x28"s, "a😀\n"},
      {"a\0\x3d\xd8z\0\x00\xdez\0"s, "a�z�z"},  // halves of a pair, alone
      {"a\0\x3d\xd8z"s, "a��"},
  };
  for (const auto& [bytes, text] : cases) {
    EXPECT_EQ(decodeText(bytes), text);
    EXPECT_EQ(decodedByteByByte(bytes), text);
  }
}

TEST(Encoding, ReadsALongUtf16Text) {
  std::string bytes;
  std::string text;
  for (int i = 0; i < 5000; ++i) {
    bytes += "a\0\xac\x20"s;
    text += "a€";
  }
  EXPECT_EQ(decodeText(bytes), text);
}

TEST(Encoding, SaysWhatItMet) {
  EXPECT_EQ(encodingOf(""), "UTF-8");
  EXPECT_EQ(encodingOf("\xef\xbb\xbfété\r\n"), "UTF-8");
  EXPECT_EQ(encodingOf("summer\r\n\xe9t\xe9"), "Windows-1252");
  EXPECT_EQ(encodingOf("\xff\xfez\0"s), "UTF-16");
}

TEST(Text, MeasuresColumnsAsATerminalDoes) {
  EXPECT_EQ(displayWidth("naïve"), 5);
  EXPECT_EQ(displayWidth("e\u0301"), 1);
  EXPECT_EQ(displayWidth("数独"), 4);
  EXPECT_EQ(displayWidth("┌─█♛"), 4);
}

TEST(Text, ParsesOnlyWholeFiniteNumbers) {
  EXPECT_EQ(parseNumber("-1.5e2"), -150);
  EXPECT_EQ(parseNumber(".5"), 0.5);
  EXPECT_EQ(parseNumber("215.9"), 215.9);
  for (const char* text : {"", "+1", " 1", "1 ", "1,5", "1e", "-", ".", "1-2", "0x10", "inf", "nan", "1e999"})
    EXPECT_EQ(parseNumber(text), std::nullopt) << text;
}

}  // namespace
}  // namespace unriddle
