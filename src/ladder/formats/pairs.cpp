#include "unriddle/ladder/read.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/format.h"
#include "core/lines.h"
#include "core/literal.h"
#include "core/text.h"
#include "ladder/formats/entries.h"
#include "unriddle/core/error.h"

namespace unriddle::ladder {
namespace {

/// What headers and JSON members call the ends. None of these could be a puzzle, since the lengths differ.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kNamesOfEnds{
    {{"start", "end"}, {"from", "to"}, {"start", "goal"}, {"start", "target"}, {"beginword", "endword"}}};

bool isScalarWord(const Literal* value) {
  return value != nullptr && (value->text() != nullptr || value->integer());
}

Ladder wordsOf(const Literal& list) {
  Ladder words;
  for (const Literal& item : list.items()) words.push_back(textOfScalar(item));
  return words;
}

const Literal* rungsOf(const Literal& record) {
  for (const std::string_view name : {"ladder", "solution"}) {
    if (const Literal* rungs = record.find(name); rungs != nullptr && rungs->isList()) return rungs;
  }
  return nullptr;
}

/// A table may go on with the steps and more, but a third word is more likely a slip.
bool isStepsColumn(const std::vector<std::string>& entries) {
  const bool couldBeRung = parseInteger(entries[0]) && entries[2].size() == entries[0].size();
  return entries[2] == "none" || (parseInteger(entries[2]) && !couldBeRung);
}

void addRow(std::vector<std::string> entries, std::string_view text, std::vector<ListedPuzzle>& puzzles) {
  if (entries.empty()) return;
  const auto isHeader = [&](const auto& names) {
    return lowerAscii(entries[0]) == names.first && lowerAscii(entries[1]) == names.second;
  };
  if (entries.size() > 1 && entries[0].size() != entries[1].size() &&
      std::ranges::any_of(kNamesOfEnds, isHeader))
    return;
  if (entries.size() == 1 || (entries.size() > 2 && !isStepsColumn(entries))) {
    throw InputError(format("expected a start and an end, but found {}: {}", counted(entries.size(), "word"),
                            inQuotes(trim(text))));
  }
  puzzles.push_back({{std::move(entries[0]), std::move(entries[1])}});
}

/// Within an object, a bare list of words is more likely a ladder than a puzzle, so only objects count there.
void addPuzzlesIn(const Literal& value, bool inObject, std::vector<ListedPuzzle>& puzzles) {
  for (const auto& [start, end] : kNamesOfEnds) {
    if (!isScalarWord(value.find(start)) || !isScalarWord(value.find(end))) continue;
    const Literal* rungs = rungsOf(value);
    puzzles.push_back({{textOfScalar(*value.find(start)), textOfScalar(*value.find(end))},
                       rungs == nullptr ? Ladder() : wordsOf(*rungs)});
    return;
  }
  for (const Literal::Member& member : value.members()) addPuzzlesIn(member.value, true, puzzles);
  if (value.items().empty()) return;
  if (!isScalarWord(&value.items().front())) {
    for (const Literal& item : value.items()) addPuzzlesIn(item, inObject, puzzles);
  } else if (!inObject) {
    const Ladder words = wordsOf(value);
    const bool arePairs = words.front().find(' ') != std::string::npos;
    for (const std::string& row : arePairs ? words : Ladder{join(words, " ")}) {
      onLine(value.line, [&] { addRow(readEntries(row), row, puzzles); });
    }
  }
}

void addPuzzlesInJson(std::string_view text, std::vector<ListedPuzzle>& puzzles) {
  for (const Literal& value : readLiterals(text)) addPuzzlesIn(value, false, puzzles);
}

}  // namespace

bool isStructuredText(std::string_view text) {
  if (text.find_first_of("[{") == text.npos || !isLiteralText(text)) return false;
  return text.find_first_of("\":=") != text.npos || std::ranges::count(text, '[') > 1;
}

std::vector<ListedPuzzle> puzzlesOn(std::string_view line) {
  std::vector<ListedPuzzle> puzzles;
  if (!isStructuredText(line)) {
    addRow(readEntries(line), line, puzzles);
    return puzzles;
  }
  addPuzzlesInJson(line, puzzles);
  if (puzzles.empty()) throw InputError(R"(expected a JSON object with "start" and "end")");
  return puzzles;
}

std::vector<ListedPuzzle> readPuzzles(std::string_view text) {
  std::vector<ListedPuzzle> puzzles;
  LiteralReader reader;
  for (const NumberedLine line : EachLine(text)) {
    if (reader.isOpen() || isStructuredText(line.text) || spansLines(line.text)) {
      for (const Literal& value : reader.feed(line.text, line.number)) addPuzzlesIn(value, false, puzzles);
    } else {
      onLine(line.number, [&] { addRow(readEntries(line.text), line.text, puzzles); });
    }
  }
  reader.finish();
  return puzzles;
}

bool spansLines(std::string_view line) {
  line = trim(line);
  if (!opensLiteral(line)) return false;
  if (line.starts_with('{'))
    return line.ends_with('{') || line.ends_with('[');  // else it is a record cut short
  return std::ranges::count(line, '[') > std::ranges::count(line, ']');
}

Ladder readStructuredRungs(std::string_view text) {
  const std::vector<Literal> values = readLiterals(text);
  if (values.size() != 1) throw InputError(format("expected one ladder, but found {}", values.size()));
  const Literal* record = &values.front();
  if (record->items().size() == 1 && !isScalarWord(&record->items().front()))
    record = &record->items().front();
  const Literal* rungs = record->isList() ? record : rungsOf(*record);
  if (rungs == nullptr) throw InputError("this JSON has no list named 'ladder' or 'solution'", record->line);
  return wordsOf(*rungs);
}

}  // namespace unriddle::ladder
