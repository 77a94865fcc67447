#include "unriddle/api/document.h"

#include "core/format.h"
#include "core/text.h"

namespace unriddle::api {
namespace {

std::string placeOf(const InputError& error) {
  const auto* placed = dynamic_cast<const PlacedError*>(&error);
  return placed != nullptr ? placed->place() : "";
}

}  // namespace

PlacedError::PlacedError(const InputError& error, const std::string& place)
    : InputError(error),
      place_(std::make_shared<const std::string>(placeOf(error).empty() ? place : placeOf(error))) {}

std::string describe(const InputError& error) {
  const std::string place = printable(placeOf(error));
  const std::string cause = printable(error.what());
  if (error.line() == 0) return place.empty() ? cause : format("{}: {}", place, cause);
  return format("{}{}: {}", place.empty() ? "line " : place + ":", error.line(), cause);
}

}  // namespace unriddle::api
