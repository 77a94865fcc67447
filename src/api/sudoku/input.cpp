#include "api/sudoku/input.h"

#include <algorithm>
#include <array>
#include <deque>
#include <utility>

#include "api/common/common_options.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/sudoku/write.h"

namespace unriddle::api::sudoku_ops {
namespace {

sudoku::Shape boxNamed(std::string_view text) {
  const std::string lower = lowerAscii(text);
  const std::vector<std::string_view> sides = split(lower, 'x');
  const auto side = [&](std::size_t index) { return parseInteger(sides[index]).value_or(0); };
  if (sides.size() != 2 || std::min(side(0), side(1)) < 1 || std::max(side(0), side(1)) > sudoku::kMaxSize) {
    throw InputError(format("--box must be ROWSxCOLUMNS, such as 2x3, not {}", inQuotes(text)));
  }
  const sudoku::Shape shape{static_cast<int>(side(0)), static_cast<int>(side(1))};
  validate(shape);
  return shape;
}

bool isPlainNineByNine(std::string_view text) {
  if (text.size() != std::tuple_size_v<sudoku::Grid9>) return false;
  std::uint8_t strays = 0;  // with no early exit, the loop becomes vector code
  for (const char symbol : text) strays |= static_cast<std::uint8_t>(!isDigit(symbol) && symbol != '.');
  return strays == 0;
}

using sudoku::GridRule;

/// The first two share the name "diagonal".
constexpr std::array kNamedRules{GridRule::Kind::RisingDiagonal, GridRule::Kind::FallingDiagonal,
                                 GridRule::Kind::Windoku,        GridRule::Kind::AntiKnight,
                                 GridRule::Kind::AntiKing,       GridRule::Kind::DisjointGroups,
                                 GridRule::Kind::NonConsecutive};

std::vector<std::string> ruleNames() {
  std::vector<std::string> names;
  for (const GridRule::Kind kind : kNamedRules) {
    std::string name = sudoku::nameOf(GridRule{kind});
    if (names.empty() || names.back() != name) names.push_back(std::move(name));
  }
  names.emplace_back("marks");
  return names;
}

void addRulesNamed(std::string_view list, sudoku::ReadOptions& reading) {
  const std::vector<std::string> names = ruleNames();
  const std::string lower = lowerAscii(list);
  for (const std::string_view typed : splitWords(lower, ", ")) {
    if (std::ranges::find(names, typed) == names.end()) {
      const std::optional<std::string> near = nearestName(typed, names);
      throw InputError(format("--rules knows no {}; {}", inQuotes(typed),
                              near ? format("did you mean {}?", *near) : "choose " + listed(names, "or")));
    }
    reading.marksBind = reading.marksBind || typed == "marks";
    for (const GridRule::Kind kind : kNamedRules) {
      if (sudoku::nameOf(GridRule{kind}) == typed) reading.rules.emplace_back(GridRule{kind});
    }
  }
}

sudoku::Layout layoutOfFormat(std::string_view name) {
  if (name == "iss") return sudoku::Layout::Items;
  if (name == "samurai") return sudoku::Layout::Samurai;
  if (name == "fpuzzles" || name == "sudokupad") return sudoku::Layout::Any;
  return name == "line" || name == "sdm" || name == "csv" ? sudoku::Layout::Lines : sudoku::Layout::Rows;
}

/// A run, or else remarks on lines that came after their puzzle had been answered.
struct Stretch {
  sudoku::Run run;
  std::vector<std::string> lateRemarks;
};

/// Cuts an input into runs. It waits for input only when it has no run left to give.
class RunReader {
 public:
  RunReader(const Input& input, const sudoku::ReadOptions& options, std::size_t longestRun, int threads)
      : stream_(*input.source), reader_(options, longestRun) {
    // Large writes cost the system less, but each thread needs many runs if all are to end together.
    constexpr std::uint64_t kRunsPerThread = 64;
    constexpr std::uint64_t kSmallest = std::uint64_t{1} << 16;
    pieceSize_ =
        std::clamp(input.source->size().value_or(0) / kRunsPerThread / threads, kSmallest, 4 * kSmallest);
  }

  std::optional<Found<Stretch>> next(const Context& context) {
    while (waiting_.empty() && !ended_ && !context.cancelled()) readMore();
    if (waiting_.empty()) return std::nullopt;
    reached_ += (static_cast<double>(stream_.bytesRead()) - reached_) / static_cast<double>(waiting_.size());
    Found<Stretch> found{.item = std::move(waiting_.front()), .reached = reached_};
    waiting_.pop_front();
    const sudoku::Run& run = found.item.run;
    found.line = run.other ? run.other->line : run.lines.empty() ? 0 : run.lines.front();
    found.lastForNow = waiting_.empty() && (ended_ || !stream_.ready());
    return found;
  }

 private:
  void readMore() {
    std::optional<InputError> failure;
    try {
      // The last lines of a short input may add to its puzzle, so it is read to its end before any is taken.
      std::size_t fed = 0;
      do {
        const std::string lines = stream_.nextLines(pieceSize_);
        ended_ = lines.empty();
        ended_ ? reader_.finish() : reader_.feed(lines);
        fed += lines.size();
      } while (!ended_ && fed < pieceSize_ / 2 && stream_.ready());
    } catch (const InputError& error) {
      failure = error;
      ended_ = true;
    }
    while (std::optional<sudoku::Run> run = reader_.take()) waiting_.push_back({*std::move(run)});
    if (failure)
      waiting_.push_back({{.other = sudoku::Entry{.line = failure->line(), .error = failure->what()}}});
    if (std::vector<std::string> late = reader_.takeLateRemarks(); !late.empty())
      waiting_.push_back({{}, std::move(late)});
  }

  TextStream stream_;
  sudoku::Reader reader_;
  std::size_t pieceSize_;
  std::deque<Stretch> waiting_;
  double reached_ = 0;
  bool ended_ = false;
};

}  // namespace

Inputs puzzleInputs() {
  return {.kind = Inputs::Kind::Documents,
          .usage = "[PUZZLES...]",
          .help =
              "files of puzzles, or a puzzle in one word: its cells, with . or 0 for an empty one, or a "
              "variant's string or link",
          .isInline = sudoku::looksLikePuzzle,
          .isOneLine = isPlainNineByNine,
          .list = Inputs::List::Cells};
}

std::vector<Option> withReadOptions(std::vector<Option> options) {
  std::vector<std::string> formats(sudoku::kFormatNames.begin(), sudoku::kFormatNames.end());
  formats.emplace_back("samurai");
  options.push_back(formatOption(std::move(formats)));
  options.push_back(Option::integer("size", "cells in a row, where the text does not tell", sudoku::kMinSize,
                                    sudoku::kMaxSize));
  options.push_back(
      Option::text("box", "ROWSxCOLUMNS", "the boxes, if not the usual ones, such as 3x2 for 2x3"));
  options.push_back(
      Option::text("rules", "NAME,...",
                   "rules to add: " + listed(ruleNames(), "or") + ", which makes pencil marks binding"));
  options.push_back(symbolsOption());
  return options;
}

Option symbolsOption() {
  return Option::choice("symbols",
                        "the digits to read and write, if not 1 to 9 and then A: 0 to F, from A, or 1 to n",
                        {"hex", "letters", "numbers"});
}

sudoku::Symbols symbolsOf(const Options& options) {
  using enum sudoku::Symbols;
  if (options.find("symbols") == nullptr || !options.has("symbols")) return Usual;
  return options.text("symbols") == "hex" ? Hex : options.text("symbols") == "letters" ? Letters : Numbers;
}

std::optional<sudoku::Shape> shapeOf(const Options& options) {
  const auto given = [&](std::string_view name) {
    return options.find(name) != nullptr && options.has(name);
  };
  const int size = given("size") ? static_cast<int>(options.integer("size")) : 0;
  if (given("box")) {
    const sudoku::Shape shape = boxNamed(options.text("box"));
    if (size == 0 || size == shape.size()) return shape;
    throw InputError(
        format("--box {} makes a {} Sudoku, but --size is {}", options.text("box"), nameOf(shape), size));
  }
  const std::optional<sudoku::Shape> shape = sudoku::shapeOfSize(size);
  if (size == 0 || shape) return shape;
  throw InputError(
      format("--size {} makes no boxes; take a size that is not prime, such as 4, 6, 9, 12 or 16", size));
}

sudoku::ReadOptions readOptionsOf(const Options& options, bool takesRules) {
  sudoku::ReadOptions reading{
      .shape = shapeOf(options), .symbols = symbolsOf(options), .takesRules = takesRules};
  if (options.has("format")) reading.layout = layoutOfFormat(options.text("format"));
  if (options.has("rules")) addRulesNamed(options.text("rules"), reading);
  return reading;
}

void answerRuns(Call& call, const Reading& reading,
                const std::function<void(const sudoku::Run&, const Turn&, Batch&)>& answer) {
  const sudoku::ReadOptions options = readOptionsOf(call.options, reading.takesRules);
  const auto open = [&](const Input& input) {
    return [&call, reader = RunReader(input, options, reading.longestRun, call.context.threads())]() mutable {
      return reader.next(call.context);
    };
  };
  const auto answerStretch = [&](Stretch& stretch, const Turn& turn, Batch& batch) {
    for (const std::string& remark : stretch.lateRemarks) turn.note(batch, remark);
    if (std::optional<sudoku::Entry>& entry = stretch.run.other) {
      if (!entry->board) throw InputError(entry->error, entry->line);
      if (reading.ignoresMarks && !entry->board->marks.empty()) {
        entry->remarks.emplace_back(
            "the pencil marks were ignored, as a player's; --rules marks makes them binding");
      }
      for (const std::string& remark : entry->remarks) turn.note(batch, remark);
    }
    if (stretch.run.size() > 0) answer(stretch.run, turn, batch);
  };
  answerInputs(call, open, answerStretch, reading.how);
}

void answerEachOf(const sudoku::Run& run, const Turn& turn, Batch& batch, const AnswerEntry& answer,
                  const Answering& how) {
  if (run.other) return answer(*run.other, turn, batch);
  Turn own = turn;
  for (std::size_t index = 0; index < run.size(); ++index) {
    own.line = run.lines[index];
    if (run.size() > 1) own.context = turn.context.forPuzzle().withThreads(1);
    try {
      answer(run.entry(index), own, batch);
    } catch (const InputError& error) {
      // One that has a place of its own is about another document, such as the player's board.
      const PlacedError placed(error, turn.place);
      const PlacedError told(
          InputError(error.what(),
                     placed.place() == turn.place && error.line() == 0 ? own.line : error.line()),
          placed.place());
      how.errorsKeepTheirPlace ? batch.addError(told) : batch.reportError(told);
    }
  }
}

void answerEntries(Call& call, const Reading& reading, const AnswerEntry& answer) {
  answerRuns(call, reading, [&](const sudoku::Run& run, const Turn& turn, Batch& batch) {
    answerEachOf(run, turn, batch, answer, reading.how);
  });
}

std::string withOtherReading(std::string reason, const sudoku::Puzzle& puzzle, sudoku::Symbols symbols,
                             const Context& context) {
  constexpr double kMostSeconds = 1;
  if (symbols == sudoku::Symbols::Hex || symbols == sudoku::Symbols::Letters) {
    formatTo(reason, " (digits are counted from 1 here, which is your {})", spell(1, symbols));
  }
  sudoku::Grid turned = puzzle.givens;
  std::swap(turned.shape.boxRows, turned.shape.boxColumns);
  if (!isClassic(puzzle) || turned.shape == puzzle.givens.shape) return reason;
  const Verdict verdict = solve(turned, {}, context.withDeadline(kMostSeconds)).verdict;
  if (verdict != Verdict::Unique && verdict != Verdict::Multiple) return reason;
  return format("{0}; but with boxes {1} high and {2} wide it has {3}, so try --box {1}x{2}", reason,
                turned.shape.boxRows, turned.shape.boxColumns,
                verdict == Verdict::Unique ? "one solution" : "several solutions");
}

}  // namespace unriddle::api::sudoku_ops
