#include "api/ladder/shared.h"

#include <algorithm>

#include "api/common/common_options.h"
#include "api/table/operation_lists.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api {

std::vector<Operation> ladderOperations() {
  using namespace ladder_ops;
  return {solveOperation(), generateOperation(), checkOperation(), hintOperation(),   playOperation(),
          statsOperation(), convertOperation(),  drawOperation(),  noticesOperation()};
}

namespace ladder_ops {
namespace {

bool looksLikeList(std::string_view argument) {
  return argument.find_first_of(" ,\n[") != argument.npos && argument.find_first_of("./") == argument.npos;
}

/// Whether a line of several words stands above a list of one word a line, or of numbers.
bool seemsTitled(const Document& list) {
  constexpr std::size_t kOpening = 512;
  const std::string opening = decodeText(std::string_view(list.bytes).substr(0, kOpening));
  const std::vector<std::string_view> lines = splitLines(opening);
  if (lines.size() < 2 || lines[0].starts_with('#')) return false;
  const auto words = [](std::string_view line) {
    return std::ranges::count_if(splitWords(line), [](std::string_view word) { return isLetter(word[0]); });
  };
  return words(lines[0]) > 1 &&
         std::all_of(lines.begin() + 1, lines.end(), [&](std::string_view line) { return words(line) <= 1; });
}

}  // namespace

bool looksLikeWords(std::string_view argument) {
  return argument.find('.') == argument.npos && !argument.starts_with('/');
}

Inputs endsInput(std::string help, Inputs::Kind kind) {
  return {.kind = kind, .usage = "[START END]", .help = std::move(help), .list = Inputs::List::Words};
}

Option wordsOption() {
  return Option::document("words", "the words or numbers to use, if not the built-in English list",
                          looksLikeList);
}

Option avoidOption() {
  return Option::document("avoid", "more words to keep out of puzzles and hints: a file, or the words",
                          looksLikeWords)
      .taking(Option::Count::Repeated);
}

Option lengthOption(std::string_view help) {
  return Option::integer("length", help, 1, ladder::kMaxWordLength);
}

ladder::WordList wordListOf(Call& call, const Document* document) {
  std::vector<std::string> avoid;
  std::vector<std::string> loneWords;
  if (call.options.find("avoid") != nullptr) {
    for (const Document& list : call.options.documents("avoid")) {
      const std::vector<std::string> entries = list.parse(ladder::readEntries);
      avoid.insert(avoid.end(), entries.begin(), entries.end());
      if (list.name.empty() && entries.size() == 1) loneWords.push_back(entries.front());
    }
  }
  const auto read = [&](std::string_view text) { return ladder::WordList::read(text, avoid); };
  ladder::WordList words = document == nullptr ? ladder::WordList::builtIn(avoid) : document->parse(read);
  if (document != nullptr && seemsTitled(*document)) {
    const InputError doubt(
        "this line looks like a title, but its words count; start it with # to leave it out", 1);
    call.sink.note(describe(PlacedError(doubt, document->name)));
  }
  // A mistyped file name looks like a word, and must not pass in silence.
  for (const std::string& word : loneWords) {
    if (!words.find(word))
      call.sink.note(format("--avoid {} is neither a file nor a listed word", inQuotes(word)));
  }
  return words;
}

ladder::WordList wordListOf(Call& call) { return wordListOf(call, call.options.document("words")); }

std::optional<std::size_t> sizeOf(const Options& options, std::string_view name) {
  return options.has(name) ? std::optional(static_cast<std::size_t>(options.integer(name))) : std::nullopt;
}

std::vector<std::string> wordsGiven(const Call& call) {
  std::vector<std::string> words;
  for (const Input& input : call.inputs) {
    for (std::string& word : input.readWhole(kMegabyte).parse(ladder::readEntries))
      words.push_back(std::move(word));
  }
  return words;
}

ladder::Ends endsOf(const std::vector<std::string>& given, const ladder::WordList& words) {
  if (given.size() == 2) return {given[0], given[1]};
  if (!given.empty()) {
    throw InputError(format("expected a start and an end, but found {}: {}", counted(given.size(), "word"),
                            inQuotes(join(given, " "))));
  }
  if (const std::optional<ladder::Ends> ends = words.numberEnds()) return *ends;
  throw InputError("give a start and an end, such as: flour bread. Only a list of numbers supplies its own");
}

std::vector<Option> puzzleOptions() {
  return {wordsOption(),
          lengthOption("the letters in a word, if not 4"),
          Option::integer("steps", "the par; without this or a band, 3 to 6", 1, ladder::kMaxEntries),
          difficultyOption(),
          Option::integer("tier", "the rarest words to use, if not 35, or 100 (all) for your own list", 10,
                          ladder::kUnknownTier),
          avoidOption()};
}

ladder::GenerateOptions puzzleRequest(Call& call) {
  const Options& options = call.options;
  ladder::GenerateOptions request{.length = sizeOf(options, "length"),
                                  .steps = sizeOf(options, "steps"),
                                  .band = difficultyOf(options),
                                  .seed = seedOf(call)};
  if (options.has("tier")) request.tier = static_cast<ladder::Tier>(options.integer("tier"));
  return request;
}

std::string drawRung(const ladder::Ladder& rungs, std::size_t rung, const Style& style) {
  const std::vector<std::string> letters = ladder::lettersOf(rungs[rung]);
  const std::vector<std::string> before = ladder::lettersOf(rungs[rung == 0 ? 0 : rung - 1]);
  std::string line = style.paint(format("{:>4} │", rung + 1), Ink::Dim);
  for (std::size_t place = 0; place < letters.size(); ++place) {
    const bool changed = place >= before.size() || letters[place] != before[place];
    line.append(" ").append(changed ? style.paint(letters[place], Ink::Green) : letters[place]);
  }
  return line + style.paint(" │", Ink::Dim) + "\n";
}

std::string drawLadder(const ladder::Ladder& rungs, const Style& style) {
  std::string drawing;
  for (std::size_t rung = 0; rung < rungs.size(); ++rung) drawing += drawRung(rungs, rung, style);
  return drawing;
}

}  // namespace ladder_ops
}  // namespace unriddle::api
