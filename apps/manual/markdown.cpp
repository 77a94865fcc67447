#include "core/format.h"
#include "core/text.h"
#include "manual/reference.h"

namespace unriddle::manual {
namespace {

std::string behindBackslashes(std::string_view text, std::string_view marks) {
  std::string escaped;
  for (const char letter : text) {
    if (marks.find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

std::string asTable(const cli::Definitions& terms) {
  if (terms.empty()) return "";
  std::string table = "\n| argument | meaning |\n| --- | --- |\n";
  for (const auto& [term, meaning] : terms)
    formatTo(table, "| `{}` | {} |\n", behindBackslashes(term, "|"), behindBackslashes(meaning, "|*_<\\"));
  return table;
}

}  // namespace

std::string asMarkdown(const Reference& reference) {
  std::vector<std::string> links;
  links.reserve(reference.chapters.size());
  for (const Chapter& chapter : reference.chapters) links.push_back(format("[{0}](#{0})", chapter.name));
  std::string page = format(
      "# Command reference\n\n"
      "<!-- Made from the table of operations by `ninja -C build/release reference`. -->\n\n{}\n\n"
      "Every command but `serve` takes these, and [behaves alike](commands.md):\n{}",
      join(links, " · "), asTable(reference.commonTerms));
  for (const Chapter& chapter : reference.chapters) {
    formatTo(page, "\n## {}\n", chapter.name);
    for (const Command& command : chapter.commands) {
      if (command.name != chapter.name) formatTo(page, "\n### {}\n", command.name);
      formatTo(page, "\n{}.\n\n    {}\n{}\nExample: `{}`\n", command.summary, command.usage,
               asTable(command.terms), command.example);
    }
  }
  return page;
}

}  // namespace unriddle::manual
