#include "host/system.h"

#include <unistd.h>

#include <filesystem>

#ifdef __linux__
#include <sys/prctl.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace unriddle::host {

std::string ownProgram([[maybe_unused]] const std::string& calledAs) {
#ifdef __linux__
  return "/proc/self/exe";  // it outlasts an upgrade that replaces the file
#else
  return calledAs;
#endif
}

std::string programBeside(const std::string& calledAs, const std::string& name) {
  std::error_code isOnPath;
  const std::filesystem::path own = std::filesystem::canonical(ownProgram(calledAs), isOnPath);
  return own.parent_path() / name;
}

void nameProcess([[maybe_unused]] const char* name) {
#ifdef __linux__
  prctl(PR_SET_NAME, name);
#endif
}

void closeInheritedDescriptors() {
#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 34
  closefrom(STDERR_FILENO + 1);
#else
  for (long descriptor = sysconf(_SC_OPEN_MAX); descriptor > STDERR_FILENO; --descriptor) close(descriptor);
#endif
}

void keepFreedMemory() {
#ifdef __GLIBC__
  mallopt(M_TRIM_THRESHOLD, 8 << 20);  // NOLINT(concurrency-mt-unsafe): no other thread has started
  mallopt(M_MMAP_THRESHOLD, 4 << 20);  // NOLINT(concurrency-mt-unsafe)
#endif
}

}  // namespace unriddle::host
