// `nonogram make`. A pipe or a file gets the puzzle, and standard error what there is to say
// of it.

#include <algorithm>
#include <utility>

#include "api/nonogram/input.h"
#include "api/nonogram/operations.h"
#include "api/nonogram/output.h"
#include "api/nonogram/terminal/drawing.h"
#include "api/print/printer.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/nonogram/make.h"
#include "unriddle/nonogram/notation.h"

namespace unriddle::api::nonogram_ops {
namespace {

nonogram::ArtworkOptions artworkOptionsOf(const Options& options) {
  nonogram::ArtworkOptions chosen{.trim = options.has("trim"),
                                  .invert = options.has("invert"),
                                  .colours = static_cast<int>(options.integer("colours")),
                                  .pencils = options.has("pencils"),
                                  .blank = options.has("blank") ? options.text("blank") : ""};
  if (options.has("size")) {
    chosen.size = sizeOf(options.text("size"));
    chosen.pad = !parseInteger(options.text("size"));
  }
  if (options.has("crop")) chosen.crop = nonogram::areaNamed(options.text("crop"));
  if (options.has("threshold")) chosen.threshold = static_cast<int>(options.integer("threshold"));
  return chosen;
}

/// None if the time ran out.
std::vector<nonogram::Artwork> artworksIn(std::string_view bytes, const nonogram::ArtworkOptions& options,
                                          const Context& context) {
  const bool isPicture = printer::isPictureFile(bytes);
  // A plain PBM is text, and may have been saved as UTF-16.
  if (!isPicture && !printer::isPictureFile(decodeText(bytes.substr(0, 64))))
    return artworksOfText(bytes, options);
  if (!options.blank.empty())
    throw InputError("--blank is for text art; for this picture use --invert or --threshold");
  auto image =
      isPicture ? printer::decodePicture(bytes, context) : printer::decodePicture(decodeText(bytes), context);
  auto artwork = image ? artworkOf(std::move(*image), options, context) : std::nullopt;
  return artwork ? std::vector{std::move(*artwork)} : std::vector<nonogram::Artwork>();
}

void overrideCredits(nonogram::Credits& credits, const Options& options) {
  for (const auto& [name, credit] : {std::pair("title", &credits.title), std::pair("author", &credits.author),
                                     std::pair("licence", &credits.licence)}) {
    if (options.has(name)) *credit = options.text(name);
  }
}

std::vector<Cell> lockedCells(const Options& options) {
  return nonogram::cellsNamed(join(options.texts("lock"), " "));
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

  static void declare(Fields<MadeNonogram>& fields) {
    using Self = MadeNonogram;
    fields.add("puzzle", &Self::text);
    fields.add("solution", [](const Self& self) {
      return rowsOrNull(self.made.outcome.solution, self.made.puzzle.palette);
    });
    fields.add("verdict", [](const Self& self) { return self.made.outcome.verdict; });
    fields.add("logic", [](const Self& self) { return logicOf(self.made.outcome); });
    fields.add("fair", [](const Self& self) { return self.made.fair; });
    fields.add("undecided", [](const Self& self) { return self.made.undecided; });
    fields.add("changed", [](const Self& self) { return self.made.changed; });
    fields.add("other", [](const Self& self) {
      return rowsOrNull(self.made.outcome.other, self.made.puzzle.palette);
    });
    fields.add("differs", [](const Self& self) { return differencesIn(self.made.outcome); });
    fields.add("remark", [](const Self& self) { return valueIf(!self.remark.empty(), self.remark); });
    fields.include(
        [](const Self& self) -> const auto& { return self.made.puzzle; }, declareClues);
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
  const auto answer = [&](const Document& document, const Turn& turn, Batch& batch) {
    std::vector<nonogram::Artwork> artworks = artworksIn(document.bytes, artworkOptions, turn.context);
    if (artworks.empty()) {
      batch.view() == View::Json ? batch.add(NoNonogram{}) : batch.raise(Status::Timeout);
      return turn.note(batch, "timeout: the time ran out before the picture was read.");
    }
    std::uint64_t number = turn.number;
    for (nonogram::Artwork& artwork : artworks) {
      if (turn.context.cancelled() && number > turn.number) break;
      overrideCredits(artwork.credits, options);
      MadeNonogram record{
          .made = make(artwork, makeOptions, number == turn.number ? turn.context : turn.context.forPuzzle()),
          .remark = artwork.remark,
          .repairing = makeOptions.repair,
          .mustBeUnique = options.has("unique"),
          .drawn = drawsPuzzles(call)};
      record.text = textOf(call, {record.made.puzzle}, targetOf(options), number++);
      if (!artwork.remark.empty() && batch.view() != View::Json) turn.note(batch, artwork.remark);
      batch.add(record);
      if (!record.drawn && batch.view() != View::Json)
        turn.note(batch, format("{}: {}", nameOf(record.made.outcome.verdict), record.report()));
    }
  };
  Answering how = answeringAsFile(call, targetOf(options));
  how.errorsKeepTheirPlace = call.sink.view() == View::Json;
  answerInputs(call, wholeOf, answer, how);
}

}  // namespace

Operation makeOperation() {
  return {.name = "make",
          .summary = "Make a puzzle from a picture, and repair it until it is fair",
          .inputs = {.kind = Inputs::Kind::Documents,
                     .usage = "[PICTURES...]",
                     .help = "text art, rows of 0 and 1, or PBM, PNG or JPEG files",
                     .list = Inputs::List::Pixels},
          .options = {Option::text("size", "WxH",
                                   "scale the picture to fit this grid; one number gives its longer side"),
                      Option::integer("colours", "the most colours, besides the background", 1,
                                      nonogram::kMaxColours)
                          .byDefault("1"),
                      Option::flag("pencils", "choose those colours from twelve ordinary pencils"),
                      Option::text("blank", "MARK", "the mark of text art that is the blank"),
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
          .run = runMake,
          .records = recordsOf<MadeNonogram, NoNonogram>()};
}

}  // namespace unriddle::api::nonogram_ops
