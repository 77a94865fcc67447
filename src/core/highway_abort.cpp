// Highway's headers need this one function of its library, whose loading would add milliseconds to every
// start. It is reached only when one of Highway's own assertions fails.
#include <hwy/base.h>

#include <cstdio>
#include <cstdlib>

namespace hwy {

void Abort(const char* file, int line, const char* format, ...) {
  static_cast<void>(std::fprintf(stderr, "%s:%d: %s\n", file, line, format));
  std::abort();
}

}  // namespace hwy
