#include "host/paths.h"

#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <span>

#include "host/descriptor.h"

namespace unriddle::host {
namespace {

namespace fs = std::filesystem;

std::optional<FileIdentity> identityIn(bool found, const struct stat& status) {
  return found && S_ISREG(status.st_mode) ? std::optional(FileIdentity(status.st_dev, status.st_ino))
                                          : std::nullopt;
}

std::string escapedForGlob(std::string_view path) {
  std::string escaped;
  for (const char letter : path) {
    if (std::string_view("*?[\\").find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

}  // namespace

std::optional<FileIdentity> identityOf(const std::string& path) {
  struct stat status {};
  return identityIn(stat(path.c_str(), &status) == 0, status);
}

std::optional<FileIdentity> identityOf(int descriptor) {
  struct stat status {};
  return identityIn(fstat(descriptor, &status) == 0, status);
}

bool pathExists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

std::string throughLinks(const std::string& path) {
  constexpr int kMostLinks = 40;
  fs::path end = path;
  std::error_code ignored;
  for (int links = 0; links < kMostLinks; ++links) {
    if (!fs::is_symlink(end, ignored)) return end;
    end = end.parent_path() / fs::read_symlink(end, ignored);
  }
  errno = ELOOP;
  throwFileError("write", path);
}

bool isSameFile(const std::string& one, const std::string& other) {
  if (pathExists(one) || pathExists(other)) return identityOf(one) && identityOf(one) == identityOf(other);
  const auto plain = [](const std::string& path) {
    return fs::weakly_canonical(fs::absolute(throughLinks(path)));
  };
  return plain(one) == plain(other);
}

std::vector<std::string> filesMatching(const std::string& base, const std::string& pattern) {
  std::error_code ignored;
  const bool isFolder = fs::is_directory(base + pattern, ignored);
  const std::string whole = isFolder ? escapedForGlob((fs::path(base + pattern) / "").string()) + '*'
                                     : escapedForGlob(base) + pattern;
  glob_t matches{};
  glob(whole.c_str(), GLOB_NOSORT, nullptr, &matches);  // NOLINT(concurrency-mt-unsafe): only with GLOB_TILDE
  std::vector<std::string> names;
  for (const char* path : std::span(matches.gl_pathv, matches.gl_pathc)) {
    if (identityOf(path)) names.emplace_back(path + base.size());
  }
  globfree(&matches);
  std::ranges::sort(names);
  return names;
}

}  // namespace unriddle::host
