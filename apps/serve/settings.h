#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "unriddle/core/source.h"

namespace unriddle::serve {

inline constexpr std::size_t kLargestRequest = 16 * kMegabyte;
inline constexpr std::size_t kLargestReply = 64 * kMegabyte;

/// What one request may use.
struct Allowance {
  double seconds = 0;
  std::size_t megabytes = 0;
};

struct Settings {
  std::string host;
  int port = 0;
  bool open = false;                 ///< to other machines
  std::vector<std::string> names;    ///< by which clients may reach it, besides addresses and localhost
  std::vector<std::string> origins;  ///< of other pages that may call the API
  int workers = 0;
  Allowance allowance;
  std::string program;  ///< what starts a worker
};

}  // namespace unriddle::serve
