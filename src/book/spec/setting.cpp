#include "book/spec/setting.h"

#include <algorithm>

#include "book/words.h"
#include "core/base64.h"

namespace unriddle::book {
namespace {

/// What lies in many folders, and is not meant when one is named.
bool isBystander(std::string_view path) {
  const std::string name = lowerAscii(path.substr(path.rfind('/') + 1));
  constexpr std::array kStarts{"readme", "license", "licence", "thumbs.db", "desktop.ini"};
  return std::any_of(kStarts.begin(), kStarts.end(),
                     [&](const char* start) { return name.starts_with(start); });
}

}  // namespace

void Setting::refuse(std::string_view wanted) const {
  throw InputError(format("{} must be {}", key, wanted), node->source().begin.line);
}

std::string Setting::text() const {
  if (!node->is_string()) refuse("text in quotes");
  return node->as_string()->get();
}

std::string Setting::textOrNumber() const {
  return node->is_integer() ? std::to_string(node->as_integer()->get()) : text();
}

bool Setting::flag() const {
  if (!node->is_boolean()) refuse("true or false");
  return node->as_boolean()->get();
}

double Setting::number(double least, double most) const {
  const double value = node->value_or(least - 1);
  const bool isWithin = node->is_number() && value >= least && value <= most;  // and so no NaN
  if (!isWithin) refuse(format("a number from {} to {}", least, most));
  return value;
}

const toml::table& Setting::table(std::string_view heading) const {
  if (!node->is_table()) refuse(format("a table: write {}", heading));
  return *node->as_table();
}

std::vector<Setting> Setting::items() const {
  if (!node->is_array()) return {*this};
  std::vector<Setting> all;
  for (const toml::node& item : *node->as_array()) all.push_back({key, &item});
  if (all.empty()) refuse("a list of at least one");
  return all;
}

std::optional<Setting> settingOf(const toml::table& table, std::string_view key) {
  std::optional<Setting> found;
  for (const auto& [written, node] : table) {
    if (keyOf(written.str()) != key) continue;
    if (found) Setting{key, &node}.refuse("given once");
    found = {key, &node};
  }
  return found;
}

void refuseUnknownKeys(const toml::table& table, std::string_view known, std::string_view where) {
  const std::vector<std::string_view> words = splitWords(known);
  const Keys keys(words.begin(), words.end());
  for (const auto& [key, value] : table) {
    if (std::find(keys.begin(), keys.end(), keyOf(key.str())) != keys.end()) continue;
    const auto nearest = nearestName(key.str(), keys);
    throw InputError(format("{} has no key {}; {}", where, inQuotes(key.str()),
                            nearest ? format("did you mean {}?", *nearest) : "it may have " + listed(keys)),
                     key.source().begin.line);
  }
}

Material Files::one(const Setting& setting) const {
  if (setting.node->is_string() && load) return {setting.text(), load(setting.text())};
  if (const toml::table* table = setting.node->as_table()) {
    refuseUnknownKeys(*table, "name content base64", "a file");
    const auto name = settingOf(*table, "name");
    const std::string label =
        name ? name->text() : format("the content at line {}", table->source().begin.line);
    if (const auto content = settingOf(*table, "content")) return {label, content->text()};
    if (const auto encoded = settingOf(*table, "base64")) return {label, encoded->parsed(fromBase64)};
  }
  setting.refuse(format(R"({}{{ content = "..." }} or {{ base64 = "..." }})", load ? "a file's name, " : ""));
}

std::vector<Material> Files::all(const std::optional<Setting>& setting) const {
  std::vector<Material> materials;
  for (const Setting& item : setting ? setting->items() : std::vector<Setting>()) {
    if (!item.node->is_string() || !load || !list) {
      materials.push_back(one(item));
      continue;
    }
    std::vector<std::string> names = list(item.text());
    std::erase_if(names, [&](const std::string& name) { return name != item.text() && isBystander(name); });
    if (names.empty()) item.refuse("a file, or a folder or glob that holds one");
    if (materials.size() + names.size() > kMaxPuzzles)
      item.refuse(format("at most {} files", withCommas(kMaxPuzzles)));
    for (const std::string& name : names) materials.push_back({name, load(name)});
  }
  return materials;
}

}  // namespace unriddle::book
