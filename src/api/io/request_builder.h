// The one way in which a front end turns what its user gave into a call's options, and words what is wrong.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/api/operation.h"

namespace unriddle::api {

struct Request {
  std::vector<Input> inputs;
  Options options;
};

/// Takes `_` for `-`, and the short form. Throws InputError with the nearest name, among them `ownNames`,
/// which the front end has besides.
const Option& optionNamed(const Operation& operation, std::string_view typed, Spelling spelling,
                          std::vector<std::string> ownNames = {});

/// Every function throws InputError, in the front end's words.
class RequestBuilder {
 public:
  /// Opens what the value names or holds; nothing for a state that does not exist yet.
  using Open = std::function<std::optional<Input>()>;

  RequestBuilder(const Operation& operation, Spelling spelling)
      : request_{{}, Options(operation.options)}, spelling_(spelling) {}

  void addInput(Input input) { request_.inputs.push_back(std::move(input)); }
  /// `open` is called only for an option that takes a document. One that names an input joins those added so
  /// far.
  void give(const Option& option, std::string_view text, const Open& open);

  [[nodiscard]] Options& options() { return request_.options; }
  /// Checks that no required option is missing.
  Request finish() &&;

 private:
  Request request_;
  Spelling spelling_;
};

}  // namespace unriddle::api
