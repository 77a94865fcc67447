#include <cassert>
#include <utility>

#include "api/table/named.h"
#include "unriddle/api/fields.h"

namespace unriddle::api {
namespace {

template <class Enumeration>
JsonType namesUpTo(Enumeration last) {
  JsonType type{.kind = JsonType::Kind::Text};
  for (int value = 0; value <= static_cast<int>(last); ++value)
    type.choices.emplace_back(nameOf(static_cast<Enumeration>(value)));
  return type;
}

void declareMistake(Fields<Mistake>& fields) {
  fields.add("cell", &Mistake::cell);
  fields.add("kind", &Mistake::kind);
  fields.add("text", &Mistake::text);
}

}  // namespace

const JsonType::Field* JsonType::field(std::string_view name) const { return findNamed(fields, name); }

namespace detail {

JsonType typeOfKind(JsonType::Kind kind, std::vector<JsonType> inner) {
  return {.kind = kind, .inner = std::move(inner)};
}

JsonType nullableOf(JsonType type) {
  type.nullable = true;
  return type;
}

JsonType listOf(JsonType item) { return typeOfKind(JsonType::Kind::List, {std::move(item)}); }

void addField(JsonType& object, std::string_view name, JsonType type, bool always) {
  assert(object.field(name) == nullptr && "no record may repeat a key");
  object.fields.push_back({std::string(name), std::move(type), always});
}

JsonType verdictType() { return namesUpTo(Verdict::Found); }

JsonType bandType() { return namesUpTo(kBands.back()); }

JsonType mistakeType() { return Fields<Mistake>::describe(declareMistake); }

}  // namespace detail

void JsonWriter::write(const Mistake& mistake) {
  write([&] { Fields<Mistake>::write(mistake, *this, declareMistake); });
}

}  // namespace unriddle::api
