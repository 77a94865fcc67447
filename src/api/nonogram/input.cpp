#include "api/nonogram/input.h"

#include <algorithm>
#include <utility>

#include "api/common/common_options.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::nonogram_ops {
namespace {

/// A Pattern ID or a puzz.link address, or JSON.
bool isInlinePuzzle(std::string_view argument) {
  const bool gameId = !argument.empty() && isDigit(argument.front()) &&
                      argument.find_first_of(":#") != std::string_view::npos;
  const bool json = argument.starts_with('{') || argument.starts_with("[{") || argument.starts_with("[[");
  return gameId || json || argument.find("?nonogram") != std::string_view::npos ||
         argument.starts_with("http") ||
         (argument.starts_with("nonogram/") && std::count(argument.begin(), argument.end(), '/') == 3) ||
         argument.find('\n') != std::string_view::npos;
}

/// Rows of marks, as against a path: a path that has several parts is not cut into equal ones.
bool isInlineBoard(std::string_view argument) {
  const auto rows = splitWords(argument, "/\n");
  const bool marks = argument.find_first_not_of("#.?/ \n") == std::string_view::npos;
  const bool even = rows.size() > 1 && std::all_of(rows.begin(), rows.end(),
                                                   [&](auto row) { return row.size() == rows[0].size(); });

  return marks || even || argument.starts_with("[[") ||
         argument.find_first_of("?#") != std::string_view::npos;
}

}  // namespace

Inputs puzzleInputs() {
  return {Inputs::Kind::Documents, "[PUZZLES...]",
          "files of nonograms, Pattern game IDs or puzz.link addresses", isInlinePuzzle};
}

std::vector<Option> withReadOptions(std::vector<Option> options) {
  std::vector<std::string> formats;
  for (const nonogram::FormatInfo& info : nonogram::allFormats()) formats.emplace_back(info.name);
  formats.emplace_back("json");  // which the reader knows by its content in any case
  options.insert(options.begin(), formatOption(formats));
  options.push_back(Option::flag("columns-first", "in a file of bare numbers, the column clues come first"));
  options.push_back(
      Option::flag("height-first", "in a file of bare numbers, the height comes before the width"));
  return options;
}

nonogram::Reader readerOf(const Input& input, const Options& options) {
  const auto format = options.has("format") ? nonogram::formatNamed(options.text("format")) : std::nullopt;
  return nonogram::Reader(*input.source, format, {options.has("columns-first"), options.has("height-first")});
}

void answerPuzzles(Call& call, const AnswerPuzzle& answer, const Answering& how) {
  const auto open = [&](const Input& input) {
    return [reader = readerOf(input, call.options)]() mutable -> std::optional<Found<nonogram::Entry>> {
      std::optional<nonogram::Entry> entry = reader.next();
      if (!entry) return std::nullopt;
      const std::int64_t line = entry->line;
      return Found<nonogram::Entry>{std::move(*entry), line, static_cast<double>(reader.bytesRead()),
                                    reader.finished() || !reader.ready()};
    };
  };
  answerInputs(call, open, answer, how);
}

void adviseOnOrder(std::string& reason, const nonogram::Entry& entry, const Context& context) {
  if (reason.empty()) return;
  if (const std::string advice = adviceOnOrder(entry, context); !advice.empty()) reason += "; " + advice;
}

void noteOnOrder(const nonogram::Entry& entry, const Turn& turn, Batch& batch) {
  if (const std::string advice = adviceOnOrder(entry, turn.context); !advice.empty())
    turn.note(batch, "as read, the puzzle has no solution; " + advice);
}

Option boardOption() {
  return Option::document("board", "the player's cells: rows of #, . and ? joined by /, or a file",
                          isInlineBoard)
      .shownAs("BOARD");
}

std::optional<nonogram::Board> playersBoard(const Options& options, const nonogram::Puzzle& puzzle) {
  const Document* document = options.document("board");
  if (document == nullptr) return std::nullopt;
  return reading(document->name, [&] { return readBoard(document->bytes, puzzle); });
}

nonogram::Board boardOrStart(const Options& options, const nonogram::Entry& entry) {
  return playersBoard(options, entry.puzzle).value_or(entry.given.value_or(openBoard(entry.puzzle)));
}

nonogram::Size sizeOf(std::string_view text) {
  std::string plain = lowerAscii(text);
  if (const std::size_t times = plain.find("×"); times != std::string::npos)
    plain.replace(times, std::string_view("×").size(), "x");
  const auto sides = split(plain, 'x');
  const std::int64_t width = parseInteger(trim(sides.front())).value_or(0);
  const std::int64_t height = parseInteger(trim(sides.back())).value_or(0);
  if (sides.size() > 2 || std::min(width, height) < 1 || std::max(width, height) > nonogram::kMaxSide) {
    throw InputError(format("--size must be like 20x15, with sides from 1 to {}, not {}", nonogram::kMaxSide,
                            inQuotes(text)));
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

}  // namespace unriddle::api::nonogram_ops
