#pragma once

#include <string_view>

#include "book/layout/galley.h"
#include "unriddle/book/book.h"

namespace unriddle::book {

/// Throws InputError for what a book cannot print: a picture, or more text than any page needs.
void requirePrintable(std::string_view markdown);

/// Sets CommonMark in the type of `body`. A link is followed by its address, and HTML stays text.
void setMarkdown(Galley& galley, std::string_view markdown, const scene::Type& body, Language language);

}  // namespace unriddle::book
