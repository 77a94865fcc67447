// The OpenAPI description, derived from the table.
#include <nlohmann/json.hpp>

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

Schema asJsonContent(const Schema& schema) { return {{"application/json", {{"schema", schema}}}}; }

Schema pathItemOf(const std::string& route, const Operation& operation) {
  Schema options{{"type", "object"}, {"additionalProperties", false}};
  for (const Option& option : operation.options) {
    options["properties"][option.name] = schemaOf(option);
    if (option.mandatory) options["required"].push_back(option.name);
  }
  Schema request{{"type", "object"}, {"additionalProperties", false}, {"properties", {{"options", options}}}};
  if (operation.inputs.kind != Inputs::Kind::None) {
    request["properties"]["input"] = oneOrMany(reference("Document"));
    request["properties"]["input"]["description"] = "The content of " + operation.inputs.usage;
  }
  std::string identifier = route;
  identifier[route.find('/')] = '_';
  Schema post{{"operationId", identifier},
              {"summary", operation.summary},
              {"tags", Schema::array({route.substr(0, route.find('/'))})},
              {"requestBody", {{"content", asJsonContent(request)}}}};
  for (const auto& [code, meaning] : {std::pair{"200", "An answer for each puzzle"},
                                      {"400", "Bad input"},
                                      {"403", "A foreign Origin or Host"},
                                      {"413", "The request, its answer or its memory is too large"},
                                      {"503", "Too much work at once"}}) {
    post["responses"][code] = {{"description", meaning},
                               {"content", asJsonContent(reference(code[0] == '2' ? "Answer" : "Refusal"))}};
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
    "file": {"type": "object", "properties": {"type": {"type": "string"}, "base64": {"type": "string"}}},
    "state": {"type": "object", "additionalProperties": {"type": "string"}}}},
  "Refusal": {"type": "object", "required": ["error"], "properties": {"error": {"type": "object", "properties": {
    "line": {"type": ["integer", "null"]}, "message": {"type": "string"}}}}}
})";

}  // namespace

std::string Service::openApi() const {
  Schema description{{"openapi", "3.1.0"}, {"info", {{"title", "unriddle"}, {"version", version()}}}};
  description["components"]["schemas"] = Schema::parse(kSharedSchemas);
  for (const auto& [route, operation] : operations_)
    description["paths"]["/api/" + route] = pathItemOf(route, operation);
  return description.dump(1);
}

}  // namespace unriddle::api
