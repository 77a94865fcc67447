// Reading a whole text at once; reader.cpp follows a stream.

#include "unriddle/sudoku/read.h"

#include <algorithm>
#include <utility>

#include "core/format.h"
#include "core/literal.h"
#include "core/text.h"
#include "sudoku/formats/line.h"
#include "sudoku/formats/words.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku {
namespace {

Entry onlyOne(std::vector<Entry> entries) {
  if (entries.empty()) throw InputError("found no Sudoku where one is wanted");
  for (const Entry& entry : entries) {
    if (!entry.board) throw InputError(entry.error, entry.line);
  }
  if (entries.size() > 1) {
    throw InputError(format("found {} Sudokus where one is wanted", entries.size()), entries[1].line);
  }
  return std::move(entries[0]);
}

}  // namespace

std::vector<Entry> readAll(std::string_view text, const ReadOptions& options) {
  constexpr std::size_t kAnyLength = 1024;
  Reader reader(options, kAnyLength);
  reader.feed(text);
  reader.finish();
  std::vector<Entry> entries;
  while (const std::optional<Run> run = reader.take()) {
    for (std::size_t index = 0; index < run->size(); ++index) entries.push_back(run->entry(index));
  }
  return entries;
}

Board readBoard(std::string_view text, const ReadOptions& options) {
  return *onlyOne(readAll(text, options)).board;
}

Entry readEntry(std::string_view text, const ReadOptions& options) {
  ReadOptions withRules = options;
  withRules.takesRules = true;
  return onlyOne(readAll(text, withRules));
}

Puzzle readPuzzle(std::string_view text, const ReadOptions& options) {
  return readEntry(text, options).puzzle();
}

bool looksLikePuzzle(std::string_view text) {
  if (text.find('\n') != std::string_view::npos || (opensLiteral(text) && formats::hasAny(text, ",:\"")))
    return true;
  if (formats::wordIn(text)) return true;
  const std::string_view extension = text.substr(std::min(text.rfind('.'), text.size()));
  const auto isLowerCase = [](char letter) { return letter >= 'a' && isLetter(letter) && letter != 'x'; };
  const bool endsLikeFile = (text.size() < 64 || text.find('/') != std::string_view::npos) &&
                            std::count_if(extension.begin(), extension.end(), isLowerCase) > 1;
  const formats::Line line = formats::scanLine(
      text, formats::hasAny(text, "123456789") || text.size() < 64 ? Symbols::Usual : Symbols::Letters);
  return !endsLikeFile && (line.kind == formats::Line::Kind::Puzzle ||
                           (line.kind == formats::Line::Kind::Row && line.width() >= 9));
}

}  // namespace unriddle::sudoku
