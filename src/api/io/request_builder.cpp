#include "api/io/request_builder.h"

#include <algorithm>

#include "api/io/error_record.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api {

const Option& optionNamed(const Operation& operation, std::string_view typed, Spelling spelling,
                          std::vector<std::string> ownNames) {
  std::string name(trim(typed, "-"));
  std::ranges::replace(name, '_', '-');
  for (const Option& option : operation.options) {
    if (option.name == name || (name.size() == 1 && option.letter == name.front())) return option;
    ownNames.push_back(option.name);
  }
  const auto nearest = nearestName(name, ownNames);
  for (std::string& known : ownNames) known = spelt(known, spelling);
  const std::string others = spelling == Spelling::Flag ? "--help lists them" : "it has " + listed(ownNames);
  throw InputError(format("{} has no option {}; {}", operation.name, inQuotes(typed),
                          nearest ? format("did you mean {}?", spelt(*nearest, spelling)) : others));
}

void RequestBuilder::give(const Option& option, std::string_view text, const Open& open) try {
  using Kind = Option::Kind;
  const bool takesDocument =
      option.kind == Kind::Document || option.kind == Kind::State || option.kind == Kind::Input;
  std::optional<Input> input = takesDocument ? open() : std::nullopt;
  if (input && option.kind != Kind::Input) return request_.options.attach(option.name, input->readWhole());
  request_.options.set(option.name, text);
  if (input) addInput(*std::move(input));
} catch (const InputError& error) {
  throw respelt(error, spelling_);
}

Request RequestBuilder::finish() && try {
  request_.options.checkComplete();
  return std::move(request_);
} catch (const InputError& error) {
  throw respelt(error, spelling_);
}

}  // namespace unriddle::api
