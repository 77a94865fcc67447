#pragma once

#include <string>
#include <string_view>

namespace unriddle::book {

inline constexpr double kInch = 72;

/// The size of a finished page, in points.
struct Trim {
  double width = 6 * kInch;
  double height = 9 * kInch;
};

/// "6x9" in inches, "148x210mm", "A4", "A5" or "Letter". Throws InputError, also for a size that KDP does not
/// print.
Trim trimNamed(std::string_view name);

/// In inches, as "6x9".
std::string nameOf(Trim trim);

}  // namespace unriddle::book
