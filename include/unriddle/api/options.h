// The checked values of one call's options. Asking for an option that the operation lacks, or for a value
// that has neither been given nor has a default, is the program's fault and throws std::logic_error.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/api/document.h"
#include "unriddle/api/option.h"

namespace unriddle::api {

class Options {
 public:
  explicit Options(std::span<const Option> declared) : declared_(declared), given_(declared.size()) {}

  /// Gives a value as it was typed; a flag's is ignored. Throws InputError if it is not allowed.
  void set(std::string_view name, std::string_view value);
  /// Gives the content of a document or state option.
  void attach(std::string_view name, Document document);
  /// Throws InputError if a required option has not been given.
  void checkComplete() const;

  /// The declaration of an option, or null.
  [[nodiscard]] const Option* find(std::string_view name) const;

  /// Whether the user gave it; this is also a flag's value.
  [[nodiscard]] bool has(std::string_view name) const;
  [[nodiscard]] std::int64_t integer(std::string_view name) const;
  [[nodiscard]] double number(std::string_view name) const;
  /// A text or a choice.
  [[nodiscard]] const std::string& text(std::string_view name) const;
  /// A choice's place among its choices, as an enumeration that lists them in the same order.
  template <class Enumeration>
  [[nodiscard]] Enumeration choice(std::string_view name) const {
    return static_cast<Enumeration>(choiceIndex(name));
  }
  /// All that were given.
  [[nodiscard]] const std::vector<std::string>& texts(std::string_view name) const;
  /// Null if it was not given, or is a state that does not exist yet.
  [[nodiscard]] const Document* document(std::string_view name) const;
  [[nodiscard]] const std::vector<Document>& documents(std::string_view name) const;

 private:
  struct Given {
    std::vector<std::string> texts;
    std::vector<Document> documents;
  };

  [[nodiscard]] std::size_t indexOf(std::string_view name) const;
  [[nodiscard]] std::size_t choiceIndex(std::string_view name) const;

  std::span<const Option> declared_;
  std::vector<Given> given_;
};

}  // namespace unriddle::api
