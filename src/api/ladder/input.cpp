#include "api/ladder/input.h"

#include <algorithm>
#include <iterator>

#include "api/common/common_options.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/ladder/game.h"

namespace unriddle::api::ladder_ops {
namespace {

bool looksLikeJson(std::string_view argument) {
  return argument.starts_with("[\"") || argument.starts_with("{\"");
}

bool looksLikeList(std::string_view argument) {
  return looksLikeJson(argument) ||
         (argument.find_first_of(" ,\n[") != argument.npos && argument.find_first_of("./") == argument.npos);
}

/// Whether an argument is words, and not the name of a missing file.
bool looksLikeWords(std::string_view argument) {
  return looksLikeJson(argument) || (argument.find('.') == argument.npos && !argument.starts_with('/'));
}

void noteAbout(Call& call, const Document& document, const ladder::Remark& remark) {
  call.sink.note(describe(PlacedError(InputError(remark.text, remark.line), document.name)));
}

/// Every letter counts in a list, so one in another code page would be garbled from end to end.
void noteEncoding(Call& call, const Document& list) {
  const std::string_view encoding = encodingOf(list.bytes);
  if (encoding == "UTF-8") return;
  noteAbout(call, list,
            {format("this list is not UTF-8, so it is read as {}; if that garbles it, save it as UTF-8",
                    encoding)});
}

ladder::WordList wordListIn(Call& call, const Document* document) {
  std::vector<std::string> avoid;
  std::vector<std::string> loneWords;
  if (call.options.find("avoid") != nullptr) {
    for (const Document& list : call.options.documents("avoid")) {
      const std::size_t before = avoid.size();
      noteEncoding(call, list);
      std::ranges::move(list.parse(ladder::readAvoidedWords), std::back_inserter(avoid));
      if (list.name.empty() && avoid.size() == before + 1) loneWords.push_back(avoid.back());
    }
  }
  const bool hasColumn = call.options.has("word-column");
  if (document == nullptr && hasColumn)
    throw InputError("--word-column is about a list of your own; give one with --words");
  if (document != nullptr) noteEncoding(call, *document);
  const auto read = [&](std::string_view text) {
    return ladder::WordList::readColumn(text, hasColumn ? call.options.text("word-column") : "", avoid);
  };
  ladder::WordList words = document == nullptr ? ladder::WordList::builtIn(avoid) : document->parse(read);
  for (const ladder::Remark& remark : words.remarks()) noteAbout(call, *document, remark);
  // A mistyped file name looks like a word, and must not pass in silence.
  for (const std::string& word : loneWords) {
    if (!words.find(word))
      call.sink.note(format("--avoid {} is neither a file nor a listed word", inQuotes(word)));
  }
  return words;
}

/// Whether a file or a pipe holds the lines that `generate` writes: a start, an end and par.
bool hasParColumn(std::string_view text) {
  const std::vector<std::string_view> cells = split(text.substr(0, text.find('\n')), '\t');
  if (cells.size() != 3 || !parseInteger(cells[2])) return false;
  const bool couldBeRung = parseInteger(cells[0]) && cells[0].size() == cells[2].size();
  return !couldBeRung;
}

}  // namespace

std::vector<Option> withWordsOptions(std::vector<Option> options) {
  options.insert(options.begin(),
                 {Option::document("words", "the words or numbers to use, if not the built-in English list",
                                   looksLikeList),
                  Option::text("word-column", "N|NAME|all",
                               "where that list has its words, if it holds more and is read wrongly")});
  return options;
}

Option avoidOption() {
  return Option::document("avoid", "more words to keep out of puzzles and hints: a file, or the words",
                          looksLikeWords)
      .taking(Option::Count::Repeated);
}

Option lengthOption(std::string_view help) {
  return Option::integer("length", help, 1, ladder::kMaxWordLength);
}

Option boardOption() {
  return Option::document("board", "the player's rungs, with or without the start", looksLikeWords);
}

Option levelOption() {
  return Option::integer("level", "a hint tells the steps left, also the letter to change, or also the word",
                         1, ladder::kFullHint)
      .byDefault("3");
}

ladder::WordList wordListOf(Call& call) { return wordListIn(call, call.options.document("words")); }

Inputs listInput() {
  return {.kind = Inputs::Kind::OptionalDocuments,
          .usage = "[LIST]",
          .help = "a word list, which may be piped; the same as --words",
          .list = Inputs::List::Lines,
          .pipedAs = "words"};
}

ladder::WordList listGiven(Call& call) {
  if (call.inputs.empty()) return wordListOf(call);
  if (call.inputs.size() > 1 || call.options.has("words")) throw InputError("give one word list at a time");
  const Document list = call.inputs.front().readWhole();
  return wordListIn(call, call.inputs.front().isStandardInput && list.bytes.empty() ? nullptr : &list);
}

Inputs endsInput(std::string help) {
  return {.kind = Inputs::Kind::WordsOrDocument,
          .usage = "[START END]",
          .help = std::move(help),
          .list = Inputs::List::Words};
}

void ignoreImpliedInput(Call& call) {
  std::erase_if(call.inputs, [](const Input& input) { return input.isStandardInput; });
}

std::vector<ladder::Ends> Given::puzzles(const ladder::WordList& list) const {
  if (words.size() == 2 && records.empty()) return {ladder::Ends{words[0], words[1]}};
  if (!words.empty()) {
    throw InputError(format("expected a start and an end, but found {}: {}", counted(words.size(), "word"),
                            inQuotes(join(words, " "))));
  }
  std::vector<ladder::Ends> ends;
  std::ranges::transform(records, std::back_inserter(ends), &ladder::ListedPuzzle::ends);
  if (!ends.empty()) return ends;
  if (const std::optional<ladder::Ends> own = list.numberEnds()) return {*own};
  throw InputError("give a start and an end, such as: flour bread. Only a list of numbers supplies its own");
}

Given givenTo(Call& call, const ladder::WordList& words) {
  constexpr std::size_t kLargestInput = 16 * kMegabyte;
  if (words.numberEnds()) ignoreImpliedInput(call);
  Given given;
  for (const Input& input : call.inputs) {
    input.readWhole(kLargestInput).parse([&](std::string_view text) {
      const bool isJson = ladder::isStructuredText(text);
      if ((isJson && text.find('{') != text.npos) || (!input.name.empty() && hasParColumn(text))) {
        std::ranges::move(ladder::readPuzzles(text), std::back_inserter(given.records));
        if (given.records.empty()) throw InputError(R"(expected a JSON object with "start" and "end")");
      } else {
        std::ranges::move(isJson ? ladder::readStructuredRungs(text) : ladder::readEntries(text),
                          std::back_inserter(given.words));
      }
    });
  }
  return given;
}

std::vector<std::string> rungsGiven(const Call& call) {
  const Document* board = call.options.document("board");
  return board == nullptr ? std::vector<std::string>() : board->parse(ladder::readRungs);
}

std::optional<std::size_t> sizeOf(const Options& options, std::string_view name) {
  return options.has(name) ? std::optional(static_cast<std::size_t>(options.integer(name))) : std::nullopt;
}

std::vector<Option> puzzleOptions() {
  return withWordsOptions(
      {lengthOption("the letters in a word, if not 4"),
       Option::integer("steps", "the par; without this or a band, 3 to 6", 1, ladder::kMaxEntries),
       difficultyOption(),
       Option::integer("tier", "the rarest words to use, if not 35, or 100 (all) for your own list", 10,
                       ladder::kUnknownTier),
       avoidOption()});
}

ladder::GenerateOptions puzzleRequest(Call& call) {
  const Options& options = call.options;
  ladder::GenerateOptions request{.length = sizeOf(options, "length"),
                                  .steps = sizeOf(options, "steps"),
                                  .band = difficultyOf(options),
                                  .seed = seedOf(call),
                                  .generator = static_cast<int>(options.integer("generator"))};
  if (options.has("tier")) request.tier = static_cast<ladder::Tier>(options.integer("tier"));
  return request;
}

}  // namespace unriddle::api::ladder_ops
