// `nonogram notices`.

#include "api/nonogram/operations.h"
#include "unriddle/gallery/gallery.h"

namespace unriddle::api::nonogram_ops {
namespace {

struct PictureNotices {
  std::string text;

  static void declare(Fields<PictureNotices>& fields) { fields.add("text", &PictureNotices::text); }
  void plain(std::string& out) const { out += text; }
};

}  // namespace

Operation noticesOperation() {
  return {.name = "notices",
          .summary = "Print the credits and licences of the built-in pictures",
          .run = [](Call& call) { call.sink.add(PictureNotices{gallery::notices()}); },
          .answers = Operation::Answers::OneForAll,
          .records = recordsOf<PictureNotices>()};
}

}  // namespace unriddle::api::nonogram_ops
