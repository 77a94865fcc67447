// The values of a spec, whose faults are reported with their key and their line.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "book/spec/toml.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/book/recipe.h"
#include "unriddle/core/error.h"

namespace unriddle::book {

using Keys = std::vector<std::string>;

struct Setting {
  std::string_view key;
  const toml::node* node;

  [[noreturn]] void refuse(std::string_view wanted) const;

  [[nodiscard]] std::string text() const;
  /// Text, or a whole number as text.
  [[nodiscard]] std::string textOrNumber() const;
  [[nodiscard]] bool flag() const;
  [[nodiscard]] double number(double least, double most) const;
  /// `heading` is how it is written: "[cover]".
  [[nodiscard]] const toml::table& table(std::string_view heading) const;
  /// A lone value counts as a list of one.
  [[nodiscard]] std::vector<Setting> items() const;

  template <class Integer>
  [[nodiscard]] Integer integer(Integer least, Integer most) const {
    const auto* whole = node->as_integer();
    if (whole == nullptr || std::cmp_less(whole->get(), least) || std::cmp_greater(whole->get(), most))
      refuse(format("a whole number from {} to {}", least, most));
    return static_cast<Integer>(whole->get());
  }

  /// The item of `choices` whose `nameOf` is this text.
  template <class Choices>
  [[nodiscard]] auto choice(const Choices& choices) const {
    Keys names;
    for (const auto& each : choices) {
      if (node->is_string() && lowerAscii(text()) == nameOf(each)) return each;
      names.push_back(format("\"{}\"", nameOf(each)));
    }
    refuse(listed(names, "or"));
  }

  /// Returns `read()`, giving this line to its errors.
  template <class Read>
  auto checked(const Read& read) const {
    try {
      return read();
    } catch (const InputError& error) {
      throw InputError(error.what(), node->source().begin.line);
    }
  }

  template <class Read>
  [[nodiscard]] auto parsed(const Read& read) const {
    return checked([&] { return read(text()); });
  }
};

/// The key may be written with hyphens, as its option is.
std::optional<Setting> settingOf(const toml::table& table, std::string_view key);

/// `known` has a space between its keys, and `where` is "a spec".
void refuseUnknownKeys(const toml::table& table, std::string_view known, std::string_view where);

/// The way to the files that a spec names. Without one, it must hold their content itself.
struct Files {
  const Loader& load;
  const Lister& list;

  [[nodiscard]] Material one(const Setting& setting) const;
  /// Of a list, whose names may be folders and globs.
  [[nodiscard]] std::vector<Material> all(const std::optional<Setting>& setting) const;
};

SectionRecipe sectionOf(const Setting& setting, const Files& files);

}  // namespace unriddle::book
