// A word list: the built-in one, or a user's. Case is ignored, and a letter is what a reader sees as one,
// however its accents are stored. The graph for a length is built when it is first needed, and then kept.

#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "unriddle/ladder/graph.h"

namespace unriddle::ladder {

inline constexpr std::size_t kMaxEntries = 10'000'000;
inline constexpr std::size_t kMaxWordLength = 256;
inline constexpr std::size_t kMaxAlphabet = 65'000;
inline constexpr std::size_t kMaxListBytes = std::size_t{512} << 20;

/// The two ends of a ladder.
struct Ends {
  std::string start;
  std::string end;
};

/// A listed word, and the graph that it belongs to.
struct Listed {
  const Graph* graph = nullptr;
  Node word = 0;
};

/// What reading a list left out, or had to guess.
struct Remark {
  std::string text;
  std::int64_t line = 0;  ///< From 1, or 0 if it is about no one line.
};

/// Copies share their words and graphs, and any number of threads may use one list.
class WordList {
 public:
  /// English words from SCOWL. `avoid` holds words to keep out of puzzles and hints, beside our own list.
  /// Throws InputError if SCOWL was missing when the library was built.
  static WordList builtIn(const std::vector<std::string>& avoid = {});

  /// Reads UTF-8 text in the forms that `readEntries` takes, or JSON, or an array from source code. A title,
  /// a header, counts, definitions and Hunspell's flags are left out. Throws InputError.
  static WordList read(std::string_view text, const std::vector<std::string>& avoid = {});

  /// The same, but `column` says where the words are: a column's number from 1, its name, or "all".
  static WordList readColumn(std::string_view text, std::string_view column,
                             const std::vector<std::string>& avoid = {});

  [[nodiscard]] const std::vector<Remark>& remarks() const;

  /// Whether some word has ı or İ. Then I is the capital of ı, as in Turkish, and not of i.
  [[nodiscard]] bool hasDotlessI() const;

  [[nodiscard]] bool isBuiltIn() const;

  /// The lengths that some word has, rising.
  [[nodiscard]] std::vector<std::size_t> lengths() const;

  /// The first and last entries, if every entry below the title, if any, is a number.
  [[nodiscard]] std::optional<Ends> numberEnds() const;

  /// The graph of the words of one length, which is empty if there are none.
  [[nodiscard]] const Graph& graph(std::size_t length) const;

  [[nodiscard]] std::optional<Listed> find(std::string_view word) const;

  /// A word in this list's letters, whether or not it is listed, and back again.
  [[nodiscard]] std::u16string encode(std::string_view word) const;
  [[nodiscard]] std::string spell(Letters word) const;
  [[nodiscard]] std::vector<std::string> spell(const Graph& graph, const std::vector<Node>& words) const;

 private:
  struct State;
  explicit WordList(std::shared_ptr<State> state) : state_(std::move(state)) {}

  std::shared_ptr<State> state_;
};

/// Up to five listed words that are nearest to this one in spelling, commonest first. None is avoided.
std::vector<std::string> nearWords(const WordList& words, std::string_view word);

/// Says that a word is not in the list, and suggests near ones.
std::string unlistedMessage(const WordList& words, std::string_view word);

/// The entries of a list, as written. Line breaks, blanks, commas, semicolons, brackets, quotes and arrows
/// separate them, and `#` starts a comment. Throws InputError.
std::vector<std::string> readEntries(std::string_view text);

/// A word's letters, each in lower case and composed, as words are compared.
std::vector<std::string> lettersOf(std::string_view word);

/// The copyright and permission notices of the built-in list, which must go with every copy of it.
std::string_view builtInNotices();

}  // namespace unriddle::ladder
