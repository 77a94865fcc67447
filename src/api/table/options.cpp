#include "unriddle/api/options.h"

#include <algorithm>
#include <stdexcept>

#include "api/table/named.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api {

void Options::set(std::string_view name, std::string_view value) {
  const std::size_t index = indexOf(name);
  const Option& option = declared_[index];
  if (option.count == Option::Count::One && option.kind != Option::Kind::Flag && has(name)) {
    throw InputError(format("--{} is given twice; it takes one value", name));
  }
  given_[index].texts.push_back(option.checked(value));
}

void Options::attach(std::string_view name, Document document) {
  set(name, document.name);
  given_[indexOf(name)].documents.push_back(std::move(document));
}

void Options::checkComplete() const {
  for (const Option& option : declared_) {
    if (!option.mandatory || has(option.name)) continue;
    const std::string allowed = option.allowed();
    throw InputError(format("--{} {} is needed: {}{}", option.name, option.valueName, option.help,
                            allowed.empty() ? "" : " (" + allowed + ")"));
  }
}

const Option* Options::find(std::string_view name) const { return findNamed(declared_, name); }

bool Options::has(std::string_view name) const { return !texts(name).empty(); }

std::int64_t Options::integer(std::string_view name) const { return std::stoll(text(name)); }

double Options::number(std::string_view name) const { return parseNumber(text(name)).value_or(0); }

const std::string& Options::text(std::string_view name) const {
  if (has(name)) return texts(name).front();
  const std::string& fallback = declared_[indexOf(name)].fallback;
  if (fallback.empty()) throw std::logic_error(format("the option --{} has no value", name));
  return fallback;
}

const std::vector<std::string>& Options::texts(std::string_view name) const {
  return given_[indexOf(name)].texts;
}

const Document* Options::document(std::string_view name) const {
  return documents(name).empty() ? nullptr : &documents(name).front();
}

const std::vector<Document>& Options::documents(std::string_view name) const {
  return given_[indexOf(name)].documents;
}

std::size_t Options::indexOf(std::string_view name) const {
  const Option* option = find(name);
  if (option == nullptr) throw std::logic_error(format("the operation has no option --{}", name));
  return option - declared_.data();
}

std::size_t Options::choiceIndex(std::string_view name) const {
  const std::vector<std::string>& choices = declared_[indexOf(name)].choices;
  return std::find(choices.begin(), choices.end(), text(name)) - choices.begin();
}

}  // namespace unriddle::api
