// From another encoding to UTF-8, through iconv.
#pragma once

#include <iconv.h>

#include <cstddef>
#include <string>
#include <string_view>

namespace unriddle {

class Transcoder {
 public:
  /// `unit` is the bytes in a code unit of that encoding. Throws InputError if the system does not know it.
  Transcoder(const char* encoding, std::size_t unit);
  Transcoder(const Transcoder&) = delete;
  Transcoder& operator=(const Transcoder&) = delete;
  ~Transcoder() { iconv_close(handle_); }

  /// Converts and removes `bytes`, but for an unfinished character at the end of a piece that is not the
  /// last. An invalid unit gives the replacement character.
  std::string take(std::string_view& bytes, bool last);

 private:
  iconv_t handle_;
  std::size_t unit_;
};

}  // namespace unriddle
