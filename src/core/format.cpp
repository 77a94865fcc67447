#define FMT_HEADER_ONLY

#include "core/format.h"

#include <fmt/format.h>

namespace unriddle {

void appendFormatted(std::string& out, fmt::string_view pattern, fmt::format_args arguments) {
  fmt::memory_buffer buffer;
  fmt::vformat_to(fmt::appender(buffer), pattern, arguments);
  out.append(buffer.data(), buffer.size());
}

}  // namespace unriddle
