// The table as JSON, from which the build writes the package's functions and their types.
#include <array>

#include "unriddle/api/table.h"
#include "wasm/exports.h"

namespace unriddle::wasm {
namespace {

using api::JsonWriter;

/// These follow the enumerations of operation.h and option.h.
constexpr std::array kTakes{"nothing", "words", "words or document", "documents", "optional documents"};
constexpr std::array kListMeans{"inputs", "cells", "pixels", "numbers", "lines", "words"};
constexpr std::array kAnswers{"for each puzzle", "one for all", "series"};
constexpr std::array kKinds{"flag", "integer", "number", "text", "choice", "document", "input", "state"};

std::string_view nameIn(const auto& names, auto value) { return names.at(static_cast<std::size_t>(value)); }

void describe(const api::Option& option, JsonWriter& json) {
  json.field("kind", nameIn(kKinds, option.kind));
  json.field("repeats", option.count != api::Option::Count::One);
  json.field("letter", std::string(option.letter != 0 ? 1 : 0, option.letter));
}

void describe(const api::Operation& operation, JsonWriter& json) {
  json.field("takes", nameIn(kTakes, operation.inputs.kind));
  json.field("listMeans", nameIn(kListMeans, operation.inputs.list));
  json.field("answers", nameIn(kAnswers, operation.answers));
  json.field("makesFile", operation.makesFile);
  json.field("inputHelp", operation.inputs.help);
  json.field("options", [&] {
    for (const api::Option& option : operation.options)
      json.field(option.name, [&] { describe(option, json); });
  });
  json.field("example", [&] {
    json.field("inputs", operation.example.inputs);
    json.field("options", [&] {
      for (const auto& [name, value] : operation.example.options) json.field(name, value);
    });
  });
}

void describe(const api::Subject& subject, JsonWriter& json) {
  json.field("summary", subject.summary);
  json.field("operations", [&] {
    for (const api::Operation& operation : subject.operations()) {
      if (!operation.converses) json.field(operation.name, [&] { describe(operation, json); });
    }
  });
}

}  // namespace

UNRIDDLE_EXPORT("describe") void describeTable() {
  std::string text;
  JsonWriter json(text);
  json.write([&] {
    json.field("openApi", api::RawJson{service().openApi()});
    json.field("subjects", [&] {
      for (const api::Subject& subject : api::subjects())
        json.field(subject.name, [&] { describe(subject, json); });
    });
  });
  tell(text);
}

}  // namespace unriddle::wasm
