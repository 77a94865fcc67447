// Lists of entries that have a `name`: subjects, operations and options.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace unriddle::api {

template <class Entry>
std::vector<std::string> namesAmong(const std::vector<Entry>& entries) {
  std::vector<std::string> names;
  names.reserve(entries.size());
  for (const Entry& entry : entries) names.push_back(entry.name);
  return names;
}

/// Null if there is none.
template <class Entries, class Entry = Entries::value_type>
const Entry* findNamed(const Entries& entries, std::string_view name) {
  const auto found = std::ranges::find(entries, name, &Entry::name);
  return found == entries.end() ? nullptr : &*found;
}

}  // namespace unriddle::api
