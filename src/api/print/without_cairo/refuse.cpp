#include "api/print/without_cairo/refuse.h"

#include "core/format.h"
#include "unriddle/core/error.h"

namespace unriddle::api::printer {

void refuse(std::string_view job, std::string_view otherWay) {
  throw InputError(
      format("this build of unriddle cannot {}, because it was made without cairo; {}use a full build", job,
             otherWay));
}

}  // namespace unriddle::api::printer
