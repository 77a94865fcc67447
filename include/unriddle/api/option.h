// An option of an operation, as data. Flags, help and checks in every front end derive from it:
//
//     Option::integer("level", "how much the hint gives away", 1, 3).byDefault("3")
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace unriddle::api {

/// Whether a command-line argument that is no existing path is the content itself, not a missing file.
using InlineTest = bool (*)(std::string_view argument);

/// How a front end's users write an option: `--max-using`, `max-using` or `max_using`.
enum class Spelling : std::uint8_t { Flag, Name, Keyword };

std::string spelt(std::string_view option, Spelling spelling);
/// Messages are written for the command line. This gives one in another front end's words.
std::string respelt(std::string_view message, Spelling spelling);

struct Option {
  enum class Kind : std::uint8_t {
    Flag,
    Integer,
    Number,
    Text,
    Choice,
    Document,  ///< the command line loads the file; other front ends pass its content
    Input,     ///< another way to name an input, which joins the call's inputs unread
    State,     ///< a document that need not exist yet, and is replaced through `Sink::save`
  };
  enum class Count : std::uint8_t {
    One,
    Repeated,  ///< --start a --start b
    List,      ///< --place r1c1 r2c3, and it may be repeated too
  };

  std::string name;
  Kind kind = Kind::Flag;
  std::string help;  ///< a phrase, with no capital and no full stop; the default and range are added to it
  std::string valueName;  ///< stands for the value in help
  std::string fallback;   ///< the default, as it would be typed; empty for none
  char letter = 0;        ///< the short form, as in -n
  Count count = Count::One;
  bool mandatory = false;
  double least = 0;
  double most = 0;
  std::vector<std::string> choices;
  /// For `to`: the output file extensions that pick a choice of another name, such as {"pbn", "xml"}.
  std::vector<std::pair<std::string, std::string>> extensions;
  InlineTest isInline = nullptr;

  /// The largest integer that JSON carries exactly everywhere.
  static constexpr std::int64_t kLargest = (std::int64_t{1} << 53) - 1;

  static Option flag(std::string_view name, std::string_view help);
  static Option integer(std::string_view name, std::string_view help, std::int64_t least,
                        std::int64_t most = kLargest);
  static Option number(std::string_view name, std::string_view help, double least, double most = kLargest);
  static Option text(std::string_view name, std::string_view valueName, std::string_view help);
  static Option choice(std::string_view name, std::string_view help, std::vector<std::string> choices);
  static Option document(std::string_view name, std::string_view help, InlineTest isInline = nullptr);
  static Option input(std::string_view name, std::string_view help);
  static Option state(std::string_view name, std::string_view help);

  Option&& byDefault(std::string_view value) &&;
  Option&& shownAs(std::string_view word) &&;
  Option&& withLetter(char shortForm) &&;
  Option&& taking(Count values) &&;
  Option&& required() &&;
  Option&& withExtension(std::string_view extension, std::string_view choice) &&;

  /// Checks a typed value, and returns it in its standard spelling. Throws InputError.
  [[nodiscard]] std::string checked(std::string_view value) const;
  /// "1 to 3" or "a, b or c"; empty if there is nothing to say.
  [[nodiscard]] std::string allowed() const;
};

}  // namespace unriddle::api
