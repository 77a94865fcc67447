// The OpenAPI description, derived from the table.
#include <array>
#include <nlohmann/json.hpp>

#include "api/io/error_record.h"
#include "core/text.h"
#include "unriddle/api/service.h"
#include "unriddle/api/table.h"

namespace unriddle::api {
namespace {

using Schema = nlohmann::json;

Schema reference(const std::string& name) { return {{"$ref", "#/components/schemas/" + name}}; }

Schema oneOrMany(const Schema& item) { return {{"anyOf", {item, {{"type", "array"}, {"items", item}}}}}; }

Schema valueSchemaOf(const Option& option) {
  using Kind = Option::Kind;
  switch (option.kind) {
    case Kind::Flag:
      return {{"type", "boolean"}};
    case Kind::Integer:
    case Kind::Number:
      return {{"type", option.kind == Kind::Integer ? "integer" : "number"},
              {"minimum", option.least},
              {"maximum", option.most}};
    case Kind::Text:
      return {{"type", "string"}};
    case Kind::Choice:
      return {{"type", "string"}, {"enum", option.choices}};
    default:
      return reference("Document");
  }
}

Schema schemaOf(const Option& option) {
  Schema schema =
      option.count == Option::Count::One ? valueSchemaOf(option) : oneOrMany(valueSchemaOf(option));
  schema["description"] = option.help;
  const bool isNumber = option.kind == Option::Kind::Integer || option.kind == Option::Kind::Number;
  if (!option.fallback.empty())
    schema["default"] = isNumber ? Schema::parse(option.fallback) : Schema(option.fallback);
  return schema;
}

Schema schemaOf(const JsonType& type) {
  using Kind = JsonType::Kind;
  constexpr std::array kNames{"", "null", "boolean", "integer", "number", "string", "array", "object"};
  Schema schema = Schema::object();
  if (type.kind == Kind::Any) return schema;
  if (type.kind == Kind::OneOf) {
    for (const JsonType& alternative : type.inner) schema["anyOf"].push_back(schemaOf(alternative));
  } else {
    schema["type"] = kNames.at(static_cast<std::size_t>(type.kind));
  }
  if (!type.choices.empty()) schema["enum"] = type.choices;
  if (type.kind == Kind::List) schema["items"] = schemaOf(type.inner.front());
  for (const JsonType::Field& field : type.fields) {
    schema["properties"][field.name] = schemaOf(field.type);
    if (field.always) schema["required"].push_back(field.name);
  }
  return type.nullable && type.kind != Kind::Null ? Schema{{"anyOf", {schema, {{"type", "null"}}}}} : schema;
}

/// One of the records that `--json` prints.
Schema resultSchemaOf(const Operation& operation) {
  Schema kinds = Schema::array();
  for (const RecordType record : operation.records) {
    JsonType type = record();
    if (type.field("nodes") == nullptr)
      type.fields.push_back({"nodes", typeOf<std::optional<std::int64_t>>(), false});
    if (type.field("seconds") == nullptr) type.fields.push_back({"seconds", typeOf<double>(), false});
    kinds.push_back(schemaOf(type));
  }
  return kinds.size() == 1 ? kinds.front() : Schema{{"anyOf", kinds}};
}

/// "sudoku/solve" gives "SudokuSolveResult".
std::string resultNameOf(std::string_view route) {
  std::string name;
  for (const std::string_view word : splitWords(route, "/-"))
    (name += static_cast<char>(word.front() - 'a' + 'A')) += word.substr(1);
  return name + "Result";
}

/// The shared answer, with the type of its results.
Schema answerSchemaOf(const Schema& shared, const std::string& route, const Operation& operation) {
  Schema answer = shared;
  answer["properties"]["results"]["items"] = {
      {"anyOf", {reference(resultNameOf(route)), reference("Refusal")}}};
  if (!operation.makesFile) answer["properties"].erase("file");
  return answer;
}

Schema asJsonContent(const Schema& schema) { return {{"application/json", {{"schema", schema}}}}; }

Schema pathItemOf(const std::string& route, const Operation& operation, const Schema& answer) {
  Schema options{{"type", "object"}, {"additionalProperties", false}};
  for (const Option& option : operation.options) {
    options["properties"][option.name] = schemaOf(option);
    if (option.mandatory) options["required"].push_back(option.name);
  }
  Schema request{{"type", "object"}, {"additionalProperties", false}, {"properties", {{"options", options}}}};
  if (options.contains("required")) request["required"].push_back("options");
  if (operation.inputs.kind != Inputs::Kind::None) {
    request["properties"]["input"] = oneOrMany(reference("Document"));
    request["properties"]["input"]["description"] = "The content of " + operation.inputs.usage;
  }
  std::string identifier = route;
  identifier[route.find('/')] = '_';
  Schema post{
      {"operationId", identifier},
      {"summary", operation.summary},
      {"tags", Schema::array({route.substr(0, route.find('/'))})},
      {"requestBody", {{"required", options.contains("required")}, {"content", asJsonContent(request)}}}};
  for (const auto& [code, meaning] : {std::pair{"200", "An answer for each puzzle"},
                                      {"400", "Bad input"},
                                      {"403", "A foreign Origin or Host"},
                                      {"413", "The request, its answer or its memory is too large"},
                                      {"503", "Too much work at once"}}) {
    post["responses"][code] = {{"description", meaning},
                               {"content", asJsonContent(code[0] == '2' ? answer : reference("Refusal"))}};
  }
  return {{"post", post}};
}

constexpr std::string_view kSharedSchemas = R"({
  "Document": {"anyOf": [
    {"type": "string"},
    {"type": "object", "required": ["base64"], "properties": {"base64": {"type": "string"}}}]},
  "Answer": {"type": "object", "required": ["results", "complete", "notes"], "properties": {
    "results": {"type": "array", "items": {"type": "object"}, "description": "The records that --json prints"},
    "complete": {"type": "boolean", "description": "False if the deadline cut the work short"},
    "notes": {"type": "array", "items": {"type": "string"}},
    "file": {"type": "object", "required": ["type", "base64"],
             "properties": {"type": {"type": "string"}, "base64": {"type": "string"}}},
    "state": {"type": "object", "additionalProperties": {"type": "string"}}}}
})";

}  // namespace

std::string Service::openApi() const {
  Schema description{{"openapi", "3.1.0"}, {"info", {{"title", "unriddle"}, {"version", version()}}}};
  Schema schemas = Schema::parse(kSharedSchemas);
  schemas["Refusal"] = schemaOf(typeOf<ErrorRecord>());
  for (const auto& [route, operation] : operations_) {
    schemas[resultNameOf(route)] = resultSchemaOf(operation);
    description["paths"]["/api/" + route] =
        pathItemOf(route, operation, answerSchemaOf(schemas["Answer"], route, operation));
  }
  description["components"]["schemas"] = std::move(schemas);
  return description.dump(1);
}

}  // namespace unriddle::api
