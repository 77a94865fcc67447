#include "book/words.h"

#include <utf8proc.h>

#include <algorithm>
#include <cassert>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"

namespace unriddle::book {

// Embedded by layer.cmake.
namespace en {
std::string_view strings();
std::string_view everydayWords();
}  // namespace en
namespace de {
std::string_view strings();
std::string_view everydayWords();
}  // namespace de
namespace es {
std::string_view strings();
std::string_view everydayWords();
}  // namespace es
namespace fr {
std::string_view strings();
std::string_view everydayWords();
}  // namespace fr

namespace {

using Strings = std::map<std::string, std::string, std::less<>>;

/// Our files use one form of TOML only: key = "text", with no escapes.
Strings stringsOf(Language language) {
  constexpr std::array kFiles{en::strings, de::strings, es::strings, fr::strings};
  Strings strings;
  for (const std::string_view line : splitLines(kFiles.at(static_cast<std::size_t>(language))())) {
    if (line.empty() || line.starts_with('#')) continue;
    const std::size_t equals = line.find('=');
    strings.emplace(trim(line.substr(0, equals)), trim(line.substr(equals + 1), " \""));
  }
  return strings;
}

/// The first "{name}" of a text, or nothing.
std::string_view firstBlankOf(std::string_view text) {
  const std::size_t open = text.find('{');
  const std::size_t close = text.find('}', open);
  return close == std::string_view::npos ? std::string_view() : text.substr(open, close + 1 - open);
}

}  // namespace

Words::Words(const Design& design) : strings_(stringsOf(design.language)) {
  const auto preferThoseForChildren = [&](const auto& strings) {
    constexpr std::string_view kSuffix = "_children";
    for (const auto& [key, text] : strings) {
      if (design.audience == Audience::Children && key.ends_with(kSuffix))
        strings_[key.substr(0, key.size() - kSuffix.size())] = text;
    }
  };
  preferThoseForChildren(strings_);
  for (const auto& [key, text] : design.words) strings_[key] = text;
  preferThoseForChildren(design.words);
}

std::string Words::operator()(std::string_view key, Blanks blanks) const {
  assert(has(key));
  std::string_view rest = strings_.find(key)->second;
  std::string text;
  for (std::string_view blank = firstBlankOf(rest); !blank.empty(); blank = firstBlankOf(rest)) {
    const auto* filled = std::find_if(blanks.begin(), blanks.end(), [&](const auto& each) {
      return each.first == blank.substr(1, blank.size() - 2);
    });
    const std::size_t start = rest.find('{');
    text.append(rest.substr(0, start)).append(filled != blanks.end() ? filled->second : blank);
    rest.remove_prefix(start + blank.size());
  }
  return text.append(rest);
}

std::string keyToReplace(std::string_view name, std::string_view replacement) {
  const Strings english = stringsOf(Language::English);
  auto found = english.find(keyOf(lowerAscii(name)));
  if (found == english.end()) {
    found = std::find_if(english.begin(), english.end(),
                         [&](const auto& each) { return lowerAscii(each.second) == lowerAscii(name); });
  }
  if (found == english.end()) {
    std::vector<std::string> keys;
    for (const auto& [key, text] : english) keys.push_back(key);
    const auto nearest = nearestName(name, keys);
    throw InputError(format("a book prints no string {}; {}", inQuotes(name),
                            nearest ? format("did you mean {}?", *nearest)
                                    : "give its key, such as answers, or its whole text in English"));
  }
  for (std::string_view blank = firstBlankOf(replacement); !blank.empty();
       blank = firstBlankOf(replacement)) {
    if (found->second.find(blank) == std::string::npos) {
      throw InputError(format("{} has no blank {}; in English it is \"{}\"", found->first, inQuotes(blank),
                              found->second));
    }
    replacement.remove_prefix(replacement.find('}', replacement.find('{')));
  }
  return found->first;
}

std::string keyOf(std::string_view name) {
  std::string key(name);
  std::replace_if(
      key.begin(), key.end(), [](char letter) { return letter == '-' || letter == ' '; }, '_');
  return key;
}

std::string inCapitals(std::string_view text) {
  std::string capitals;
  while (!text.empty()) {
    const char32_t point = takeCodePoint(text);
    if (point == U'ß') {
      capitals += "SS";
    } else {
      appendUtf8(capitals, utf8proc_toupper(static_cast<utf8proc_int32_t>(point)));
    }
  }
  return capitals;
}

std::string withCapitalInitial(std::string_view text) {
  std::string_view rest = text;
  if (!rest.empty()) takeCodePoint(rest);
  return inCapitals(text.substr(0, text.size() - rest.size())).append(rest);
}

std::string_view everydayWordsOf(Language language) {
  constexpr std::array kFiles{en::everydayWords, de::everydayWords, es::everydayWords, fr::everydayWords};
  return kFiles.at(static_cast<std::size_t>(language))();
}

}  // namespace unriddle::book
