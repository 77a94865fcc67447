#include "api/io/request.h"

#include "core/base64.h"
#include "core/format.h"
#include "core/json.h"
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

/// Whether a list of inputs is really the cells of one puzzle, or its rows.
bool isOneGrid(const Operation& operation, const std::vector<const Json*>& inputs) {
  const Inputs::List list = operation.inputs.list;
  if (inputs.empty() || (list != Inputs::List::Cells && list != Inputs::List::Pixels)) return false;
  const Json& first = *inputs.front();
  const bool isRow =
      first.is_array() && !first.empty() && (list == Inputs::List::Pixels || first.size() == inputs.size());
  const Json& cell = isRow ? first.front() : first;
  return cell.is_number() || cell.is_null();
}

void giveOption(RequestBuilder& request, const Option& option, const Json& value) {
  using Kind = Option::Kind;
  const bool takesText = option.kind != Kind::Flag && option.kind <= Kind::Choice;
  if (option.kind == Kind::Flag && !value.is_boolean())
    throw InputError(option.name + " must be true or false");
  if (takesText && !value.is_string() && !value.is_number())
    throw InputError(option.name + " must be a string or a number");
  if (option.kind == Kind::Flag && !value.get<bool>()) return;
  request.give(option, takesText ? bytesOf(value) : "", [&] { return Input::of(bytesOf(value)); });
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

  RequestBuilder request(operation, Spelling::Name);
  const std::vector<const Json*> inputs = itemsOf(body["input"]);
  if (operation.inputs.kind == Inputs::Kind::None && !inputs.empty())
    throw InputError(operation.name + " takes only options, and no input");
  if (operation.inputs.kind == Inputs::Kind::Documents && inputs.empty()) request.addInput(Input::of(""));
  if (isOneGrid(operation, inputs)) {
    request.addInput(Input::of(body["input"].dump()));
  } else {
    for (const Json* input : inputs) request.addInput(Input::of(bytesOf(*input)));
  }
  for (const auto& member : options.items()) {
    const Option& option = optionNamed(operation, member.key(), Spelling::Name);
    const bool isOneDocument = option.count == Option::Count::One && option.kind == Option::Kind::Document;
    if (isOneDocument && member.value().is_array()) {
      giveOption(request, option, member.value());  // such as a list of numbers
      continue;
    }
    for (const Json* value : itemsOf(member.value())) giveOption(request, option, *value);
  }
  return std::move(request).finish();
}

}  // namespace unriddle::api
