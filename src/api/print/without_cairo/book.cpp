// Stands in for book/ in a build without cairo.
#include "api/print/printer.h"
#include "api/print/without_cairo/refuse.h"

namespace unriddle::api::printer {

void makeKit(Call& /*call*/, hexapawn::BoxSet /*boxes*/) { refuse("make the kit"); }
void makeBook(Call& /*call*/) { refuse("make a book"); }
void makeCover(Call& /*call*/) { refuse("make a cover"); }
void makeSheet(Call& /*call*/) { refuse("make a worksheet"); }

}  // namespace unriddle::api::printer
