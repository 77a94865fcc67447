// Paths, and which of them name one file.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace unriddle::host {

/// Anyone may read and write, less the user's umask.
inline constexpr unsigned kNewFileMode = 0666;

/// A regular file's device and inode, which no spelling of its path changes.
using FileIdentity = std::pair<std::uint64_t, std::uint64_t>;

/// Nothing for what is missing, or is no regular file.
std::optional<FileIdentity> identityOf(const std::string& path);
std::optional<FileIdentity> identityOf(int descriptor);

bool pathExists(const std::string& path);

/// Where the links at the end of a path lead, even if nothing is there yet.
std::string throughLinks(const std::string& path);

/// Whether both name one regular file, or will once it is made.
bool isSameFile(const std::string& one, const std::string& other);

/// The regular files in a folder, but the hidden ones, or those that match a glob, sorted by their bytes.
/// Both `pattern` and the results are relative to `base`, which is empty or ends in a slash.
std::vector<std::string> filesMatching(const std::string& base, const std::string& pattern);

}  // namespace unriddle::host
