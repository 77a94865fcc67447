// The type of a JSON value, as data. OpenAPI and the Python stubs are written from it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace unriddle::api {

struct JsonType {
  enum class Kind : std::uint8_t { Any, Null, Boolean, Integer, Number, Text, List, Object, OneOf };
  struct Field;

  Kind kind = Kind::Any;
  bool nullable = false;
  std::vector<std::string> choices;  ///< of a text; empty if it may be any
  std::vector<JsonType> inner;       ///< a list's item, or the alternatives of a OneOf
  std::vector<Field> fields;         ///< of an object, in the order in which they are written

  /// Null if it has none of that name.
  [[nodiscard]] const Field* field(std::string_view name) const;
};

struct JsonType::Field {
  std::string name;
  JsonType type;
  bool always = true;  ///< false if some records leave it out
};

/// A function, so that no type is built before a front end asks for it.
using RecordType = const JsonType& (*)();

}  // namespace unriddle::api
