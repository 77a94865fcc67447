// Cuts a stream into passages of one puzzle each. A passage ends at a line `====`, before a tournament's
// `$n`, and on both sides of a one-line puzzle. An XML document is one passage however many puzzles it has,
// and JSON has a stream of its own.

#include <algorithm>
#include <utility>

#include "core/format.h"
#include "core/saved_text.h"
#include "core/text.h"
#include "nonogram/formats/each.h"
#include "nonogram/formats/json_stream.h"
#include "unriddle/nonogram/deduce.h"

namespace unriddle::nonogram {
namespace {

// Far more than the 2,000 clues and 1,000 rows of goal of the largest puzzle.
constexpr std::int64_t kMostPassageLines = 100'000;

bool isPassageBreak(std::string_view line) {
  return line.starts_with("====") && line.find_first_not_of('=') == std::string_view::npos;
}

bool hasOnlyLoneCells(const Puzzle& puzzle) {
  const auto isLone = [](const Clue& clue) {
    return std::ranges::all_of(clue, [](Block block) { return block.length == 1; });
  };
  return std::ranges::all_of(puzzle.rows, isLone) && std::ranges::all_of(puzzle.columns, isLone);
}

/// If every second line is empty, those are empty clues only where no block has to cross them.
Entry readPassage(std::string_view passage, std::int64_t firstLine, std::optional<Format> format,
                  ReadingOrder order) {
  auto lines = formats::numberLines(passage, firstLine);
  const auto read = [&] {
    const Format found = format ? *format : formats::recognise(lines, order);
    Entry entry = formats::readAs(found, lines, order);
    entry.format = found;
    return entry;
  };
  if (!isDoubleSpaced(splitLines(passage))) return read();
  try {
    if (Entry asWritten = read(); hasOnlyLoneCells(asWritten.puzzle)) return asWritten;
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the other reading has the say
  }
  std::erase_if(lines, [&](const formats::Line& line) { return (line.number - firstLine) % 2 == 1; });
  return read();
}

/// The address in a line that is `<address>` or `[text](address)`, as mail and Markdown have it; else empty.
std::string_view linkWrappedIn(std::string_view line) {
  const bool isMarkdown = line.starts_with('[') && line.ends_with(')');
  if (!isMarkdown && !(line.starts_with('<') && line.ends_with('>'))) return {};
  const std::string_view link = trim(line.substr(isMarkdown ? line.rfind("](") + 1 : 0), "(<>)");
  return formats::isPuzzLink(link) ? link : "";
}

}  // namespace

std::optional<Entry> Reader::next() {
  while (waiting_.empty() && !ended_) {
    try {
      takeLine();
    } catch (const InputError&) {
      ended_ = true;  // past a limit there is no telling where the next puzzle starts
      throw;
    }
  }
  if (waiting_.empty()) return std::nullopt;
  auto item = std::move(waiting_.front());
  waiting_.pop_front();
  if (const auto* error = std::get_if<InputError>(&item)) throw *error;
  return std::get<Entry>(std::move(item));
}

void Reader::takeLine() {
  std::optional<std::string> line = text_.nextLine();
  if (!line) {
    ended_ = true;
    endPassage();
    if (json_) json_->finish(waiting_);
    if (!foundAny_) throw InputError("there is no puzzle in the input", 1);
    return;
  }
  if (const std::string_view link = linkWrappedIn(trim(*line)); !link.empty()) line = std::string(link);
  if (takeJson(*line)) return;
  if (!passageBegun_ && trim(*line).starts_with('<')) inXml_ = true;
  if (!inXml_) line = asTyped(*line);
  const std::string_view text = trim(*line);
  const bool whole = !inXml_ && (formats::isPatternId(text) || formats::isPuzzLink(text));
  const bool between = !inXml_ && isPassageBreak(text);
  if (whole || between || (!inXml_ && formats::isTournamentHeading(text))) endPassage();
  ++linesRead_;
  if (!between) append(*line);
  if (whole || between) endPassage();
}

bool Reader::takeJson(std::string_view line) {
  if (!(json_ && json_->isOpen()) && (passageBegun_ || !formats::opensJson(line))) return false;
  if (!json_) json_ = std::make_shared<formats::JsonStream>(formats::JsonReading{format_, order_});
  json_->feed(line, ++linesRead_, waiting_);
  passage_.clear();
  passageLine_ = linesRead_ + 1;
  foundAny_ = true;
  return true;
}

void Reader::append(std::string_view line) {
  if (passage_.size() + line.size() > kLongestText ||
      (!inXml_ && linesRead_ - passageLine_ > kMostPassageLines)) {
    throw InputError(format("one puzzle may take at most {} MB and {} lines", kLongestText / kMegabyte,
                            withCommas(kMostPassageLines)),
                     passageLine_);
  }
  const formats::Line taken{.text = trim(line)};
  // The picture of a printed puzzle whose clues are all empty is nothing but spaces.
  passageBegun_ =
      passageBegun_ || !(taken.blank() || taken.comment()) || (format_ == Format::Hamaji && !line.empty());
  passage_ += line;
  passage_ += '\n';
}

void Reader::endPassage() {
  const std::string passage = std::exchange(passage_, {});
  const std::int64_t firstLine = std::exchange(passageLine_, linesRead_ + 1);
  if (!std::exchange(passageBegun_, false)) return;
  foundAny_ = true;
  try {
    if (inXml_ && format_.value_or(Format::Xml) == Format::Xml) {
      for (auto& item : formats::readXml(passage, firstLine)) waiting_.push_back(std::move(item));
      return;
    }
    Entry entry = readPassage(passage, firstLine, format_, order_);
    entry.line = firstLine;
    waiting_.emplace_back(std::move(entry));
  } catch (const InputError& error) {
    waiting_.emplace_back(error);
  }
}

std::string adviceOnOrder(const Entry& entry, const Context& context) {
  if (!entry.otherWay) return "";
  Board board = openBoard(*entry.otherWay);
  if (deduce(*entry.otherWay, board, Logic::Line, context) == Standing::Contradiction) return "";
  return "the clues are sound with the rows and columns the other way round, so " + entry.otherWayAdvice;
}

std::vector<Puzzle> readPuzzles(std::string_view bytes, std::optional<Format> format) {
  StringSource source{std::string(bytes)};
  Reader reader(source, format);
  std::vector<Puzzle> puzzles;
  while (auto entry = reader.next()) puzzles.push_back(std::move(entry->puzzle));
  return puzzles;
}

Puzzle readPuzzle(std::string_view bytes, std::optional<Format> format) {
  StringSource source{std::string(bytes)};
  std::optional<Entry> entry = Reader(source, format).next();
  if (!entry) throw InputError("there is no puzzle in the input", 1);
  return std::move(entry->puzzle);
}

}  // namespace unriddle::nonogram
