// Writes JSON straight into a text, with no tree in between: records go by at millions a second.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>

#include "unriddle/core/mistake.h"

namespace unriddle::api {

/// Text that is JSON already, such as a stored document or an integer of any length.
struct RawJson {
  std::string_view text;
};

/// RawJson that is known to have the JSON type of `Value`.
template <class Value>
struct RawJsonOf {
  using Like = Value;
  std::string text;
};

template <class Record>
class Fields;

/// A type that declares its fields; see fields.h.
template <class Value>
concept Declared = requires {
  &Value::declare;
};

/// An optional or a pointer.
template <class Value>
concept Nullable = !std::convertible_to<Value, std::string_view> &&
                   (std::is_pointer_v<Value> || requires(const Value& value) { value.has_value(); });

/// A value may be: a bool, number or text; nullptr, an optional or a pointer; a variant; anything with a
/// `nameOf` (a Verdict, a Cell); a Mistake; RawJson; a range of values; or an object. That is a type that
/// declares its fields or has `fields(JsonWriter&)`, or a function of no arguments that writes its fields.
class JsonWriter {
 public:
  explicit JsonWriter(std::string& out) : out_(&out) {}

  /// The name is written as it is, so it must be the program's own.
  template <class Value>
  void field(std::string_view name, const Value& value) {
    key(name);
    write(value);
  }

  /// A list with an object for each item, whose fields `describe(item)` writes.
  template <class Items, class Describe>
  void field(std::string_view name, const Items& items, const Describe& describe) {
    key(name);
    list(items, [&](const auto& item) { write([&] { describe(item); }); });
  }

  /// The value if `present`, else null.
  template <class Value>
  void fieldOrNull(std::string_view name, bool present, const Value& value) {
    key(name);
    present ? write(value) : write(nullptr);
  }

  template <class Value>
  void write(const Value& value) {
    if constexpr (std::same_as<Value, std::nullptr_t> || std::same_as<Value, std::nullopt_t>) {
      *out_ += "null";
    } else if constexpr (std::same_as<Value, bool>) {
      *out_ += value ? "true" : "false";
    } else if constexpr (std::same_as<Value, char>) {
      writeText({&value, 1});
    } else if constexpr (std::integral<Value>) {
      writeNumber(
          static_cast<std::conditional_t<std::is_signed_v<Value>, std::int64_t, std::uint64_t>>(value));
    } else if constexpr (std::floating_point<Value>) {
      writeNumber(static_cast<double>(value));
    } else if constexpr (std::convertible_to<Value, std::string_view>) {
      writeText(value);
    } else if constexpr (Declared<Value>) {
      write([&] { Fields<Value>::write(value, *this, Value::declare); });
    } else if constexpr (requires { typename Value::Like; }) {
      *out_ += value.text;
    } else if constexpr (requires { value.valueless_by_exception(); }) {
      std::visit([&](const auto& held) { write(held); }, value);
    } else if constexpr (requires { value.fields(*this); }) {
      write([&] { value.fields(*this); });
    } else if constexpr (std::invocable<Value>) {
      *out_ += '{';
      value();
      *out_ += '}';
    } else if constexpr (Nullable<Value>) {
      value ? write(*value) : write(nullptr);
    } else if constexpr (requires { nameOf(value); }) {
      writeText(nameOf(value));
    } else {
      list(value, [&](const auto& item) { write(item); });
    }
  }
  void write(RawJson json) { *out_ += json.text; }
  void write(const Mistake& mistake);

 private:
  template <class Record>
  friend class Fields;

  template <class Items, class WriteItem>
  void list(const Items& items, const WriteItem& writeItem) {
    *out_ += '[';
    for (const auto& item : items) {
      if (out_->back() != '[') *out_ += ',';
      writeItem(item);
    }
    *out_ += ']';
  }

  void key(std::string_view name);
  void writeText(std::string_view text);
  void writeNumber(std::int64_t number);
  void writeNumber(std::uint64_t number);
  void writeNumber(double number);

  std::string* out_;
};

}  // namespace unriddle::api
