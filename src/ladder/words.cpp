// Reading only puts each word on the shelf for its length. Sorting, ranking and linking wait until a length
// is asked for, so one query pays for one length.

#include "unriddle/ladder/words.h"

#include <algorithm>
#include <array>
#include <mutex>

#include "core/format.h"
#include "core/text.h"
#include "ladder/alphabet.h"
#include "ladder/embedded.h"
#include "ladder/formats/entries.h"
#include "ladder/formats/word_list.h"
#include "unriddle/core/error.h"

namespace unriddle::ladder {

struct Shelf {
  std::u16string letters;  ///< The words end to end, until the graph takes them.
  bool stocked = false;
  std::once_flag built;
  std::optional<Graph> graph;
};

namespace {

/// Calls `visit(tier, letters)` for each tier that has words of this length, with those words end to end.
template <class Visit>
void forEachScowlTier(std::size_t length, const Visit& visit) {
  std::string_view rest = scowlLetters();
  for (const ScowlRun& run : scowlRuns()) {
    const std::string_view letters = rest.substr(0, std::size_t{run.words} * run.length);
    rest.remove_prefix(letters.size());
    if (run.length == length) visit(run.tier, std::u16string(letters.begin(), letters.end()));
  }
}

/// Notes the first and last entries of a list for as long as it looks like a list of numbers.
class NumberWatch {
 public:
  void see(std::string_view entry, std::int64_t line) {
    if (spoilt_) return;
    if (std::all_of(entry.begin(), entry.end(), isDigit)) {
      spoilt_ = line == titleLine_;
      if (first_.empty()) first_ = entry;
      last_ = entry;
    } else {
      spoilt_ = !first_.empty();
      titleLine_ = line;
    }
  }

  [[nodiscard]] std::optional<Ends> ends() const {
    if (spoilt_ || first_.empty()) return std::nullopt;
    return Ends{first_, last_};
  }

 private:
  std::string first_;
  std::string last_;
  std::int64_t titleLine_ = 0;
  bool spoilt_ = false;
};

}  // namespace

struct WordList::State {
  void shelveAll(std::string_view text, std::string_view column);
  void shelve(std::string_view entry, std::u16string& letters);
  void setAvoided(const std::vector<std::string>& usersOwn);
  void rank(Graph& graph) const;

  bool builtIn = false;
  Alphabet alphabet;
  std::array<Shelf, kMaxWordLength + 1> shelves;
  std::vector<std::u16string> avoided;
  std::optional<Ends> numberEnds;
  std::vector<Remark> remarks;
};

void WordList::State::shelveAll(std::string_view text, std::string_view column) {
  NumberWatch numbers;
  std::u16string letters;
  remarks = forEachWord(text, column, [&](std::string_view word, std::int64_t line) {
    shelve(word, letters);
    numbers.see(word, line);
  });
  numberEnds = numbers.ends();
  if (std::ranges::any_of(shelves, &Shelf::stocked)) return;
  if (!column.empty()) throw InputError(format("the list has no word in column {}", inQuotes(column)));
  if (!remarks.empty()) throw InputError("no word is left: " + remarks.back().text, remarks.back().line);
  throw InputError("the word list is empty; give words separated by lines, commas or spaces");
}

void WordList::State::shelve(std::string_view entry, std::u16string& letters) {
  letters.clear();
  alphabet.learn(entry, letters);
  if (letters.size() > kMaxWordLength) {
    throw InputError(format("{} has {} letters, and a word may have {}; are its separators missing?",
                            inQuotes(entry), withCommas(letters.size()), kMaxWordLength));
  }
  shelves[letters.size()].letters += letters;
  shelves[letters.size()].stocked = true;
}

void WordList::State::setAvoided(const std::vector<std::string>& usersOwn) {
  const auto avoid = [&](std::string_view word) {
    avoided.push_back(alphabet.encode(word));
    avoided.push_back(avoided.back() + u"'s");
  };
  for (EntryReader reader(avoidedText()); const auto word = reader.next();) avoid(*word);
  for (const std::string& word : usersOwn) avoid(word);
}

void WordList::State::rank(Graph& graph) const {
  const std::size_t length = graph.length();
  forEachScowlTier(length, [&](Tier tier, Letters letters) {
    for (std::size_t at = 0; at < letters.size(); at += length) {
      const auto word = graph.find(letters.substr(at, length));
      if (word) graph.setTier(*word, std::min(tier, graph.tier(*word)));
    }
  });
  for (const std::u16string& letters : avoided) {
    if (letters.size() != length) continue;
    if (const auto word = graph.find(letters)) graph.setTier(*word, kAvoidedTier);
  }
}

WordList WordList::builtIn(const std::vector<std::string>& avoid) {
  if (scowlRuns().empty()) {
    throw InputError("this build has no built-in word list, as SCOWL was not found; give one with --words");
  }
  auto state = std::make_shared<State>();
  state->builtIn = true;
  for (const ScowlRun& run : scowlRuns()) state->shelves[run.length].stocked = true;
  state->setAvoided(avoid);
  return WordList(std::move(state));
}

WordList WordList::read(std::string_view text, const std::vector<std::string>& avoid) {
  return readColumn(text, "", avoid);
}

WordList WordList::readColumn(std::string_view text, std::string_view column,
                              const std::vector<std::string>& avoid) {
  if (text.size() > kMaxListBytes) {
    throw InputError(format("a word list may have at most {} MB", kMaxListBytes >> 20));
  }
  auto state = std::make_shared<State>();
  state->shelveAll(text, column);
  if (state->alphabet.metTurkicI()) {  // so every I that was read is in doubt
    state = std::make_shared<State>();
    state->alphabet = Alphabet(Casing::Turkic);
    state->shelveAll(text, column);
  }
  if (const std::u16string renumbered = state->alphabet.settle(); !renumbered.empty()) {
    for (Shelf& shelf : state->shelves) {
      for (Letter& letter : shelf.letters) letter = renumbered[letter];
    }
  }
  state->setAvoided(avoid);
  return WordList(std::move(state));
}

bool WordList::isBuiltIn() const { return state_->builtIn; }

const std::vector<Remark>& WordList::remarks() const { return state_->remarks; }

bool WordList::hasDotlessI() const { return state_->alphabet.casing() == Casing::Turkic; }

std::optional<Ends> WordList::numberEnds() const { return state_->numberEnds; }

std::vector<std::size_t> WordList::lengths() const {
  std::vector<std::size_t> lengths;
  for (std::size_t length = 1; length <= kMaxWordLength; ++length) {
    if (state_->shelves[length].stocked) lengths.push_back(length);
  }
  return lengths;
}

const Graph& WordList::graph(std::size_t length) const {
  if (length > kMaxWordLength) length = 0;
  Shelf& shelf = state_->shelves[length];
  std::call_once(shelf.built, [&] {
    if (state_->builtIn) forEachScowlTier(length, [&](Tier, Letters letters) { shelf.letters += letters; });
    state_->rank(shelf.graph.emplace(shelf.letters, length));
    std::u16string().swap(shelf.letters);
  });
  return *shelf.graph;
}

std::u16string WordList::encode(std::string_view word) const { return state_->alphabet.encode(word); }

std::string WordList::spell(Letters word) const { return state_->alphabet.spell(word); }

std::vector<std::string> WordList::spell(const Graph& graph, const std::vector<Node>& words) const {
  std::vector<std::string> spelt;
  spelt.reserve(words.size());
  for (const Node word : words) spelt.push_back(spell(graph.letters(word)));
  return spelt;
}

std::optional<Listed> WordList::find(std::string_view word) const {
  const std::u16string letters = encode(word);
  const Graph& sameLength = graph(letters.size());
  const std::optional<Node> node = sameLength.find(letters);
  return node ? std::optional(Listed{&sameLength, *node}) : std::nullopt;
}

std::string_view builtInNotices() { return scowlNotices(); }

}  // namespace unriddle::ladder
