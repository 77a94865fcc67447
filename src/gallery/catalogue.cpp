#include "gallery/catalogue.h"

#include <algorithm>
#include <cassert>
#include <string>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/gallery/gallery.h"

namespace unriddle::gallery {

// layer.cmake defines these.
std::string_view embeddedList();
std::string_view embeddedMasters();
std::string_view embeddedLicences();

namespace {

constexpr std::array<ArtSet, 3> kSets{{
    {"noto", "Noto Color Emoji by Google", "SIL Open Font License 1.1"},
    {"material", "Material Design Icons by Pictogrammers", "Apache License 2.0"},
    {"phosphor", "Phosphor Icons", "MIT License"},
}};

/// Removes a master from `bytes`; draw_masters.py gives the format.
std::optional<Master> takeMaster(std::string_view& bytes, std::string_view source, std::string_view side) {
  const auto byte = [&](std::size_t at) -> int { return static_cast<unsigned char>(bytes.at(at)); };
  Master master{.width = byte(0), .height = byte(1)};
  master.runs = bytes.substr(4, 2 * (byte(2) + 256 * byte(3)));
  bytes.remove_prefix(4 + master.runs.size());
  if (master.runs.empty()) return std::nullopt;
  master.leastSide = static_cast<int>(parseInteger(side).value());
  for (const ArtSet& set : kSets) {
    if (source.starts_with(set.key)) master.set = &set;
  }
  assert(master.set != nullptr);
  return master;
}

std::vector<Subject> readCatalogue() {
  std::vector<Subject> subjects;
  std::string_view bytes = embeddedMasters();
  const std::vector<std::string_view> lines = splitLines(embeddedList());
  for (std::size_t line = 1; !bytes.empty(); ++line) {
    const std::vector<std::string_view> fields = split(lines.at(line), '\t');
    assert(fields.size() == 5 + kLanguages.size());
    subjects.push_back({.theme = fields[0],
                        .titles = {fields[5], fields[6], fields[7], fields[8]},
                        .black = takeMaster(bytes, fields[1], fields[2]),
                        .coloured = takeMaster(bytes, fields[3], fields[4])});
  }
  return subjects;
}

}  // namespace

const std::vector<Subject>& catalogue() {
  static const std::vector<Subject> kSubjects = readCatalogue();
  return kSubjects;
}

std::vector<std::string> themes() {
  return {"any", "animals", "food", "nature", "travel", "things", "people", "play"};
}

bool available() { return !embeddedMasters().empty(); }

std::string notices() {
  if (!available()) return "This build has no built-in pictures.\n";
  std::string text = "The built-in pictures are scaled and recoloured from these sets:\n\n";
  for (const ArtSet& set : kSets) formatTo(text, "  {}, under the {}\n", set.author, set.licence);
  return format("{}\nThe notices of the packages that hold them follow.\n\n{}", text, embeddedLicences());
}

}  // namespace unriddle::gallery
