#include "api/common/effort.h"

#include "core/format.h"
#include "core/text.h"

namespace unriddle::api {

std::string Effort::plain() const { return format("\t{}\t{:.7f}", nodes, seconds); }

std::string Effort::sentence() const {
  return format(" {} in {}.", counted(nodes, "guess", "guesses"), describeSeconds(seconds));
}

std::string describeSeconds(double seconds) {
  if (seconds >= 1) return format("{:.2f} s", seconds);
  return seconds >= 1e-3 ? format("{:.1f} ms", seconds * 1e3) : format("{:.1f} µs", seconds * 1e6);
}

}  // namespace unriddle::api
