// The choices of an option that stands for an enumeration.
#pragma once

#include <string>
#include <vector>

namespace unriddle::api {

/// In the order given, which `Options::choice` takes for that of the enumeration.
template <class Values>
std::vector<std::string> namesOfEach(const Values& values) {
  std::vector<std::string> names;
  names.reserve(values.size());
  for (const auto value : values) names.emplace_back(nameOf(value));
  return names;
}

}  // namespace unriddle::api
