#include "api/io/stored.h"

namespace unriddle::api {

nlohmann::json parseStored(std::string_view text, std::string_view what, int newest) {
  nlohmann::json stored;
  try {
    stored = parseJson(text);
  } catch (const InputError& error) {
    throw InputError(format("this is not {}, or it is damaged: {}", what, error.what()), error.line());
  }
  if (!stored.contains("format") || !stored["format"].is_number_unsigned() || stored["format"] == 0) {
    throw InputError(format("this is not {}, or it is damaged: it has no format number", what));
  }
  if (stored["format"] > newest) {
    throw InputError(
        format("this is {} of format {}, and this version reads up to format {}; use a newer unriddle", what,
               stored["format"].get<std::uint64_t>(), newest));
  }
  return stored;
}

}  // namespace unriddle::api
