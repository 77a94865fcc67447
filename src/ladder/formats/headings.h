// Lines that part a word list: numbered ones such as `Week 2`, and labels such as `Things:`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ladder/formats/layout.h"

namespace unriddle::ladder {

struct WithoutHeadings {
  std::string text;  ///< with an empty line for each, so that the others keep their numbers
  Remark remark;
};

/// Nothing if the list has none. Throws InputError.
std::optional<WithoutHeadings> withoutNumberedHeadings(std::string_view text);
/// Nothing if the list has none below its title.
std::optional<WithoutHeadings> withoutLabels(std::string_view text, const Layout& layout);

}  // namespace unriddle::ladder
