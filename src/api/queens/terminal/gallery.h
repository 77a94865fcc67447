#pragma once

#include <span>
#include <string>
#include <vector>

#include "unriddle/api/style.h"

namespace unriddle::api {

/// Boards side by side, each above its list of rows.
class SolutionGallery {
 public:
  explicit SolutionGallery(const Style& style) : style_(style) {}

  /// Appends a shelf of boards to `out` whenever one is full.
  void add(std::span<const int> solution, std::string& out);
  void finishShelf(std::string& out);

 private:
  Style style_;
  std::vector<std::string> lines_;
};

}  // namespace unriddle::api
