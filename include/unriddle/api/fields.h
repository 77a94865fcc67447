// A record declares each field once, by its name and a getter: a member, a member function or a lambda. The
// getter's value is what is written, and its C++ type gives the field's JSON type, so the two cannot
// disagree.
//
//     static void declare(Fields<Solved>& fields) {
//       fields.add("verdict", &Solved::verdict);
//       fields.add("steps", [](const Solved& solved) { return valueIf(solved.found, solved.steps); });
//     }
#pragma once

#include <cassert>
#include <concepts>
#include <cstdint>
#include <functional>
#include <iterator>
#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "unriddle/api/json_type.h"
#include "unriddle/api/json_writer.h"
#include "unriddle/core/band.h"
#include "unriddle/core/verdict.h"

namespace unriddle::api {

/// For a field that is null unless `present`.
template <class Value>
std::optional<Value> valueIf(bool present, Value value) {
  return present ? std::optional<Value>(std::move(value)) : std::nullopt;
}

template <class Value>
JsonType typeOf();

namespace detail {

template <class Wrapper>
using Pointee = std::remove_cvref_t<decltype(*std::declval<const Wrapper&>())>;
template <class Range>
using ItemOf = std::remove_cvref_t<decltype(*std::begin(std::declval<const Range&>()))>;

JsonType typeOfKind(JsonType::Kind kind, std::vector<JsonType> inner = {});
JsonType nullableOf(JsonType type);
JsonType listOf(JsonType item);
/// Adds a field, or with `always` false one that may be left out. No name may be added twice.
void addField(JsonType& object, std::string_view name, JsonType type, bool always);
JsonType verdictType();
JsonType bandType();
JsonType mistakeType();

template <class... Held>
JsonType oneOf(const std::variant<Held...>* /*tag*/) {
  return typeOfKind(JsonType::Kind::OneOf, {typeOf<Held>()...});
}

/// In place of a function that declares a value's fields: the value has a JSON form of its own.
struct AsItIs {};

}  // namespace detail

/// A streamed record is written in two parts, before and after the items of its list.
enum class RecordPart : std::uint8_t { Head, Tail };

/// What `declare` is given. It either writes one record, or gathers the type of all.
///
/// A library's type has no `declare`, so a function `void (Fields<Type>&)` may follow its getter, which may
/// then give that type, a list of it or an optional one.
template <class Record>
class Fields {
 public:
  /// An empty optional or a null pointer is written as null.
  template <class Get, class Declare = detail::AsItIs>
  void add(std::string_view name, const Get& get, const Declare& declare = {}) {
    if (type_ != nullptr) {
      detail::addField(*type_, name, typeWith<Got<Get>>(declare), true);
    } else if (writing_) {
      json_->key(name);
      writeWith(std::invoke(get, *record_), declare);
    }
  }

  /// An empty optional or a null pointer leaves the field out.
  template <class Get, class Declare = detail::AsItIs>
  void addIfAny(std::string_view name, const Get& get, const Declare& declare = {}) {
    if (type_ != nullptr)
      return detail::addField(*type_, name, typeWith<detail::Pointee<Got<Get>>>(declare), false);
    if (!writing_) return;
    if (const auto& value = std::invoke(get, *record_)) {
      json_->key(name);
      writeWith(*value, declare);
    }
  }

  /// The fields that `declare` adds, in the records for which `condition` holds.
  template <class Condition, class Declare>
  void when(const Condition& condition, const Declare& declare) {
    if (type_ != nullptr) {
      for (auto& field : describe(declare).fields)
        detail::addField(*type_, field.name, std::move(field.type), false);
    } else if (writing_ && std::invoke(condition, *record_)) {
      declare(*this);
    }
  }

  /// The fields of a part, among the record's own. An empty optional or a null pointer leaves them out.
  template <class Get, class Declare = detail::AsItIs>
  void include(const Get& get, const Declare& declare = {}) {
    includePart<false>(get, declare);
  }

  /// The same, but an empty part has each of its fields null.
  template <class Get, class Declare = detail::AsItIs>
  void includeOrNull(const Get& get, const Declare& declare = {}) {
    includePart<true>(get, declare);
  }

  /// A list too long to hold, whose items a RecordStream writes between the two parts of the record.
  template <class Item>
  void addStreamed(std::string_view name) {
    if (type_ != nullptr) return detail::addField(*type_, name, detail::listOf(typeOf<Item>()), true);
    if (writing_) json_->key(name);
    json_->write(RawJson{writing_ ? "[" : "]"});
    writing_ = !writing_;
  }

  /// Writes the fields, without braces.
  template <class Declare>
  static void write(const Record& record, JsonWriter& json, const Declare& declare,
                    RecordPart part = RecordPart::Head) {
    Fields fields;
    fields.record_ = &record;
    fields.json_ = &json;
    fields.writing_ = part == RecordPart::Head;
    declare(fields);
  }

  template <class Declare>
  static JsonType describe(const Declare& declare) {
    JsonType type = detail::typeOfKind(JsonType::Kind::Object);
    Fields fields;
    fields.type_ = &type;
    declare(fields);
    return type;
  }

 private:
  template <class Get>
  using Got = std::remove_cvref_t<std::invoke_result_t<const Get&, const Record&>>;

  template <class Value, class Declare>
  static JsonType typeWith(const Declare& declare) {
    if constexpr (std::same_as<Declare, detail::AsItIs>) {
      return typeOf<Value>();
    } else if constexpr (std::invocable<const Declare&, Fields<Value>&>) {
      return Fields<Value>::describe(declare);
    } else if constexpr (Nullable<Value>) {
      return detail::nullableOf(typeWith<detail::Pointee<Value>>(declare));
    } else {
      return detail::listOf(typeWith<detail::ItemOf<Value>>(declare));
    }
  }

  template <class Value, class Declare>
  void writeWith(const Value& value, const Declare& declare) {
    if constexpr (std::same_as<Declare, detail::AsItIs>) {
      json_->write(value);
    } else if constexpr (std::invocable<const Declare&, Fields<Value>&>) {
      json_->write([&] { Fields<Value>::write(value, *json_, declare); });
    } else if constexpr (Nullable<Value>) {
      value ? writeWith(*value, declare) : json_->write(nullptr);
    } else {
      json_->list(value, [&](const auto& item) { writeWith(item, declare); });
    }
  }

  template <bool NullIfEmpty, class Get, class Declare>
  void includePart(const Get& get, const Declare& declare) {
    if (type_ == nullptr)
      return writing_ ? writePart<NullIfEmpty>(std::invoke(get, *record_), declare) : void();
    JsonType part = typeWith<Got<Get>>(declare);
    for (auto& [name, type, always] : part.fields) {
      type.nullable = type.nullable || (part.nullable && NullIfEmpty);
      detail::addField(*type_, name, std::move(type), always && (NullIfEmpty || !part.nullable));
    }
  }

  template <bool NullIfEmpty, class Part, class Declare>
  void writePart(const Part& part, const Declare& declare) {
    if constexpr (Nullable<Part>) {
      if (part) return writePart<NullIfEmpty>(*part, declare);
      if constexpr (NullIfEmpty) {
        for (const JsonType::Field& field : typeWith<Part>(declare).fields) {
          if (field.always) json_->field(field.name, nullptr);
        }
      }
    } else if constexpr (std::same_as<Declare, detail::AsItIs>) {
      Fields<Part>::write(part, *json_, Part::declare);
    } else {
      Fields<Part>::write(part, *json_, declare);
    }
  }

  const Record* record_ = nullptr;
  JsonWriter* json_ = nullptr;
  bool writing_ = false;
  JsonType* type_ = nullptr;
};

/// The type of what JsonWriter writes for a value.
template <class Value>
JsonType typeOf() {
  using Kind = JsonType::Kind;
  if constexpr (std::same_as<Value, std::nullptr_t> || std::same_as<Value, std::nullopt_t>) {
    return detail::typeOfKind(Kind::Null);
  } else if constexpr (std::same_as<Value, bool>) {
    return detail::typeOfKind(Kind::Boolean);
  } else if constexpr (std::is_arithmetic_v<Value> && !std::same_as<Value, char>) {
    return detail::typeOfKind(std::integral<Value> ? Kind::Integer : Kind::Number);
  } else if constexpr (std::same_as<Value, Verdict>) {
    return detail::verdictType();
  } else if constexpr (std::same_as<Value, Band>) {
    return detail::bandType();
  } else if constexpr (std::same_as<Value, Mistake>) {
    return detail::mistakeType();
  } else if constexpr (Declared<Value>) {
    return Fields<Value>::describe(Value::declare);
  } else if constexpr (requires { typename Value::Like; }) {
    return typeOf<typename Value::Like>();
  } else if constexpr (requires(const Value* tag) { detail::oneOf(tag); }) {
    return detail::oneOf(static_cast<const Value*>(nullptr));
  } else if constexpr (Nullable<Value>) {
    return detail::nullableOf(typeOf<detail::Pointee<Value>>());
  } else if constexpr (std::same_as<Value, char> || std::convertible_to<Value, std::string_view> ||
                       requires(const Value& value) { nameOf(value); }) {
    return detail::typeOfKind(Kind::Text);
  } else if constexpr (requires(const Value& value) { std::begin(value); }) {
    return detail::listOf(typeOf<detail::ItemOf<Value>>());
  } else {
    return detail::typeOfKind(Kind::Any);
  }
}

template <class Record>
const JsonType& typeOfRecord() {
  static const JsonType type = typeOf<Record>();
  return type;
}

template <class... Records>
std::vector<RecordType> recordsOf() {
  return {&typeOfRecord<Records>...};
}

}  // namespace unriddle::api
