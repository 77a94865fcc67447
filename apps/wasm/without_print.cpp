// Where a build without cairo would refuse, the smaller modules ask for print.wasm.
#include "api/print/without_cairo/refuse.h"
#include "wasm/on_demand.h"

namespace unriddle::api::printer {

void refuse(std::string_view /*job*/, std::string_view /*otherWay*/) { throw wasm::Missing{"print"}; }

}  // namespace unriddle::api::printer
