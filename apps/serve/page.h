// The web page's files, built into the program.
#pragma once

#include <string_view>

namespace unriddle::serve {

extern const std::string_view kPageHtml;
extern const std::string_view kPageScript;
extern const std::string_view kPageStyle;
extern const std::string_view kPageIcon;

}  // namespace unriddle::serve
