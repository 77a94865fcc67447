#include "core/csv.h"

#include "core/text.h"

namespace unriddle {

std::vector<std::string> csvFields(std::string_view row, char delimiter) {
  std::vector<std::string> fields;
  visitCsvFields(row, delimiter, [&](std::size_t /*index*/, std::string_view field) {
    field = trim(field);
    const bool quoted = field.size() >= 2 && field.starts_with('"') && field.ends_with('"');
    if (quoted) field = field.substr(1, field.size() - 2);
    std::string& text = fields.emplace_back();
    for (std::size_t at = 0; at < field.size(); at += quoted && field.substr(at, 2) == "\"\"" ? 2 : 1)
      text += field[at];
  });
  return fields;
}

}  // namespace unriddle
