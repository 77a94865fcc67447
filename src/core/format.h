// fmt's format strings, with its bulky implementation compiled once instead of in every file. For the
// project's own sources: no other public header includes this one.
#pragma once

#include <fmt/core.h>

#include <string>

namespace unriddle {

void appendFormatted(std::string& out, fmt::string_view pattern, fmt::format_args arguments);

template <class... Arguments>
void formatTo(std::string& out, fmt::format_string<const Arguments&...> pattern,
              const Arguments&... arguments) {
#if FMT_VERSION >= 100000
  appendFormatted(out, pattern.get(), fmt::make_format_args(arguments...));
#else
  appendFormatted(out, pattern, fmt::make_format_args(arguments...));
#endif
}

/// An object, not a function, so that argument-dependent look-up never offers `std::format` beside it.
inline constexpr struct {
  template <class... Arguments>
  [[nodiscard]] std::string operator()(fmt::format_string<const Arguments&...> pattern,
                                       const Arguments&... arguments) const {
    std::string out;
    formatTo(out, pattern, arguments...);
    return out;
  }
} format;

}  // namespace unriddle
