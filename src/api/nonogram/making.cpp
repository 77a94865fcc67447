// `nonogram make`. A pipe or a file gets the puzzle, and standard error what there is to say
// of it.

#include <algorithm>

#include "api/common/common_options.h"
#include "api/nonogram/drawing.h"
#include "api/nonogram/operations.h"
#include "api/nonogram/puzzles.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/media/picture.h"
#include "unriddle/nonogram/make.h"

namespace unriddle::api::nonogram_ops {
namespace {

/// `WxH+X+Y`.
nonogram::Area areaOf(std::string_view text) {
  std::vector<int> numbers;
  for (const std::string_view word : splitWords(text, "xX+")) {
    numbers.push_back(static_cast<int>(
        std::clamp<std::int64_t>(parseInteger(word).value_or(-1), -1, media::kMaxPicturePixels)));
  }
  if (numbers.size() == 2) numbers.resize(4);
  if (numbers.size() != 4 || std::count(numbers.begin(), numbers.end(), -1) > 0) {
    throw InputError(
        format("--crop must be like 200x150+40+0 (the size, then the left and top), not {}", inQuotes(text)));
  }
  return {numbers[2], numbers[3], numbers[0], numbers[1]};
}

nonogram::ArtworkOptions artworkOptionsOf(const Options& options) {
  nonogram::ArtworkOptions chosen{.trim = options.has("trim"),
                                  .invert = options.has("invert"),
                                  .colours = static_cast<int>(options.integer("colours"))};
  if (options.has("size")) {
    chosen.size = sizeOf(options.text("size"));
    chosen.pad = !parseInteger(options.text("size"));
  }
  if (options.has("crop")) chosen.crop = areaOf(options.text("crop"));
  if (options.has("threshold")) chosen.threshold = static_cast<int>(options.integer("threshold"));
  return chosen;
}

nonogram::Artwork artworkIn(std::string_view bytes, const nonogram::ArtworkOptions& options) {
  if (media::isPictureFile(bytes)) return artworkOf(media::decodePicture(bytes), options);
  // A plain PBM is text, and may have been saved as UTF-16.
  if (media::isPictureFile(decodeText(bytes.substr(0, 64))))
    return artworkOf(media::decodePicture(decodeText(bytes)), options);
  return artworkOfText(bytes, options);
}

/// Cells such as r3c7, and rectangles such as r1c1:r4c5.
std::vector<Cell> lockedCells(const Options& options) {
  std::vector<Cell> cells;
  for (const std::string& text : options.texts("lock")) {
    for (const std::string_view word : splitWords(text, ", ")) {
      const std::size_t cut = word.find_first_of(":-");
      const auto first = cellNamed(word.substr(0, cut));
      const auto last = cellNamed(word.substr(cut + 1));
      if (!first || !last ||
          std::max({first->row, first->column, last->row, last->column}) >= nonogram::kMaxSide) {
        throw InputError(format("--lock takes cells such as r3c7 and rectangles such as r1c1:r4c5, not {}",
                                inQuotes(word)));
      }
      for (int row = std::min(first->row, last->row); row <= std::max(first->row, last->row); ++row) {
        for (int column = std::min(first->column, last->column);
             column <= std::max(first->column, last->column); ++column) {
          cells.push_back({row, column});
        }
      }
    }
  }
  return cells;
}

struct MadeNonogram {
  nonogram::Made made;
  std::string text;  ///< the puzzle, in the format that was asked for
  std::string remark;
  bool repairing = false;
  bool mustBeUnique = false;
  bool drawn = false;

  [[nodiscard]] Status status() const {
    return std::max(statusOf(made.outcome.verdict, mustBeUnique),
                    repairing && !made.fair ? Status::No : Status::Ok);
  }

  [[nodiscard]] std::string report() const {
    std::string words = meaningOf(made.outcome);
    if (!made.changed.empty()) {
      words += format(" The repair changed {}:", counted(made.changed.size(), "cell"));
      for (const Cell cell : made.changed) formatTo(words, " {}", nameOf(cell));
      words += '.';
    }
    if (made.fair || made.outcome.verdict == Verdict::Timeout) return words;
    return words + format(" Reasoning leaves {} undecided{}", someCells(made.undecided),
                          repairing ? ", and no repair was found, so the picture is as it was. Lock fewer "
                                      "cells, or try another size."
                                    : "; --repair makes the puzzle fair.");
  }

  void fields(JsonWriter& json) const {
    const nonogram::Outcome& outcome = made.outcome;
    json.field("puzzle", text);
    json.field("solution", rowsOrNull(outcome.solution, made.puzzle.palette));
    json.field("verdict", outcome.verdict);
    json.fieldOrNull("logic", outcome.verdict != Verdict::Timeout, outcome.logic);
    json.field("fair", made.fair);
    json.field("undecided", made.undecided);
    json.field("changed", made.changed);
    json.field("other", rowsOrNull(outcome.other, made.puzzle.palette));
    json.field("differs", outcome.other ? std::optional(differingCells(*outcome.solution, *outcome.other))
                                        : std::nullopt);
    json.fieldOrNull("remark", !remark.empty(), remark);
    describePuzzle(json, made.puzzle);
  }

  void plain(std::string& out) const { out += text; }

  void terminal(std::string& out, const Style& style) const {
    if (!drawn) return plain(out);
    const std::vector<Cell>& marked = made.fair ? made.changed : made.undecided;
    out += drawHeading(made.puzzle, style) +
           drawBoard(made.puzzle, nonogram::boardOf(*made.puzzle.goal), style, marked);
    const std::string_view key = marked.empty() ? ""
                                 : made.fair    ? " The changes are marked."
                                                : " The undecided cells are marked.";
    out += verdictLine(made.outcome.verdict, report().append(key) + " -o FILE saves the puzzle.", style);
  }
};

void runMake(Call& call) {
  const Options& options = call.options;
  const nonogram::ArtworkOptions artworkOptions = artworkOptionsOf(options);
  const nonogram::MakeOptions makeOptions{options.has("repair"),
                                          {options.choice<nonogram::Logic>("logic"), lockedCells(options)}};
  const auto textOf = [&](std::string_view name) { return options.has(name) ? options.text(name) : ""; };
  std::uint64_t count = 0;
  for (const Input& input : call.inputs) {
    if (call.context.cancelled()) break;
    Batch batch = call.sink.batch();
    try {
      const nonogram::Artwork artwork = artworkIn(input.readWhole().bytes, artworkOptions);
      MadeNonogram record{.made = make(artwork, makeOptions, call.context.forPuzzle()),
                          .remark = artwork.remark,
                          .repairing = makeOptions.repair,
                          .mustBeUnique = options.has("unique"),
                          .drawn = drawsPuzzles(call)};
      record.made.puzzle.credits = {
          .title = textOf("title"), .author = textOf("author"), .licence = textOf("licence")};
      record.text = puzzleText(call, record.made.puzzle, count + 1);
      ++count;
      const Job job{.place = input.name};
      if (!artwork.remark.empty() && batch.view() != View::Json) noteOn(job, batch, artwork.remark);
      batch.add(record);
      if (!record.drawn && batch.view() != View::Json)
        noteOn(job, batch, format("{}: {}", nameOf(record.made.outcome.verdict), record.report()));
    } catch (const InputError& error) {
      batch.view() == View::Json ? batch.addError(error, input.name) : batch.reportError(error, input.name);
    }
    call.sink.write(batch);
  }
  endPuzzleFile(call, count);
}

}  // namespace

Operation makeOperation() {
  return {.name = "make",
          .summary = "Make a puzzle from a picture, and repair it until it is fair",
          .inputs = {.kind = Inputs::Kind::Documents,
                     .usage = "[PICTURES...]",
                     .help = "text art, or PBM, PNG or JPEG files",
                     .list = Inputs::List::Pixels},
          .options = {Option::text("size", "WxH",
                                   "scale the picture to fit this grid; one number gives its longer side"),
                      Option::integer("colours", "the most colours, besides the background", 1,
                                      nonogram::kMaxColours)
                          .byDefault("1"),
                      Option::text("crop", "WxH+X+Y", "use only this part of the picture, in its own pixels"),
                      Option::flag("trim", "drop blank margins"),
                      Option::flag("invert", "fill what is light instead of what is dark"),
                      Option::integer("threshold", "fill greys below this, where 0 is black", 0, 255),
                      Option::flag("repair", "change as few cells as it takes to make the puzzle fair"),
                      Option::choice("logic", "the reasoning that a fair puzzle may need", {"line", "probe"})
                          .byDefault("line"),
                      Option::text("lock", "CELL", "cells that the repair must leave, as r3c7 or r1c1:r4c5")
                          .taking(Option::Count::List),
                      Option::flag("unique", "exit with 1 if the puzzle has several solutions"),
                      Option::text("title", "TEXT", "the puzzle's title"),
                      Option::text("author", "TEXT", "its author"),
                      Option::text("licence", "TEXT", "its licence"), toNonogramOption().byDefault("non")},
          .example = {.inputs = {"examples/nonogram/kite.txt"}, .options = {{"repair", ""}}},
          .run = runMake};
}

}  // namespace unriddle::api::nonogram_ops
