#pragma once

#include <string_view>

namespace unriddle::api::printer {

[[noreturn]] void refuse(std::string_view job, std::string_view otherWay = {});

}  // namespace unriddle::api::printer
