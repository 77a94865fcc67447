#include "unriddle/api/option.h"

#include <algorithm>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle::api {
namespace {

Option optionOf(Option::Kind kind, std::string_view name, std::string_view valueName, std::string_view help) {
  return {.name = std::string(name),
          .kind = kind,
          .help = std::string(help),
          .valueName = std::string(valueName)};
}

std::string checkedChoice(const Option& option, std::string_view value) {
  for (const std::string& choice : option.choices) {
    if (lowerAscii(choice) == lowerAscii(value)) return choice;
  }
  const auto nearest = nearestName(value, option.choices);
  throw InputError(format("--{} must be {}, not {}{}", option.name, option.allowed(), inQuotes(value),
                          nearest ? format("; did you mean '{}'?", *nearest) : ""));
}

std::string checkedNumber(const Option& option, std::string_view value) {
  const bool whole = option.kind == Option::Kind::Integer;
  const std::optional<double> number = parseNumber(value);
  if (!number || (whole && !parseInteger(value)) || *number < option.least || *number > option.most) {
    throw InputError(format("--{} must be a {}number {}, not {}", option.name, whole ? "whole " : "",
                            format("from {} to {}", option.least, option.most), inQuotes(value)));
  }
  return std::string(value);
}

}  // namespace

Option Option::flag(std::string_view name, std::string_view help) {
  return optionOf(Kind::Flag, name, "", help);
}

Option Option::integer(std::string_view name, std::string_view help, std::int64_t least, std::int64_t most) {
  Option option =
      number(name, help, static_cast<double>(least), static_cast<double>(std::min(most, kLargest)));
  option.kind = Kind::Integer;
  option.valueName = "N";
  return option;
}

Option Option::number(std::string_view name, std::string_view help, double least, double most) {
  Option option = optionOf(Kind::Number, name, "X", help);
  option.least = least;
  option.most = most;
  return option;
}

Option Option::text(std::string_view name, std::string_view valueName, std::string_view help) {
  return optionOf(Kind::Text, name, valueName, help);
}

Option Option::choice(std::string_view name, std::string_view help, std::vector<std::string> choices) {
  Option option = optionOf(Kind::Choice, name, "NAME", help);
  option.choices = std::move(choices);
  return option;
}

Option Option::document(std::string_view name, std::string_view help, InlineTest isInline) {
  Option option = optionOf(Kind::Document, name, "FILE", help);
  option.isInline = isInline;
  return option;
}

Option Option::input(std::string_view name, std::string_view help) {
  return optionOf(Kind::Input, name, "FILE", help);
}

Option Option::state(std::string_view name, std::string_view help) {
  return optionOf(Kind::State, name, "FILE", help);
}

Option&& Option::byDefault(std::string_view value) && {
  fallback = value;
  return std::move(*this);
}

Option&& Option::shownAs(std::string_view word) && {
  valueName = word;
  return std::move(*this);
}

Option&& Option::withLetter(char shortForm) && {
  letter = shortForm;
  return std::move(*this);
}

Option&& Option::taking(Count values) && {
  count = values;
  return std::move(*this);
}

Option&& Option::required() && {
  mandatory = true;
  return std::move(*this);
}

Option&& Option::withExtension(std::string_view extension, std::string_view choice) && {
  extensions.emplace_back(extension, choice);
  return std::move(*this);
}

std::string Option::checked(std::string_view value) const {
  if (kind == Kind::Choice) return checkedChoice(*this, value);
  if (kind == Kind::Integer || kind == Kind::Number) return checkedNumber(*this, trim(value));
  return std::string(value);
}

std::string Option::allowed() const {
  if (kind == Kind::Choice) return listed(choices, "or");
  const bool bounded =
      (kind == Kind::Integer || kind == Kind::Number) && most < static_cast<double>(kLargest);
  return bounded ? format("{} to {}", least, most) : "";
}

}  // namespace unriddle::api
