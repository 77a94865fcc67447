// A puzz.link address fills a list of slots, as many for each line as it could have blocks: the columns
// first, and each clue from its last block to its first. A slot is a hexadecimal number, and g to z skip 1
// to 20.

#include <algorithm>
#include <charconv>
#include <iterator>

#include "core/format.h"
#include "core/text.h"
#include "nonogram/formats/each.h"

namespace unriddle::nonogram::formats {
namespace {

constexpr int kLongestLinkSkip = 20;
constexpr int kLongestLinkBlock = 255;

std::size_t slotsFor(int length) { return static_cast<std::size_t>(length + 1) / 2; }

/// The numbers of the slots, with 0 for an empty one.
std::vector<int> readSlots(std::string_view data, std::size_t count, std::int64_t line) {
  std::vector<int> slots;
  while (!data.empty() && slots.size() < count) {
    const char mark = data.front();
    if (mark == '.') throw InputError("a clue is given as unknown; every number must be known", line);
    if (mark >= 'g' && mark <= 'z') {
      slots.resize(slots.size() + (mark - 'f'));
      data.remove_prefix(1);
      continue;
    }
    const std::size_t width = mark == '+' ? 3 : mark == '-' ? 2 : 1;
    if (width > 1) data.remove_prefix(1);
    const std::string_view digits = data.substr(0, width);
    unsigned number = 0;
    if (digits.size() < width ||
        std::from_chars(digits.data(), digits.data() + digits.size(), number, 16).ptr !=
            digits.data() + width) {
      throw InputError(format("cannot read the address at {}; copy it again", inQuotes(data)), line);
    }
    slots.push_back(static_cast<int>(number));
    data.remove_prefix(width);
  }
  if (slots.size() < count || !data.empty()) {
    throw InputError(
        format("the address is too {} for its size; copy it again", data.empty() ? "short" : "long"), line);
  }
  return slots;
}

std::vector<Clue> takeSlotClues(std::span<const int>& slots, int count, int length) {
  std::vector<Clue> clues(count);
  for (Clue& clue : clues) {
    for (const int number : slots.first(slotsFor(length))) {
      if (number > 0) clue.push_back({number});
    }
    std::reverse(clue.begin(), clue.end());
    slots = slots.subspan(slotsFor(length));
  }
  return clues;
}

void appendSlots(std::vector<int>& slots, const std::vector<Clue>& clues, int length) {
  for (const Clue& clue : clues) {
    if (std::ranges::any_of(clue, [](Block block) { return block.length > kLongestLinkBlock; })) {
      throw InputError(
          format("puzz.link has no room for a block of more than {} cells; choose another format",
                 kLongestLinkBlock));
    }
    if (clue.size() > slotsFor(length)) {
      throw InputError(
          "a clue is too long for its line, and puzz.link has no room for it; choose another format");
    }
    std::transform(clue.rbegin(), clue.rend(), std::back_inserter(slots),
                   [](Block block) { return block.length; });
    slots.resize(slots.size() + slotsFor(length) - clue.size());
  }
}

/// The part of the query that is the puzzle: `type=editor&` may come before it, and a site that passed the
/// address on may have escaped its slashes, and added parameters of its own.
std::string puzzleInQuery(std::string_view address) {
  std::string query(address.substr(address.find('?') + 1));
  query.erase(std::min(query.find('#'), query.size()));
  std::string unescaped;
  for (std::size_t at = 0; at < query.size(); ++at) {
    unsigned code = 0;
    const char* digits = query.data() + at + 1;
    const bool escaped = query[at] == '%' && at + 2 < query.size() &&
                         std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
    unescaped += escaped ? static_cast<char>(code) : query[at];
    if (escaped) at += 2;
  }
  for (const std::string_view parameter : splitWords(unescaped, "&?")) {
    if (parameter.find('/') < parameter.find('='))
      return std::string(parameter.substr(0, parameter.find('=')));
  }
  return "";
}

}  // namespace

bool isPuzzLink(std::string_view line) {
  if (line.find_first_of(kBlanks) != std::string_view::npos) return false;
  const bool address =
      line.find("/p?") != std::string_view::npos || line.find("/p.html?") != std::string_view::npos;
  return line.starts_with("nonogram/") || (address && isLetter(line.front()));
}

Entry readPuzzLink(const Line& line) {
  const std::string query = puzzleInQuery(line.text);
  auto parts = splitWords(query, "/");
  if (!parts.empty() && parts.front().starts_with("pzprv")) {
    throw InputError("this address holds a saved file of puzz.link; export the puzzle's URL there instead",
                     line.number);
  }
  if (!parts.empty() && isPuzzLink(line.text) && !parts.front().starts_with("nonogram")) {
    throw InputError(format("this address is of the puzzle {}, not of a nonogram", inQuotes(parts.front())),
                     line.number);
  }
  if (parts.size() > 1 && parts[1].starts_with("v:")) {
    if (parts[1] != "v:") {
      throw InputError(format("this puzzle has the variant rules {}, which are not supported",
                              inQuotes(parts[1].substr(2))),
                       line.number);
    }
    parts.erase(parts.begin() + 1);
  }
  if (parts.size() != 4) {
    throw InputError("a puzz.link address looks like https://puzz.link/p?nonogram/3/2/211112g", line.number);
  }
  const int width = readSide(parts[1], "width", line.number);
  const int height = readSide(parts[2], "height", line.number);
  const auto slots = readSlots(parts[3], width * slotsFor(height) + height * slotsFor(width), line.number);
  std::span<const int> left = slots;
  Entry entry;
  entry.puzzle.columns = takeSlotClues(left, width, height);
  entry.puzzle.rows = takeSlotClues(left, height, width);
  return entry;
}

std::string writePuzzLink(const Puzzle& puzzle) {
  std::vector<int> slots;
  appendSlots(slots, puzzle.columns, puzzle.height());
  appendSlots(slots, puzzle.rows, puzzle.width());
  std::string text = format("https://puzz.link/p?nonogram/{}/{}/", puzzle.width(), puzzle.height());
  int skip = 0;
  const auto endSkip = [&] {
    if (skip > 0) text += static_cast<char>('f' + skip);
    skip = 0;
  };
  for (const int number : slots) {
    if (number > 0 || ++skip == kLongestLinkSkip) endSkip();
    if (number > 0) formatTo(text, "{}{:x}", number > 0xf ? "-" : "", number);
  }
  endSkip();
  return text + '\n';
}

}  // namespace unriddle::nonogram::formats
