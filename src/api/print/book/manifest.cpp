#include "api/print/book/manifest.h"

#include <algorithm>
#include <climits>

#include "api/io/stored.h"
#include "core/literal.h"
#include "core/text.h"
#include "unriddle/api/json_writer.h"
#include "unriddle/sudoku/read.h"

namespace unriddle::api::book_ops {
namespace {

constexpr int kManifestFormat = 1;

std::string lineFor(const book::Entry& entry, const MadeBook::Puzzle& listed, int volume, std::size_t number,
                    book::Placement placement) {
  std::string line;
  JsonWriter json(line);
  json.write([&] {
    json.field("number", number);
    json.field("volume", volume);
    json.field("section", listed.section);
    json.field("kind", listed.kind);
    json.field("band", entry.band);
    json.field("page", placement.page);
    json.field("answer_page", placement.answerPage);
    json.fieldOrNull("origin", !entry.origin.empty(), entry.origin);
    json.fieldOrNull("title", !entry.title.empty(), entry.title);
    json.field("puzzle", listed.puzzle);
    if (listed.box) json.field("box", *listed.box);
    json.field("solution", listed.solution);
  });
  return line;
}

book::Kind kindNamed(const std::string& name) {
  const auto* kind = std::find_if(book::kKinds.begin(), book::kKinds.end(),
                                  [&](book::Kind each) { return nameOf(each) == name; });
  if (kind == book::kKinds.end()) throw InputError(format("{} is no kind of puzzle", inQuotes(name)));
  return *kind;
}

/// A Sudoku's record says how its line is written, if that is not the usual way.
book::Recorded recordedAs(book::Kind kind, const std::string& puzzle, const std::string& box,
                          const std::string& symbols) {
  if (kind != book::Kind::Sudoku || (box.empty() && symbols.empty())) return {kind, puzzle};
  std::string record;
  JsonWriter json(record);
  json.write([&] {
    json.field("puzzle", puzzle);
    json.field("box", box);
    json.field("symbols", symbols);
  });
  return book::recordOfSudoku(sudoku::readPuzzle(record));
}

/// A record of `generate` does not name its kind, but each kind has fields that the others lack.
void addRecorded(const Literal& record, std::vector<book::Recorded>& puzzles) {
  const auto textOf = [&](std::string_view name) {
    const Literal* field = record.find(name);
    return field != nullptr && field->text() != nullptr ? *field->text() : "";
  };
  const Literal* contents = record.isList() ? &record : record.find("contents");
  if (contents != nullptr) {
    for (const Literal& item : contents->items()) addRecorded(item, puzzles);
  } else if (const std::string puzzle = textOf("puzzle"); !puzzle.empty()) {
    const bool isNonogram = record.find("rows") != nullptr || record.find("width") != nullptr ||
                            puzzle.find('\n') != std::string::npos;
    const book::Kind guess = record.find("start") != nullptr ? book::Kind::Ladder
                             : isNonogram                    ? book::Kind::Nonogram
                                                             : book::Kind::Sudoku;
    const book::Kind kind = textOf("kind").empty() ? guess : kindNamed(textOf("kind"));
    try {
      puzzles.push_back(recordedAs(kind, puzzle, textOf("box"), textOf("symbols")));
    } catch (const InputError& error) {
      throw InputError(error.what(), record.line);
    }
  } else if (record.find("error") == nullptr && textOf("verdict") != "timeout") {
    throw InputError(
        "this holds no puzzle; give a book's manifest, or what book make or a generate writes with --json",
        record.line);
  }
}

/// The record of `book make` as a manifest, and any other text as it is.
std::string asManifest(const std::string& text) {
  if (!nlohmann::json::accept(text)) return text;
  nlohmann::json record = parseJson(text);
  if (record.contains("format") || !record.contains("contents")) return text;
  record["format"] = kManifestFormat;
  record["puzzles"] = record["contents"];
  return record.dump();
}

LatestVolume::Puzzle listedPuzzleOf(const nlohmann::json& entry, book::Recorded recorded) {
  const std::string name = entry.at("band").get<std::string>();
  const std::optional<Band> band = bandNamed(name);
  if (!band) throw InputError(format("this manifest is damaged: {} is no band", inQuotes(name)));
  recorded.solution = entry.at("solution").get<std::string>();
  return {std::move(recorded), entry.at("section").get<int>(), *band};
}

}  // namespace

std::vector<MadeBook::Puzzle> contentsOf(const book::Book& book) {
  std::vector<MadeBook::Puzzle> contents;
  for (int section = 0; section < std::ssize(book.sections); ++section) {
    for (const book::Entry& entry : book.sections[section].entries) {
      const auto [kind, puzzle, solution, shape] = book::recordOf(entry.solved);
      const auto box =
          shape ? std::optional(format("{}x{}", shape->boxRows, shape->boxColumns)) : std::nullopt;
      contents.push_back({std::string(nameOf(kind)), puzzle, box, section + 1, entry.band, solution});
    }
  }
  return contents;
}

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
  const std::vector<MadeBook::Puzzle> contents = contentsOf(book);
  std::size_t number = 0;
  for (const book::Section& section : book.sections) {
    for (const book::Entry& entry : section.entries) {
      lines.push_back(lineFor(entry, contents[number], volume, number + 1, printed.placements[number]));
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
      puzzles.push_back(recordedAs(kindNamed(entry.at("kind").get<std::string>()),
                                   entry.at("puzzle").get<std::string>(), entry.value("box", ""), ""));
    }
    return puzzles;
  });
}

LatestVolume latestVolumeOf(const Document& document) {
  const Document manifest{document.name, document.parse(asManifest)};
  const std::vector<book::Recorded> puzzles = readManifest(manifest);
  return readStored(manifest, "a book's manifest", kManifestFormat, [&](const nlohmann::json& json) {
    const nlohmann::json& entries = json.at("puzzles");
    const auto latest = std::find_if(entries.begin(), entries.end(), [&](const nlohmann::json& entry) {
      return entry.value("volume", 1) == entries.back().value("volume", 1);
    });
    const std::ptrdiff_t first = latest - entries.begin();
    LatestVolume volume{json.at("pages").get<int>(),
                        json.at("seed").get<std::uint64_t>(),
                        json.value("generator", 1),
                        {puzzles.begin(), puzzles.begin() + first}};
    if (volume.pages < 1 || volume.pages > book::kMostPages || volume.generator < 1 ||
        volume.generator > book::kNewestGenerator)
      throw InputError(
          "this manifest is damaged, or from a newer unriddle: its pages or its generator are out of range");
    for (std::size_t index = first; index < puzzles.size() && latest->contains("section"); ++index)
      volume.puzzles.push_back(listedPuzzleOf(entries[index], puzzles[index]));
    return volume;
  });
}

std::optional<book::Book> bookOf(const LatestVolume& volume, const book::Design& design,
                                 const Context& context) {
  book::Book book{.design = design};
  int section = 0;
  for (const LatestVolume::Puzzle& puzzle : volume.puzzles) {
    std::optional<book::Solved> solved = book::solvedOf(puzzle.recorded, context.forPuzzle());
    if (!solved || context.cancelled()) return std::nullopt;
    if (book.sections.empty() || puzzle.section != section ||
        puzzle.recorded.kind != book.sections.back().kind)
      book.sections.push_back({.kind = puzzle.recorded.kind});
    section = puzzle.section;
    book.sections.back().entries.push_back({*std::move(solved), puzzle.band});
  }
  return book;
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
