#include "host/numbered_path.h"

#include "core/format.h"
#include "core/text.h"

namespace unriddle::host {

std::optional<NumberedPath> NumberedPath::in(std::string_view path) {
  for (std::size_t at = path.find('%', path.rfind('/') + 1); at != std::string_view::npos;
       at = path.find('%', at + 1)) {
    const std::string_view rest = path.substr(at + 1);
    const bool isPadded = rest.size() >= 3 && rest[0] == '0' && isDigit(rest[1]) && rest[2] == 'd';
    if (!isPadded && !rest.starts_with('d')) continue;
    return NumberedPath{std::string(path.substr(0, at)),
                        isPadded ? static_cast<std::size_t>(rest[1] - '0') : 0,
                        std::string(rest.substr(isPadded ? 3 : 1))};
  }
  return std::nullopt;
}

std::string NumberedPath::operator[](std::size_t number) const {
  return format("{}{:0>{}}{}", before, number, digits, after);
}

}  // namespace unriddle::host
