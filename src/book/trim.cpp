#include "unriddle/book/trim.h"

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle::book {

Trim trimNamed(std::string_view name) {
  std::string size = lowerAscii(trim(name));
  if (size == "a4") size = "8.27x11.69";  // as KDP rounds it
  if (size == "a5") size = "5.83x8.27";
  if (size == "letter") size = "8.5x11";
  if (const std::size_t times = size.find("×"); times != std::string::npos)
    size.replace(times, std::size("×") - 1, "x");

  const double unit = size.ends_with("mm") ? kInch / 25.4 : kInch;
  const std::vector<std::string_view> sides = split(size, 'x');
  const auto side = [&](std::size_t index) {
    return parseNumber(trim(sides[index], " \"inm")).value_or(0) * unit;
  };
  if (sides.size() != 2 || side(0) == 0 || side(1) == 0) {
    throw InputError(
        format("{} is no trim size; write inches as in 6x9, or 148x210mm, A4, A5 or Letter", inQuotes(name)));
  }
  const Trim trim{side(0), side(1)};
  constexpr double kRounding = kInch / 50;  // so that 216mm counts as 8.5 inches
  if (trim.width < 4 * kInch - kRounding || trim.width > 8.5 * kInch + kRounding ||
      trim.height < 6 * kInch - kRounding || trim.height > 11.7 * kInch) {
    throw InputError(
        format("the trim size {} must be 4 to 8.5 inches wide and 6 to 11.69 high", inQuotes(name)));
  }
  return trim;
}

std::string nameOf(Trim trim) { return format("{:.4g}x{:.4g}", trim.width / kInch, trim.height / kInch); }

}  // namespace unriddle::book
