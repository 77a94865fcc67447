// The shapes in which programs keep words:
//
//     ["cat", "cot"]                 {"cat": 511, "cot": "a bed"}       [{"word": "cat", "count": 511}]
//     [["cat", 511], ["cot", 510]]   {"title": "Pets", "words": [...]}  {"3": ["cat"], "4": ["mist"]}
#include <algorithm>

#include "core/format.h"
#include "core/text.h"
#include "ladder/formats/entries.h"
#include "ladder/formats/layout.h"
#include "ladder/formats/sample.h"
#include "ladder/formats/title.h"
#include "ladder/formats/word_list.h"
#include "unriddle/core/error.h"

namespace unriddle::ladder {
namespace {

bool isStructured(const Literal& value) { return value.isList() || value.isObject(); }
bool isText(const Literal& value) { return value.text() != nullptr; }
bool isOneWord(const Literal& value) {
  return isText(value) && trim(*value.text()).find(' ') == std::string_view::npos;
}

/// A list of words, or of records that each have one.
bool holdsWords(const Literal& value) {
  return mostOf(value.items(), [](const Literal& item) {
    return isOneWord(item) || item.integer() ||
           std::ranges::any_of(item.members(), namesWords, &Literal::Member::name);
  });
}

bool namesWordList(std::string_view name) {
  const std::string lower = lowerAscii(name);
  return namesWords(name) || lower == "wordlist" || lower == "word_list" || lower == "ladder" ||
         lower == "solution";
}

class LiteralWordFinder {
 public:
  LiteralWordFinder(std::string_view column, CellReader& cells)
      : name_(column == kEveryColumn || parseInteger(column) ? "" : lowerAscii(column)),
        place_(parseInteger(column).value_or(0)),
        cells_(&cells) {}

  /// `isItem`: whether it is one of several, and so a record.
  void read(const Literal& value, bool isItem) {
    if (value.isObject()) return readObject(value, isItem);
    if (value.isList()) return readList(value, isItem);
    if (!value.isNull()) cells_->read(textOfScalar(value), value.line);
  }

 private:
  void readList(const Literal& list, bool isItem) {
    const std::span<const Literal> items = list.items();
    if (isItem && place_ > 0) {
      if (place_ <= std::ssize(items)) read(items[place_ - 1], true);
      return;
    }
    const auto word = std::ranges::find_if(items, isText);
    if (isItem && word != items.end() && !std::ranges::all_of(items, isOneWord) && !mostOfLong(items))
      return read(*word, true);
    for (const Literal& item : items) read(item, true);
  }

  /// A long list with a few phrases in it is still a list of words, and no record.
  static bool mostOfLong(std::span<const Literal> items) {
    constexpr std::size_t kLongestRecord = 5;
    return items.size() > kLongestRecord && mostOf(items, isOneWord);
  }

  void readObject(const Literal& object, bool isItem) {
    const std::span<const Literal::Member> members = object.members();
    if (place_ == 1) return readKeys(object);
    if (place_ == 2) return readMembers(object, [](const Literal::Member&) { return true; });
    if (!name_.empty()) return readNamed(object);

    const auto isWordList = [](const Literal::Member& member) { return holdsWords(member.value); };
    const auto isNamed = [&](const Literal::Member& member) {
      if (!namesWordList(member.name)) return false;
      // In a dictionary, "word" and "term" are keys like any other.
      return isItem ? !member.value.isNull()
                    : isStructured(member.value) && (isWordList(member) || member.name == "words") &&
                          members.size() <= kMostFields;
    };
    if (const auto named = std::ranges::find_if(members, isNamed); named != members.end())
      return read(named->value, false);
    if (mostOf(members, [](const Literal::Member& member) { return isFigure(member.name); }) &&
        !hasOnlyFigures(members)) {
      return readMembers(object, [](const Literal::Member&) { return true; });
    }
    if (std::ranges::any_of(members, isWordList) && !hasWordsAsKeys(members))
      return readMembers(object, isWordList);
    if (!isItem || members.size() == 1) return readKeys(object);
    throw InputError(
        format("none of this object's members is named 'word'; choose one with --word-column, such as {}",
               inQuotes(members.empty() ? "name" : members.front().name)),
        object.line);
  }

  static bool hasOnlyFigures(std::span<const Literal::Member> members) {
    return std::ranges::none_of(members, [](const Literal::Member& member) {
      return isText(member.value) || isStructured(member.value);
    });
  }

  /// Where the values are lists: whether the keys are words with their synonyms, or only name groups of
  /// words.
  static bool hasWordsAsKeys(std::span<const Literal::Member> members) {
    constexpr std::size_t kFewestAlike = 3;
    const std::size_t length = lettersOf(members.front().name).size();
    const auto isAlike = [&](const Literal::Member& member) {
      return lettersOf(member.name).size() == length;
    };
    return members.size() > kMostFields ||
           (members.size() >= kFewestAlike && length > 1 && std::ranges::all_of(members, isAlike));
  }

  void readNamed(const Literal& object) {
    if (const Literal* named = object.find(name_)) return read(*named, false);
    readMembers(object, [](const Literal::Member& member) {
      return member.value.isObject() ||
             (!member.value.items().empty() && member.value.items().front().isObject());
    });
  }

  void readKeys(const Literal& object) {
    for (const Literal::Member& member : object.members()) cells_->read(member.name, member.value.line);
  }

  void readMembers(const Literal& object, const auto& wanted) {
    for (const Literal::Member& member : object.members()) {
      if (wanted(member)) read(member.value, member.value.isObject());
    }
  }

  /// An object with more members is a dictionary, and no record or set of groups.
  static constexpr std::size_t kMostFields = 64;

  std::string name_;
  std::int64_t place_;
  CellReader* cells_;
};

}  // namespace

void readLiteralWords(const std::vector<Literal>& values, std::string_view column, CellReader& cells) {
  LiteralWordFinder finder(column, cells);
  for (const Literal& value : values) finder.read(value, values.size() > 1 && value.isObject());
}

}  // namespace unriddle::ladder
