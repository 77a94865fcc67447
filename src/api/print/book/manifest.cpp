#include "api/print/book/manifest.h"

#include <algorithm>
#include <climits>

#include "api/io/stored.h"
#include "core/literal.h"
#include "core/text.h"
#include "unriddle/api/json_writer.h"

namespace unriddle::api::book_ops {
namespace {

constexpr int kManifestFormat = 1;

std::string lineFor(const book::Entry& entry, int volume, std::size_t number, book::Placement placement) {
  const book::Recorded recorded = book::recordOf(entry.solved);
  std::string line;
  JsonWriter json(line);
  json.write([&] {
    json.field("number", number);
    json.field("volume", volume);
    json.field("kind", recorded.kind);
    json.field("band", entry.band);
    json.field("page", placement.page);
    json.field("answer_page", placement.answerPage);
    json.fieldOrNull("origin", !entry.origin.empty(), entry.origin);
    json.fieldOrNull("title", !entry.title.empty(), entry.title);
    json.field("puzzle", recorded.puzzle);
    json.field("solution", recorded.solution);
  });
  return line;
}

book::Kind kindNamed(const std::string& name) {
  const auto* kind = std::find_if(book::kKinds.begin(), book::kKinds.end(),
                                  [&](book::Kind each) { return nameOf(each) == name; });
  if (kind == book::kKinds.end()) throw InputError(format("{} is no kind of puzzle", inQuotes(name)));
  return *kind;
}

/// A record of `generate` does not name its kind, but each kind has fields that the others lack.
void addRecorded(const Literal& record, std::vector<book::Recorded>& puzzles) {
  const auto textOf = [&](std::string_view name) {
    return record.find(name) != nullptr ? record.find(name)->text() : nullptr;
  };
  const Literal* contents = record.isList() ? &record : record.find("contents");
  if (contents != nullptr) {
    for (const Literal& item : contents->items()) addRecorded(item, puzzles);
  } else if (const std::string* puzzle = textOf("puzzle")) {
    const bool isNonogram = record.find("rows") != nullptr || record.find("width") != nullptr ||
                            puzzle->find('\n') != std::string::npos;
    const book::Kind guess = record.find("start") != nullptr ? book::Kind::Ladder
                             : isNonogram                    ? book::Kind::Nonogram
                                                             : book::Kind::Sudoku;
    puzzles.push_back({textOf("kind") != nullptr ? kindNamed(*textOf("kind")) : guess, *puzzle});
  } else if (record.find("error") == nullptr &&
             (textOf("verdict") == nullptr || *textOf("verdict") != "timeout")) {
    throw InputError(
        "this holds no puzzle; give a book's manifest, or what book make or a generate writes with --json",
        record.line);
  }
}

}  // namespace

std::string manifestOf(const book::Book& book, const book::Printed& printed, const book::Recipe& recipe,
                       const Document* earlier) {
  std::vector<std::string> lines;
  int volume = 1;
  if (earlier != nullptr) {
    readStored(*earlier, "a book's manifest", kManifestFormat, [&](const nlohmann::json& manifest) {
      for (nlohmann::json entry : manifest.at("puzzles")) {
        entry["volume"] = std::clamp(entry.value("volume", 1), 1, INT_MAX - 1);
        volume = std::max(volume, entry["volume"].get<int>() + 1);
        lines.push_back(entry.dump());
      }
    });
  }
  std::size_t number = 0;
  for (const book::Section& section : book.sections) {
    for (const book::Entry& entry : section.entries) {
      lines.push_back(lineFor(entry, volume, number + 1, printed.placements[number]));
      ++number;
    }
  }
  std::string text;
  JsonWriter json(text);
  json.write([&] {
    json.field("format", kManifestFormat);
    json.field("title", book.design.title);
    json.field("author", book.design.author);
    json.field("trim", book.design.trim);
    json.field("seed", recipe.seed);
    json.field("generator", recipe.generator);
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
      puzzles.push_back(
          {kindNamed(entry.at("kind").get<std::string>()), entry.at("puzzle").get<std::string>()});
    }
    return puzzles;
  });
}

LatestVolume latestVolumeOf(const Document& manifest) {
  std::vector<book::Recorded> puzzles = readManifest(manifest);
  return readStored(manifest, "a book's manifest", kManifestFormat, [&](const nlohmann::json& json) {
    const nlohmann::json& entries = json.at("puzzles");
    const auto latest = std::find_if(entries.begin(), entries.end(), [&](const nlohmann::json& entry) {
      return entry.value("volume", 1) == entries.back().value("volume", 1);
    });
    puzzles.resize(latest - entries.begin());
    const LatestVolume volume{json.at("pages").get<int>(), json.at("seed").get<std::uint64_t>(),
                              json.value("generator", 1), puzzles};
    if (volume.pages < 1 || volume.pages > book::kMostPages || volume.generator < 1 ||
        volume.generator > book::kNewestGenerator)
      throw InputError(
          "this manifest is damaged, or from a newer unriddle: its pages or its generator are out of range");
    return volume;
  });
}

std::vector<book::Recorded> readExcluded(const Document& document) {
  const std::vector<Literal> records = document.parse([](const std::string& text) {
    if (!trim(text).empty() && !isLiteralText(text))
      throw InputError(
          "this is not a book's manifest, nor JSON; a file of puzzles goes in a section's exclude");
    return readLiterals(text);
  });
  if (records.size() == 1 && records.front().find("format") != nullptr &&
      records.front().find("puzzle") == nullptr)
    return readManifest(document);
  std::vector<book::Recorded> puzzles;
  reading(document.name, [&] {
    for (const Literal& record : records) addRecorded(record, puzzles);
  });
  return puzzles;
}

}  // namespace unriddle::api::book_ops
