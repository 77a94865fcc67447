// Text as people save it, made into the one form that readers see: UTF-8, LF line ends, no byte order marks,
// and plain spaces for no-break ones. UTF-16 is recognised with or without its mark, and a byte that is not
// UTF-8 is read as Windows-1252.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace unriddle {

inline constexpr char32_t kReplacementCharacter = 0xfffd;

void appendUtf8(std::string& out, char32_t point);

/// Removes the first character of a text that is not empty. An invalid byte gives the replacement character.
char32_t takeCodePoint(std::string_view& text);

/// Decodes a stream piece by piece, wherever the pieces were cut.
class TextDecoder {
 public:
  /// Decodes `bytes` in place; what ends in mid-character waits for the next piece, unless this is the last.
  void decode(std::string& bytes, bool last);

  /// What the pieces so far were read as: "UTF-8", "UTF-16", or "Windows-1252" if any byte was.
  [[nodiscard]] std::string_view encodingMet() const;

 private:
  friend std::string_view encodingOf(std::string_view bytes);
  friend std::string decodeText(std::string_view bytes);
  friend bool isDecoded(std::string_view bytes);

  enum class Encoding : std::uint8_t { Unknown, Utf8, Utf16Little, Utf16Big };

  static Encoding recognise(std::string_view start);
  std::string decoded(std::string_view bytes, bool last);
  void decodeUtf8(std::string_view& bytes, bool last, std::string& out);
  void decodeUtf16(std::string_view& bytes, bool last, std::string& out);
  void emit(char32_t point, std::string& out);

  Encoding encoding_ = Encoding::Unknown;
  std::string waiting_;
  bool afterReturn_ = false;
  bool metWindows1252_ = false;
};

/// Decodes a whole file.
std::string decodeText(std::string_view bytes);

/// What `decodeText` reads the file as; see `TextDecoder::encodingMet`.
std::string_view encodingOf(std::string_view bytes);

/// Whether decoding would change nothing, so that a large file need not be copied.
bool isDecoded(std::string_view bytes);

}  // namespace unriddle
