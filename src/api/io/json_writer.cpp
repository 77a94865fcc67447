#include "unriddle/api/json_writer.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "core/format.h"
#include "unriddle/core/encoding.h"

namespace unriddle::api {
namespace {

template <class Number>
void appendNumber(std::string& out, Number number) {
  std::array<char, 32> digits{};
  out.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

/// Looks at every byte, without branches, so that the compiler uses vectors.
bool isPlainAscii(std::string_view text) {
  unsigned char special = 0;
  for (const char byte : text) {
    special |=
        static_cast<unsigned char>(static_cast<signed char>(byte) < ' ' || byte == '"' || byte == '\\');
  }
  return special == 0;
}

void appendEscaped(std::string& out, std::string_view text) {
  while (!text.empty()) {
    const char32_t point = takeCodePoint(text);
    if (point == '\n') {
      out += "\\n";
    } else if (point < ' ' || (point >= 0x7f && point < 0xa0)) {
      formatTo(out, "\\u{:04x}", static_cast<unsigned>(point));
    } else {
      if (point == '"' || point == '\\') out += '\\';
      appendUtf8(out, point);
    }
  }
}

}  // namespace

void JsonWriter::key(std::string_view name) {
  if (out_->back() != '{') *out_ += ',';
  *out_ += '"';
  *out_ += name;
  *out_ += '"';
  *out_ += ':';
}

void JsonWriter::writeText(std::string_view text) {
  *out_ += '"';
  if (isPlainAscii(text)) {
    *out_ += text;
  } else {
    appendEscaped(*out_, text);
  }
  *out_ += '"';
}

void JsonWriter::writeNumber(std::int64_t number) { appendNumber(*out_, number); }

void JsonWriter::writeNumber(std::uint64_t number) { appendNumber(*out_, number); }

void JsonWriter::writeNumber(double number) {
  if (!std::isfinite(number)) {
    write(nullptr);
    return;
  }
  appendNumber(*out_, number);
}

}  // namespace unriddle::api
