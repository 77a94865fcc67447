#include "api/io/request.h"

#include <algorithm>

#include "api/io/stored.h"
#include "api/table/named.h"
#include "core/base64.h"
#include "core/text.h"

namespace unriddle::api {
namespace {

using Json = nlohmann::json;

/// A lone value counts as a list of one, and null as none.
std::vector<const Json*> itemsOf(const Json& value) {
  if (!value.is_array()) return value.is_null() ? std::vector<const Json*>() : std::vector{&value};
  std::vector<const Json*> items;
  for (const Json& item : value) items.push_back(&item);
  return items;
}

/// Other JSON stands for its own text, so a number or a robot may be passed as it is.
std::string bytesOf(const Json& document) {
  if (document.is_string()) return document.get<std::string>();
  if (!document.contains("base64")) return document.dump();
  if (!document["base64"].is_string()) throw InputError("base64 must be a string");
  return fromBase64(document["base64"].get_ref<const std::string&>());
}

const Option& optionNamed(const Operation& operation, const Options& options, std::string name) {
  std::replace(name.begin(), name.end(), '_', '-');
  if (const Option* option = options.find(name)) return *option;
  const std::vector<std::string> names = namesAmong(operation.options);
  const auto nearest = nearestName(name, names);
  throw InputError(format("{} has no option {}; {}", operation.name, inQuotes(name),
                          nearest ? format("did you mean {}?", *nearest) : "it has " + listed(names)));
}

void giveOption(Request& request, const Option& option, const Json& value) {
  using Kind = Option::Kind;
  if (option.kind == Kind::Flag) {
    if (!value.is_boolean()) throw InputError(format("--{} must be true or false", option.name));
    if (value.get<bool>()) request.options.set(option.name, "");
  } else if (option.kind == Kind::Document || option.kind == Kind::State) {
    request.options.attach(option.name, {"", bytesOf(value)});
  } else if (option.kind == Kind::Input) {
    request.options.set(option.name, "");
    request.inputs.push_back(Input::of(bytesOf(value)));
  } else if (value.is_string() || value.is_number()) {
    request.options.set(option.name, bytesOf(value));
  } else {
    throw InputError(format("--{} must be a string or a number", option.name));
  }
}

}  // namespace

Request readRequest(const Operation& operation, std::string_view text, int mostThreads) {
  Json body = trim(text).empty() ? Json::object() : parseJson(text);
  if (!body.is_object()) throw InputError(R"(a request is an object: {"input": ..., "options": {...}})");
  for (const auto& member : body.items()) {
    if (member.key() == "input" || member.key() == "options") continue;
    throw InputError(format("a request has only input and options, not {}", inQuotes(member.key())));
  }
  Json& options = body["options"];
  if (!options.is_object() && !options.is_null()) throw InputError("options must be an object");
  if (Json& threads = options["threads"]; threads.is_null()) {
    threads = 1;
  } else if (!threads.is_number() || threads > mostThreads) {
    threads = mostThreads;
  }

  Request request{{}, Options(operation.options)};
  for (const Json* input : itemsOf(body["input"])) request.inputs.push_back(Input::of(bytesOf(*input)));
  const Inputs::Kind kind = operation.inputs.kind;
  if (kind == Inputs::Kind::None && !request.inputs.empty())
    throw InputError(operation.name + " takes only options, and no input");
  if (kind == Inputs::Kind::Documents && request.inputs.empty()) request.inputs.push_back(Input::of(""));
  for (const auto& member : options.items()) {
    const Option& option = optionNamed(operation, request.options, member.key());
    const bool isOneDocument = option.count == Option::Count::One && option.kind == Option::Kind::Document;
    if (isOneDocument && member.value().is_array()) {
      giveOption(request, option, member.value());  // such as a list of numbers
      continue;
    }
    for (const Json* value : itemsOf(member.value())) giveOption(request, option, *value);
  }
  return request;
}

}  // namespace unriddle::api
