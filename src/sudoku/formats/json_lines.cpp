// Follows JSON and source code through a stream, a line at a time; json.cpp reads the values.

#include <algorithm>

#include "core/format.h"
#include "core/text.h"
#include "sudoku/formats/json.h"
#include "unriddle/core/source.h"

namespace unriddle::sudoku::formats {
namespace {

constexpr std::size_t kLargestValue = 64 * kMegabyte;
/// The largest grid, with a rule under each row.
constexpr std::size_t kMostLinesGivenBack = 2 * kMaxSize + 2;

bool startsWithBracket(std::string_view line) { return line.starts_with('[') || line.starts_with('{'); }

}  // namespace

bool ValueGatherer::add(std::string_view line, std::int64_t number) {
  if (skipsRest_) {
    skipsRest_ = line.empty() || isOneOf(line.front(), " \t\"']},");
    return skipsRest_;
  }
  // A record of JSON Lines that is cut short must not swallow the next.
  if (reader_.isOpen() && lines_.size() == 1 && lines_[0].starts_with("{\"") && line.starts_with("{\"") &&
      !lines_[0].ends_with('['))
    close();
  if (!reader_.isOpen()) {
    lines_.clear();
    firstLine_ = number;
    size_ = 0;
    hasQuotes_ = false;
  }
  if (lines_.size() <= kMostLinesGivenBack) lines_.emplace_back(line);
  hasQuotes_ = hasQuotes_ || hasAny(line, "\"':");
  size_ += line.size() + 1;
  try {
    if (size_ > kLargestValue) {
      throw InputError(format("the JSON is over the limit of {} MB; JSON Lines may be of any length",
                              kLargestValue / kMegabyte),
                       firstLine_);
    }
    readValues(reader_.feed(line, number));
  } catch (const InputError& error) {
    fail(error);
  }
  return true;
}

void ValueGatherer::close() {
  try {
    reader_.finish();
  } catch (const InputError& error) {
    fail(error);
  }
  reader_ = {};
  skipsRest_ = false;
}

void ValueGatherer::readValues(const std::vector<Literal>& values) {
  if (values.empty()) return;
  const std::string_view opening = trim(lines_[0]);
  const bool isBare = startsWithBracket(opening);
  if (!isBare && sawPuzzle_ && namesSolution(opening.substr(0, opening.find('=')))) return;
  if (isBare && lines_.size() == 1 && !reader_.isOpen()) {
    const auto isRow = [&](const Literal& value) {
      return value.items().size() <= kMaxSize && rowOf(value, options_.symbols);
    };
    if (values.size() == 1 && values[0].items().size() >= kMinSize && isRow(values[0]))
      return handlers_.addRow(*rowOf(values[0], options_.symbols));
    if (std::ranges::all_of(values, isRow)) return giveBack();
  }
  for (const Literal& value : values) {
    if (readValue(value, options_, handlers_.deliver)) {
      sawPuzzle_ = true;
    } else if (isBare && !hasQuotes_ && values.size() == 1 && lines_.size() == 1) {
      giveBack();
    } else if (isBare && !options_.skipsEmpty) {
      handlers_.deliver(
          {.line = value.line,
           .error = value.find("verdict") != nullptr
                        ? "found no Sudoku in this JSON, which is only an answer; give the puzzle itself"
                        : "found no Sudoku in this JSON; write one as a string of its cells, or as a list of "
                          "rows"});
    }
  }
}

void ValueGatherer::fail(const InputError& error) {
  reader_ = {};
  // A short line of code, such as `names = ["a" + b]`, is no puzzle either way.
  const bool isCode = lines_.size() == 1 && !startsWithBracket(trim(lines_[0])) && size_ < Grid9().size();
  if (isCode || (!hasQuotes_ && lines_.size() <= kMostLinesGivenBack && size_ <= kLargestValue))
    return giveBack();
  handlers_.deliver({.line = error.line(), .error = error.what()});
  skipsRest_ = true;
}

void ValueGatherer::giveBack() {
  // The name of a variable would make a title of the first row.
  if (!startsWithBracket(trim(lines_[0]))) lines_[0].erase(0, lines_[0].find('=') + 1);
  for (std::size_t index = 0; index < lines_.size(); ++index)
    handlers_.giveBack(lines_[index], firstLine_ + static_cast<std::int64_t>(index));
}

}  // namespace unriddle::sudoku::formats
