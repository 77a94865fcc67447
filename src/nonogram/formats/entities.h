// Character entities, which both .non strings and XML use. Only a fixed list of names is known, so a document
// cannot define one of its own, nor make us load one.
#pragma once

#include <string>
#include <string_view>

namespace unriddle::nonogram::formats {

/// An unknown entity stays as it is written.
std::string decodeEntities(std::string_view text);

/// The text on one line, safe between double quotes and between tags.
std::string encodeEntities(std::string_view text, bool angleBrackets = true);

}  // namespace unriddle::nonogram::formats
