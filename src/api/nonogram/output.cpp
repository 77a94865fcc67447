#include "api/nonogram/output.h"

#include <algorithm>
#include <array>
#include <variant>

#include "api/common/common_options.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::nonogram_ops {
namespace {

struct ColouredBlock {
  int length;
  char colour;

  static void declare(Fields<ColouredBlock>& fields) {
    fields.add("length", &ColouredBlock::length);
    fields.add("colour", &ColouredBlock::colour);
  }
};

/// With one colour a block is just its length.
using BlockData = std::variant<int, ColouredBlock>;

std::vector<std::vector<BlockData>> dataOf(const std::vector<nonogram::Clue>& clues,
                                           const nonogram::Palette& palette) {
  std::vector<std::vector<BlockData>> data(clues.size());
  for (std::size_t line = 0; line < clues.size(); ++line) {
    for (const auto [length, colour] : clues[line])
      data[line].push_back(palette.size() > 2 ? BlockData(ColouredBlock{length, palette[colour].letter})
                                              : length);
  }
  return data;
}

void declareInk(Fields<nonogram::Ink>& fields) {
  fields.add("letter", &nonogram::Ink::letter);
  fields.add("name", &nonogram::Ink::name);
  fields.add("rgb", [](const nonogram::Ink& ink) { return format("#{:06x}", ink.rgb); });
}

}  // namespace

Option toNonogramOption(const std::vector<nonogram::Format>& formats) {
  std::vector<std::string> names;
  for (const nonogram::FormatInfo& info : nonogram::allFormats()) {
    if (formats.empty() || std::ranges::count(formats, info.format) > 0) names.emplace_back(info.name);
  }
  Option option = toOption(names).withExtension("pbn", "xml").withExtension("nonpack", "non");
  if (formats.empty()) option.extensions.emplace_back("g", "olsak");
  return option;
}

nonogram::Format targetOf(const Options& options) {
  return nonogram::formatNamed(options.text("to")).value_or(nonogram::Format::Non);
}

Answering answeringAsFile(const Call& call, nonogram::Format target) {
  if (call.sink.view() == View::Json) return {};
  return {.errorsKeepTheirPlace = target == nonogram::Format::Pattern || target == nonogram::Format::PuzzLink,
          .opening = std::string(opening(target)),
          .closing = std::string(closing(target))};
}

std::string textOf(const Call& call, const nonogram::Entry& entry, nonogram::Format target,
                   std::uint64_t number) {
  if (call.sink.view() != View::Json) return writeEntry(entry, target, number);
  return format("{}{}{}", opening(target), writeEntry(entry, target, 1), closing(target));
}

bool drawsPuzzles(const Call& call) { return call.sink.view() == View::Terminal && !call.options.has("to"); }

void printAsHamaji(const nonogram::Entry& entry, const Turn& turn, Batch& batch) {
  if (const auto text = solveAsHamaji(entry, turn.context)) {
    batch.text() += (turn.number > 1 ? "====\n" : "") + *text;
    return;
  }
  batch.raise(Status::Timeout);
  turn.note(batch, "timeout: the time ran out before the puzzle was decided.");
}

void declareLook(Fields<nonogram::Puzzle>& fields) {
  using nonogram::Puzzle;
  fields.add("width", &Puzzle::width);
  fields.add("height", &Puzzle::height);
  fields.add("title", [](const Puzzle& puzzle) {
    return valueIf(!puzzle.credits.title.empty(), puzzle.credits.title);
  });
  fields.add("palette", &Puzzle::palette, declareInk);
}

void declareClues(Fields<nonogram::Puzzle>& fields) {
  declareLook(fields);
  fields.add("rows", [](const nonogram::Puzzle& puzzle) { return dataOf(puzzle.rows, puzzle.palette); });
  fields.add("columns",
             [](const nonogram::Puzzle& puzzle) { return dataOf(puzzle.columns, puzzle.palette); });
}

void NoNonogram::declare(Fields<NoNonogram>& fields) {
  fields.add("verdict", [](const NoNonogram&) { return Verdict::Timeout; });
  fields.add("puzzle", [](const NoNonogram&) { return nullptr; });
  fields.add("solution", [](const NoNonogram&) { return nullptr; });
}

std::optional<std::vector<std::string>> rowsOrNull(const std::optional<nonogram::Picture>& picture,
                                                   const nonogram::Palette& palette) {
  return picture ? std::optional(rowsOf(*picture, palette)) : std::nullopt;
}

std::optional<std::vector<Cell>> differencesIn(const nonogram::Outcome& outcome) {
  return outcome.other ? std::optional(nonogram::differingCells(*outcome.solution, *outcome.other))
                       : std::nullopt;
}

std::optional<nonogram::Logic> logicOf(const nonogram::Outcome& outcome) {
  return valueIf(outcome.verdict != Verdict::Timeout, outcome.logic);
}

std::optional<std::string> reasonIn(const nonogram::Checked& checked) {
  return valueIf(checked.verdict == Verdict::None, checked.reason);
}

std::string someCells(const std::vector<Cell>& cells) {
  constexpr std::size_t kMostListed = 12;
  if (cells.size() > kMostListed) return counted(cells.size(), "cell");
  std::vector<std::string> names(cells.size());
  std::transform(cells.begin(), cells.end(), names.begin(), [](Cell cell) { return nameOf(cell); });
  return listed(names);
}

std::string meaningOf(const nonogram::Outcome& outcome) {
  if (outcome.verdict == Verdict::None) return outcome.reason + '.';
  if (outcome.verdict == Verdict::Timeout) return "the time ran out before the puzzle was decided.";
  if (outcome.other) return format("two pictures fit that differ in {}.", someCells(*differencesIn(outcome)));
  constexpr std::array kTakes{"line reasoning finds it",
                              "finding it takes probing: trying a cell to see if a line breaks",
                              "finding it takes search"};
  return format("one picture fits, and {}.", kTakes.at(static_cast<std::size_t>(outcome.logic)));
}

}  // namespace unriddle::api::nonogram_ops
