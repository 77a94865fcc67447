#include "nonogram/formats/json_stream.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/format.h"
#include "core/text.h"

namespace unriddle::nonogram::formats {
namespace {

constexpr std::string_view kJsonAdvice = "give an object with `rows` and `columns`, each a list of clues";
constexpr std::string_view kRecordAdvice =
    "it is only an answer, so give the puzzle itself, or the JSON of generate, make or convert";

/// "rows" for `const rows: number[][] = [`.
std::string variableOn(std::string_view line) {
  const std::size_t equals = line.find('=');
  if (equals == std::string_view::npos || line.find_first_of("{\"") < equals) return "";
  const std::string_view declaration = line.substr(0, std::min(equals, line.find(':')));
  const auto words = splitWords(declaration, " \t[]0123456789");
  return words.empty() ? "" : std::string(words.back());
}

bool isListOfNumberLists(const Literal& value) {
  const auto isNumbers = [](const Literal& clue) {
    return clue.isList() &&
           std::ranges::all_of(clue.items(), [](const Literal& item) { return item.integer().has_value(); });
  };
  return !value.items().empty() && std::ranges::all_of(value.items(), isNumbers);
}

}  // namespace

bool opensJson(std::string_view line) {
  if (line.find_first_of("[{") == std::string_view::npos || !opensLiteral(line)) return false;
  const std::string_view text = trim(line);
  const std::string_view rest = trim(text.substr(1));
  return text.front() != '[' || rest.empty() ||
         std::string_view("[]{\"'").find(rest.front()) != std::string_view::npos;
}

void JsonStream::feed(std::string_view line, std::int64_t number, Items& items) {
  if (skipping_ && !line.starts_with('{') && !line.starts_with("[{")) return;
  const bool wasOpen = literals_.isOpen();
  skipping_ = false;
  if (!wasOpen) variable_ = variableOn(line);
  openBytes_ = (wasOpen ? openBytes_ : 0) + line.size() + 1;
  if (openBytes_ > Reader::kLongestText)
    throw InputError(format("one JSON value may take at most {} MB; write a puzzle on each line",
                            Reader::kLongestText / kMegabyte),
                     number);
  try {
    for (Literal& value : literals_.feed(line, number)) take(std::move(value), items);
  } catch (const InputError& error) {
    items.emplace_back(error);
    skipping_ = wasOpen;
  }
}

void JsonStream::finish(Items& items) {
  try {
    literals_.finish();
  } catch (const InputError& error) {
    items.emplace_back(error);
  }
  if (assigned_.empty()) return;
  items.emplace_back(
      InputError(format("{} is only half of the clues; {}", inQuotes(assigned_[0].name), kJsonAdvice),
                 assigned_[0].value.line));
}

void JsonStream::take(Literal value, Items& items) {
  const std::int32_t line = value.line;
  if (namesClues(variable_)) {
    assigned_.push_back({variable_, std::move(value)});
    if (assigned_.size() < 2) return;
    value = {std::exchange(assigned_, {}), line};
  }
  if (gather(value, items) || (value.isList() && value.items().empty())) return;
  const bool isAnswer = value.find("verdict") != nullptr;
  const bool isPicture = !isAnswer && (isListOfNumberLists(value) || pictureIn(value) != nullptr);
  items.emplace_back(
      InputError(format("there is no nonogram in this JSON; {}{}", isAnswer ? kRecordAdvice : kJsonAdvice,
                        isPicture ? ", or use `nonogram make` for a picture" : ""),
                 line));
}

bool JsonStream::gather(const Literal& value, Items& items) const {
  const auto list = value.items();
  if (list.size() == 2 && std::ranges::all_of(list, isListOfNumberLists)) {
    const bool swapped = reading_.order.columnsFirst;
    return gather(
        {Literal::Object{{"rows", list[swapped ? 1 : 0]}, {"columns", list[swapped ? 0 : 1]}}, value.line},
        items);
  }
  // `generate` ends with this record when its time runs out; it stands for no puzzle.
  if (const Literal* puzzle = value.find("puzzle"); puzzle != nullptr && puzzle->isNull()) return true;
  if (holdsPuzzle(value) || isPuzzleText(value)) {
    try {
      items.emplace_back(readJsonPuzzle(value, reading_));
    } catch (const InputError& error) {
      items.emplace_back(error);
    }
    return true;
  }
  bool found = false;
  for (const Literal::Member& member : value.members()) {
    if (member.value.text() == nullptr) found = gather(member.value, items) || found;
  }
  // In a list of puzzles, each item is answered, so that the answers keep their places.
  Items listed;
  for (const Literal& item : list) {
    if (gather(item, listed)) {
      found = true;
    } else if (listed.size() < kMaxSide || found) {
      listed.emplace_back(InputError(format("this item is no nonogram; {}", kJsonAdvice), item.line));
    }
  }
  if (found)
    items.insert(items.end(), std::make_move_iterator(listed.begin()), std::make_move_iterator(listed.end()));
  return found;
}

}  // namespace unriddle::nonogram::formats
