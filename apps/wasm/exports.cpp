// What JavaScript calls: the requests and replies of the HTTP API, through the module's memory.
#include "wasm/exports.h"

#include <cstddef>

#include "wasm/on_demand.h"

extern "C" __attribute__((import_module("unriddle"), import_name("tell"))) void tellJavaScript(
    const char* text, std::size_t size);

namespace unriddle::wasm {

const api::Service& service() {
  static const api::Service kService;
  return kService;
}

void tell(std::string_view text) { tellJavaScript(text.data(), text.size()); }

/// Tells the reply and returns its HTTP status; or tells the part that is missing, and returns 0.
UNRIDDLE_EXPORT("answer")
int answerRequest(const char* route, std::size_t routeSize, const char* request, std::size_t requestSize) {
  constexpr std::size_t kLargestReply = 500 * kMegabyte;  // a JavaScript string cannot be much longer
  try {
    const api::Reply reply = service().answer({route, routeSize}, {request, requestSize}, {}, kLargestReply);
    tell(reply.json);
    return static_cast<int>(reply.code);
  } catch (const Missing& missing) {
    tell(missing.part);
    return 0;
  }
}

UNRIDDLE_EXPORT("supply")
void supplyPart(const char* part, std::size_t partSize, const char* bytes, std::size_t size) {
  supply({part, partSize}, {bytes, size});
}

}  // namespace unriddle::wasm
