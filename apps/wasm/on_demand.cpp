#include "wasm/on_demand.h"

#include <map>
#include <string>

#include "ladder/embedded.h"

namespace unriddle {
namespace {

std::map<std::string, std::string, std::less<>>& suppliedParts() {
  static std::map<std::string, std::string, std::less<>> parts;
  return parts;
}

std::string_view supplied(std::string_view part) {
  const auto found = suppliedParts().find(part);
  if (found == suppliedParts().end()) throw wasm::Missing{part};
  return found->second;
}

}  // namespace

void wasm::supply(std::string_view part, std::string_view bytes) { suppliedParts().emplace(part, bytes); }

// The linker takes these in place of the libraries' own, which hold the bytes.

std::string_view ladder::scowlLetters() { return supplied("words"); }

namespace gallery {
std::string_view embeddedList() { return supplied("titles"); }
std::string_view embeddedMasters() { return supplied("pictures"); }
std::string_view embeddedLicences() { return supplied("pictureNotices"); }
}  // namespace gallery

}  // namespace unriddle
