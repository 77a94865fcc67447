#include <algorithm>

#include "api/io/error_record.h"
#include "core/text.h"
#include "unriddle/api/option.h"

namespace unriddle::api {

std::string spelt(std::string_view option, Spelling spelling) {
  std::string name(option);
  if (spelling == Spelling::Keyword) std::ranges::replace(name, '-', '_');
  return spelling == Spelling::Flag ? "--" + name : name;
}

std::string respelt(std::string_view message, Spelling spelling) {
  if (spelling == Spelling::Flag) return std::string(message);
  std::string text;
  while (!message.empty()) {
    const bool startsWord = text.empty() || text.back() == ' ' || text.back() == '(';
    std::size_t length = 1;
    if (startsWord && message.starts_with("--") && message.size() > 2 && isLetter(message[2])) {
      length = std::min(message.find_first_not_of("abcdefghijklmnopqrstuvwxyz-", 2), message.size());
      // In mid-sentence a bare name would read as an ordinary word.
      const bool isClear = text.empty() || text.ends_with("option ");
      text += (isClear ? "" : "the option ") + spelt(message.substr(2, length - 2), spelling);
    } else {
      // What is in quotes is the user's own text.
      if (startsWord && message.front() == '\'') length = std::min(message.find('\'', 1), message.size());
      text += message.substr(0, length);
    }
    message.remove_prefix(length);
  }
  return text;
}

PlacedError respelt(const InputError& error, Spelling spelling, const std::string& place) {
  const std::string known = PlacedError(error, place).place();
  return {InputError(respelt(error.what(), spelling), error.line()),
          known.starts_with("--") ? respelt(known, spelling) : known};
}

}  // namespace unriddle::api
