#include "core/transcoder.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

#include "core/format.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"

namespace unriddle {

Transcoder::Transcoder(const char* encoding, std::size_t unit)
    : handle_(iconv_open("UTF-8", encoding)), unit_(unit) {
  if (reinterpret_cast<std::intptr_t>(handle_) == -1)
    throw InputError(format("this system's iconv cannot read {}; save the text as UTF-8", encoding));
}

std::string Transcoder::take(std::string_view& bytes, bool last) {
  std::string text;
  std::array<char, 4096> buffer;  // NOLINT(*-member-init): iconv fills it
  while (!bytes.empty()) {
    char* from = const_cast<char*>(bytes.data());  // NOLINT(*-const-cast): iconv only reads it
    char* into = buffer.data();
    std::size_t left = bytes.size();
    std::size_t room = buffer.size();
    const int fault = iconv(handle_, &from, &left, &into, &room) == static_cast<std::size_t>(-1) ? errno : 0;
    text.append(buffer.data(), into);
    bytes.remove_prefix(bytes.size() - left);
    if (fault == EINVAL && !last) break;
    if (fault == EINVAL || fault == EILSEQ) {
      appendUtf8(text, kReplacementCharacter);
      bytes.remove_prefix(std::min(unit_, bytes.size()));
    }
  }
  return text;
}

}  // namespace unriddle
