#include "api/print/book/manifest.h"

#include <algorithm>

#include "api/io/stored.h"
#include "core/text.h"
#include "unriddle/api/json_writer.h"

namespace unriddle::api::book_ops {
namespace {

constexpr int kManifestFormat = 1;

std::string lineFor(const book::Entry& entry, std::size_t number, book::Placement placement) {
  const book::Recorded recorded = book::recordOf(entry.solved);
  std::string line;
  JsonWriter json(line);
  json.write([&] {
    json.field("number", number);
    json.field("kind", recorded.kind);
    json.field("band", entry.band);
    json.field("page", placement.page);
    json.field("answer_page", placement.answerPage);
    json.fieldOrNull("origin", !entry.origin.empty(), entry.origin);
    json.field("puzzle", recorded.puzzle);
    json.field("solution", recorded.solution);
  });
  return line;
}

}  // namespace

std::string manifestOf(const book::Book& book, const book::Printed& printed, std::uint64_t seed) {
  std::vector<std::string> lines;
  for (const book::Section& section : book.sections) {
    for (const book::Entry& entry : section.entries)
      lines.push_back(lineFor(entry, lines.size() + 1, printed.placements[lines.size()]));
  }
  std::string text;
  JsonWriter json(text);
  json.write([&] {
    json.field("format", kManifestFormat);
    json.field("title", book.design.title);
    json.field("author", book.design.author);
    json.field("trim", book.design.trim);
    json.field("seed", seed);
    json.field("pages", printed.pages);
    json.field("puzzles", RawJson{"[\n" + join(lines, ",\n") + "\n]"});
  });
  return text + '\n';
}

std::vector<book::Recorded> readManifest(const Document& document) {
  return readStored(document, "a book's manifest", kManifestFormat, [](const nlohmann::json& manifest) {
    if (!manifest.at("puzzles").is_array())
      throw InputError("this manifest is damaged: its puzzles are no list");
    std::vector<book::Recorded> puzzles;
    for (const nlohmann::json& entry : manifest.at("puzzles")) {
      const auto name = entry.at("kind").get<std::string>();
      const auto* kind = std::find_if(book::kKinds.begin(), book::kKinds.end(),
                                      [&](book::Kind each) { return nameOf(each) == name; });
      if (kind == book::kKinds.end()) throw InputError(format("{} is no kind of puzzle", inQuotes(name)));
      puzzles.push_back({.kind = *kind, .puzzle = entry.at("puzzle").get<std::string>()});
    }
    return puzzles;
  });
}

}  // namespace unriddle::api::book_ops
