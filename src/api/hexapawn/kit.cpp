// `hexapawn kit`.
#include "api/common/common_options.h"
#include "api/hexapawn/input.h"
#include "api/hexapawn/operations.h"
#include "api/print/pictures.h"
#include "api/print/printer.h"

namespace unriddle::api::hexapawn_ops {

Operation kitOperation() {
  return {.name = "kit",
          .summary = "Make a PDF from which a class builds the robot out of matchboxes",
          .options = {boxesOption(),
                      Option::choice("paper", "the size of the pages", {"a4", "letter"}).byDefault("a4"),
                      fontOption(), toOption({"pdf"}).byDefault("pdf")},
          .example = {.options = {{"output", "kit.pdf"}}},
          .run = [](Call& call) { printer::makeKit(call, call.options.choice<BoxSet>("boxes")); },
          .makesFile = true,
          .records = fileRecords()};
}

}  // namespace unriddle::api::hexapawn_ops
