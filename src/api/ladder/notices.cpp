// `ladder notices`.
#include "api/ladder/operations.h"
#include "unriddle/ladder/words.h"

namespace unriddle::api::ladder_ops {
namespace {

struct Notices {
  std::string_view text;

  static void declare(Fields<Notices>& fields) { fields.add("text", &Notices::text); }
  void plain(std::string& out) const {
    out += text.empty() ? "This build has no built-in word list.\n" : text;
  }
};

}  // namespace

Operation noticesOperation() {
  return {.name = "notices",
          .summary = "Show the copyright notices of the built-in word list",
          .run = [](Call& call) { call.sink.add(Notices{ladder::builtInNotices()}); },
          .records = recordsOf<Notices>()};
}

}  // namespace unriddle::api::ladder_ops
