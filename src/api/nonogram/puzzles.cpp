#include "api/nonogram/puzzles.h"

#include <algorithm>
#include <array>
#include <utility>

#include "api/common/common_options.h"
#include "core/format.h"
#include "core/parallel.h"
#include "core/text.h"

namespace unriddle::api::nonogram_ops {
namespace {

/// A Pattern ID or a puzz.link address.
bool isInlinePuzzle(std::string_view argument) {
  const bool gameId = !argument.empty() && isDigit(argument.front()) &&
                      argument.find_first_of(":#") != std::string_view::npos;
  return gameId || argument.find("?nonogram") != std::string_view::npos || argument.starts_with("http") ||
         (argument.starts_with("nonogram/") && std::count(argument.begin(), argument.end(), '/') == 3) ||
         argument.find('\n') != std::string_view::npos;
}

std::vector<std::string> namesOf(const std::vector<nonogram::Format>& formats) {
  std::vector<std::string> names;
  for (const nonogram::FormatInfo& info : nonogram::allFormats()) {
    if (formats.empty() || std::count(formats.begin(), formats.end(), info.format) > 0)
      names.emplace_back(info.name);
  }
  return names;
}

/// A puzzle, or what kept it from being read.
struct Reading {
  Job job;
  std::optional<InputError> error;
  bool alone = false;  ///< Nothing else wants the threads.
  double part = 0;     ///< of all the inputs that has been read
};

class Readings {
 public:
  explicit Readings(const Call& call) : inputs_(&call.inputs) {
    if (call.options.has("format")) format_ = nonogram::formatNamed(call.options.text("format"));
  }

  std::optional<Reading> next() {
    std::optional<Reading> reading = std::exchange(ahead_, std::nullopt);
    while (!reading && input_ < inputs_->size()) {
      reading = read();
      if (reading) break;
      reader_.reset();
      ++input_;
    }
    if (!reading) return std::nullopt;
    // Looking ahead in a pipe might wait for a program that is itself waiting for this answer.
    const auto size = (*inputs_)[input_].source->size();
    if (size) ahead_ = read();
    const bool last = size ? !ahead_ : reader_->finished() || !reader_->ready();
    reading->alone = last && input_ + 1 == inputs_->size();
    const double within =
        size > 0U && !last ? static_cast<double>(reader_->bytesRead()) / static_cast<double>(*size) : 1;
    reading->part = size ? (static_cast<double>(input_) + within) / static_cast<double>(inputs_->size()) : 0;
    return reading;
  }

 private:
  std::optional<Reading> read() {
    const Input& input = (*inputs_)[input_];
    if (!reader_) reader_.emplace(*input.source, format_);
    try {
      auto entry = reader_->next();
      if (!entry) return std::nullopt;
      return Reading{{std::move(*entry), input.name, ++count_}};
    } catch (const InputError& error) {
      return Reading{{{}, input.name, ++count_}, error};
    }
  }

  const std::vector<Input>* inputs_;
  std::optional<nonogram::Format> format_;
  std::size_t input_ = 0;
  std::optional<nonogram::Reader> reader_;
  std::optional<Reading> ahead_;
  std::uint64_t count_ = 0;
};

}  // namespace

Inputs puzzleInputs() {
  return {Inputs::Kind::Documents, "[PUZZLES...]",
          "files of nonograms, Pattern game IDs or puzz.link addresses", isInlinePuzzle};
}

Option nonogramFormatOption() { return formatOption(namesOf({})); }

Option toNonogramOption(const std::vector<nonogram::Format>& formats) {
  Option option = toOption(namesOf(formats)).withExtension("pbn", "xml").withExtension("nonpack", "non");
  if (formats.empty()) option.extensions.emplace_back("g", "olsak");
  return option;
}

nonogram::Format targetOf(const Options& options) {
  return nonogram::formatNamed(options.text("to")).value_or(nonogram::Format::Non);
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

void answerPuzzles(Call& call, const AnswerPuzzle& answer, std::optional<nonogram::Format> file) {
  if (call.sink.view() == View::Json) file.reset();
  const bool errorsKeepTheirPlace =
      !file || file == nonogram::Format::Pattern || file == nonogram::Format::PuzzLink;
  Readings readings(call);
  bool opened = false;
  mapInOrder(
      call.context.threads(), [&] { return call.context.cancelled() ? std::nullopt : readings.next(); },
      [&](Reading& reading, int /*worker*/) {
        const Job& job = reading.job;
        Batch batch = call.sink.batch();
        std::string place = job.place;
        try {
          const Context own = call.context.forPuzzle();
          if (!reading.error) answer(job, batch, reading.alone ? own : own.withThreads(1));
        } catch (const InputError& error) {
          // It may be about another file, such as the player's board.
          place = PlacedError(error, job.place).place();
          reading.error.emplace(error.what(), place == job.place ? job.entry.line : error.line());
        }
        if (reading.error && errorsKeepTheirPlace) batch.addError(*reading.error, place);
        if (reading.error && !errorsKeepTheirPlace) batch.reportError(*reading.error, place);
        return std::pair(std::move(batch), reading.part);
      },
      [&](const std::pair<Batch, double>& answered) {
        const auto& [batch, part] = answered;
        if (file && batch.answered() && !std::exchange(opened, true)) call.sink.print(opening(*file));
        call.sink.write(batch);
        if (part > 0) call.context.report(part, 1);
      });
  if (opened) call.sink.print(closing(*file));
}

void noteOn(const Job& job, Batch& batch, const std::string& text) {
  batch.note(describe(PlacedError(InputError(text, job.entry.line), job.place)));
}

std::optional<std::vector<std::string>> rowsOrNull(const std::optional<nonogram::Picture>& picture,
                                                   const nonogram::Palette& palette) {
  return picture ? std::optional(rowsOf(*picture, palette)) : std::nullopt;
}

std::vector<Cell> differingCells(const nonogram::Picture& first, const nonogram::Picture& second) {
  std::vector<Cell> cells;
  for (int row = 0; row < first.height(); ++row) {
    for (int column = 0; column < first.width(); ++column) {
      if (first.at(row, column) != second.at(row, column)) cells.push_back({row, column});
    }
  }
  return cells;
}

std::string someCells(const std::vector<Cell>& cells) {
  constexpr std::size_t kMostListed = 12;
  if (cells.size() > kMostListed) return counted(cells.size(), "cell");
  std::vector<std::string> names(cells.size());
  std::transform(cells.begin(), cells.end(), names.begin(), [](Cell cell) { return nameOf(cell); });
  return listed(names);
}

void describePuzzle(JsonWriter& json, const nonogram::Puzzle& puzzle) {
  json.field("width", puzzle.width());
  json.field("height", puzzle.height());
  json.fieldOrNull("title", !puzzle.credits.title.empty(), puzzle.credits.title);
  json.field("palette", puzzle.palette, [&](const nonogram::Ink& ink) {
    json.field("letter", ink.letter);
    json.field("name", ink.name);
    json.field("rgb", format("#{:06x}", ink.rgb));
  });
}

std::string meaningOf(const nonogram::Outcome& outcome) {
  if (outcome.verdict == Verdict::None) return outcome.reason + '.';
  if (outcome.verdict == Verdict::Timeout) return "the time ran out before the puzzle was decided.";
  if (outcome.other)
    return format("two pictures fit that differ in {}.",
                  someCells(differingCells(*outcome.solution, *outcome.other)));
  constexpr std::array kTakes{"line reasoning finds it",
                              "finding it takes probing: trying a cell to see if a line breaks",
                              "finding it takes search"};
  return format("one picture fits, and {}.", kTakes.at(static_cast<std::size_t>(outcome.logic)));
}

std::string verdictLine(Verdict verdict, const std::string& sentence, const Style& style) {
  const Ink ink = verdict == Verdict::Unique ? Ink::Green : verdict == Verdict::None ? Ink::Red : Ink::Yellow;
  const std::string_view name = nameOf(verdict);
  return format("{}: {}\n", style.paint(name, ink),
                wrapped(sentence, style.columns, static_cast<int>(name.size()) + 2));
}

bool drawsPuzzles(const Call& call) { return call.sink.view() == View::Terminal && !call.options.has("to"); }

std::string puzzleText(const Call& call, const nonogram::Puzzle& puzzle, std::uint64_t number) {
  const nonogram::Format target = targetOf(call.options);
  if (call.sink.view() == View::Json) return write(puzzle, target);
  const std::string text = writeEntry({puzzle}, target, number);
  return std::string(number == 1 ? opening(target) : "") + text;
}

void endPuzzleFile(Call& call, std::uint64_t count) {
  if (count > 0 && call.sink.view() != View::Json) call.sink.print(closing(targetOf(call.options)));
}

}  // namespace unriddle::api::nonogram_ops
