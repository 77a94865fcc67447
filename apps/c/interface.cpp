#include <cstdlib>
#include <cstring>
#include <limits>
#include <new>

#include "unriddle.h"
#include "unriddle/api/service.h"
#include "unriddle/api/table.h"

namespace {

using unriddle::api::Reply;

static_assert(UNRIDDLE_OK == int(Reply::Code::Ok) && UNRIDDLE_BAD_INPUT == int(Reply::Code::BadInput) &&
              UNRIDDLE_NO_SUCH_OPERATION == int(Reply::Code::NotFound) &&
              UNRIDDLE_TOO_LARGE == int(Reply::Code::TooLarge) &&
              UNRIDDLE_FAILED == int(Reply::Code::Failed));

const unriddle::api::Service& service() {
  static const unriddle::api::Service service;
  return service;
}

/// The one way out to C, where an exception must not go.
template <class Answer>
char* handOver(const Answer& answer, int* status) noexcept {
  char* text = nullptr;
  int code = UNRIDDLE_TOO_LARGE;
  try {
    const Reply reply = answer();
    text = strdup(reply.json.c_str());
    if (text != nullptr) code = static_cast<int>(reply.code);
  } catch (const std::bad_alloc&) {
    code = UNRIDDLE_TOO_LARGE;
  } catch (...) {
    text = strdup(R"({"error":{"line":null,"message":"internal error"}})");
    code = UNRIDDLE_FAILED;
  }
  if (status != nullptr) *status = code;
  return text;
}

}  // namespace

const char* unriddle_version() {
  return unriddle::api::version().data();  // NOLINT(*-stringview-data-usage): it views a whole literal
}

char* unriddle_call(const char* operation, const char* request, int* status) {
  const auto answer = [&] {
    return service().answer(operation != nullptr ? operation : "", request != nullptr ? request : "",
                            unriddle::Context().withThreads(unriddle::availableCores()),
                            std::numeric_limits<std::size_t>::max());
  };
  return handOver(answer, status);
}

char* unriddle_describe() {
  return handOver([] { return Reply{.json = service().openApi()}; }, nullptr);
}

void unriddle_free(char* reply) { std::free(reply); }
