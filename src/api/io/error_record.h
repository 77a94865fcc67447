#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "unriddle/api/document.h"
#include "unriddle/api/fields.h"
#include "unriddle/api/option.h"

namespace unriddle::api {

/// In JSON, what stands in the place of an unreadable puzzle.
struct ErrorRecord {
  PlacedError error;

  static void declare(Fields<ErrorRecord>& fields) {
    fields.add("error", &ErrorRecord::error, [](Fields<PlacedError>& inner) {
      inner.add("line", [](const PlacedError& fault) { return valueIf(fault.line() > 0, fault.line()); });
      inner.add("message", [](const PlacedError& fault) { return std::string_view(fault.what()); });
      inner.add("file",
                [](const PlacedError& fault) { return valueIf(!fault.place().empty(), fault.place()); });
    });
  }
};

/// The error in a front end's words. `place` is for one that has none.
PlacedError respelt(const InputError& error, Spelling spelling, const std::string& place = {});

}  // namespace unriddle::api
