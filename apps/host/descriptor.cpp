#include "host/descriptor.h"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "core/format.h"
#include "host/signals.h"

namespace unriddle::host {
namespace {

bool becomesReady(int descriptor, short event, int milliseconds) {
  pollfd watched{.fd = descriptor, .events = event};
  return poll(&watched, 1, milliseconds) > 0;
}

}  // namespace

bool Descriptor::close() { return number_ < 0 || ::close(std::exchange(number_, -1)) == 0; }

bool becomesReadable(int descriptor, int milliseconds) {
  return becomesReady(descriptor, POLLIN, milliseconds);
}

bool becomesWritable(int descriptor, int milliseconds) {
  return becomesReady(descriptor, POLLOUT, milliseconds);
}

bool writeAll(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    if (interrupted() && !becomesWritable(descriptor)) {
      errno = EINTR;
      return false;
    }
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EAGAIN) {
      becomesWritable(descriptor);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

void throwFileError(std::string_view verb, std::string_view name) {
  throw FileError(format("cannot {} {}: {}", verb, name, std::generic_category().message(errno)));
}

PipeTimeout::PipeTimeout(std::string_view name)
    : FileError(format("the time ran out: no program has opened the other end of the pipe {}", name)) {}

}  // namespace unriddle::host
