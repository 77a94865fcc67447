// Files that users keep, such as robots and checkpoints, are JSON objects with a `format` number.
#pragma once

#include <string_view>

#include "core/format.h"
#include "core/json.h"
#include "unriddle/api/document.h"

namespace unriddle::api {

/// Parses a stored file, refusing one that is damaged or of a format above `newest`. `what` is "a robot".
nlohmann::json parseStored(std::string_view text, std::string_view what, int newest);

/// Returns `read(json)` for a stored document. A field that is missing or of the wrong type, like any
/// InputError, becomes an error that names the file.
template <class Read>
auto readStored(const Document& document, std::string_view what, int newest, const Read& read) {
  return document.parse([&](const std::string& text) {
    try {
      return read(parseStored(text, what, newest));
    } catch (const nlohmann::json::exception& fault) {
      const std::string_view detail = fault.what();
      throw InputError(
          format("this is not {}, or it is damaged: {}", what, detail.substr(detail.find(' ') + 1)));
    }
  });
}

}  // namespace unriddle::api
