// One thing that the engine can be asked to do, as data. Front ends know nothing else about the puzzles.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "unriddle/api/document.h"
#include "unriddle/api/option.h"
#include "unriddle/api/options.h"
#include "unriddle/api/sink.h"
#include "unriddle/core/context.h"

namespace unriddle::api {

/// What comes after the verb on a command line.
struct Inputs {
  enum class Kind : std::uint8_t {
    None,
    Words,              ///< taken as they are typed, such as a board's size
    WordsOrDocument,    ///< words, but a lone argument may be a file or `-`, and none a pipe
    Documents,          ///< files, `-`, or puzzles in their one-line form; standard input if there are none
    OptionalDocuments,  ///< the same, but none means none
  };

  /// What a list stands for, in a front end that has lists.
  enum class List : std::uint8_t {
    Inputs,   ///< an input each, and never numbers
    Cells,    ///< the same, but numbers, or rows of them, are the cells of one puzzle
    Pixels,   ///< the same, but rows of 0 and 1 are one picture
    Numbers,  ///< a question each
    Lines,    ///< the lines of one document
    Words,    ///< the words of one puzzle, unless an item has several
  };

  Kind kind = Kind::None;
  std::string usage;  ///< "[PUZZLES...]", "START END"
  std::string help;
  InlineTest isInline = nullptr;
  /// Whether a text is surely one whole puzzle on one line. A front end that is given millions of such texts
  /// may join them into one input.
  InlineTest isOneLine = nullptr;
  List list = List::Inputs;
  /// For optional documents: a pipe is read if neither an input nor this option is given.
  std::string pipedAs = {};
};

/// Shown in help, and run by the tests from the top of the repository. It must be quick, and succeed.
struct Example {
  std::vector<std::string> inputs;
  /// Names and values; a flag's value is empty.
  std::vector<std::pair<std::string, std::string>> options;
};

/// All that an operation is given.
struct Call {
  std::vector<Input> inputs;
  Options options;
  Sink& sink;
  Context context;
  /// What the person types, for an operation that `converses`.
  TextStream* replies = nullptr;
  /// Loads a file that a document names, relative to that document. Null where requests may name no files.
  std::function<Document(const Document& referrer, const std::string& name)> loadBeside = nullptr;
  /// The files in a folder, or that match a glob, sorted and spelt as that document would. A file's own name,
  /// or a pattern that matches nothing, stands for itself. Null where `loadBeside` is.
  std::function<std::vector<std::string>(const Document& referrer, const std::string& pattern)> listBeside =
      nullptr;
  /// The output is to replace the input, so whatever it would leave out, even a comment, is an error.
  bool mustLoseNothing = false;

  /// The words of all the inputs; throws InputError unless there are from `least` to `most`.
  [[nodiscard]] std::vector<std::string> words(std::size_t least, std::size_t most,
                                               std::string_view wanted) const;
};

struct Operation {
  /// How many records it gives, for front ends that return either one value or a list.
  enum class Answers : std::uint8_t { ForEachPuzzle, OneForAll, Series };

  std::string name;
  std::string summary;  ///< one line, with a capital and no full stop
  Inputs inputs;
  /// The table adds `stats`, `timeout` and `threads`, unless they are here already.
  std::vector<Option> options;
  Example example;
  /// Throws InputError for a fault that ends the whole call, and adds an error for one that spoils one
  /// puzzle.
  void (*run)(Call& call) = nullptr;
  bool converses = false;  ///< a game at the terminal
  bool makesFile = false;  ///< its product goes to `Sink::writeFile`, and its records only describe that
  Answers answers = Answers::ForEachPuzzle;
  /// Every kind of record that it gives, as `recordsOf<Solved>()`. They type its results in each front end.
  std::vector<RecordType> records = {};
  /// Whether its output may replace its input. It must then heed `Call::mustLoseNothing`.
  bool convertsInPlace = false;
  /// Whether its records carry their own effort. The table sets it for those that list `stats` themselves.
  bool countsNodes = false;
};

/// A puzzle, or the book, and its operations. They are listed only when asked for, to keep the start quick.
struct Subject {
  std::string name;
  std::string summary;
  std::vector<Operation> (*listOperations)() = nullptr;

  /// With the options that every operation has.
  [[nodiscard]] std::vector<Operation> operations() const;
};

/// Checks that the options are complete, applies `threads` and `timeout` to the context, and runs it.
void perform(const Operation& operation, Call& call);

}  // namespace unriddle::api
