// Links. Nothing is ever fetched: a link either holds its puzzle or is refused.

#include <algorithm>
#include <array>
#include <charconv>

#include "core/format.h"
#include "core/text.h"
#include "sudoku/formats/line.h"
#include "sudoku/formats/variants/lz_string.h"
#include "sudoku/formats/variants/notations.h"
#include "unriddle/core/error.h"

namespace unriddle::sudoku::formats {
namespace {

/// Far above any real puzzle. Without a limit, a payload could unpack to the square of its length.
constexpr std::size_t kLongestUnpacked = 2'000'000;
/// How `{"` packs.
constexpr std::string_view kPayloadStart = "N4I";

std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned byte = 0;
    const char* digits = text.data() + at + 1;
    const bool isEscape = text[at] == '%' && at + 2 < text.size() &&
                          std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    plain += isEscape ? static_cast<char>(byte) : text[at];
    if (isEscape) at += 2;
  }
  return plain;
}

class Address {
 public:
  explicit Address(std::string_view link) : link_(link) {
    if (const std::size_t scheme = link.substr(0, 8).find("://"); scheme != std::string_view::npos)
      link.remove_prefix(scheme + 3);
    const std::size_t hostEnd = std::min(link.find_first_of("/?#"), link.size());
    host_ = '.' + lowerAscii(link.substr(0, hostEnd));
    path = link.substr(hostEnd, link.find_first_of("?#") - hostEnd);
  }

  [[nodiscard]] bool isAt(std::string_view host) const { return host_.ends_with(format(".{}", host)); }

  [[nodiscard]] std::optional<std::string> parameter(std::string_view name) const {
    for (const std::string_view field : splitWords(link_, "?&#")) {
      if (field.starts_with(name) && field.substr(name.size()).starts_with('='))
        return unescaped(field.substr(name.size() + 1));
    }
    return std::nullopt;
  }

  std::string_view path;

 private:
  std::string_view link_;
  std::string host_;
};

std::optional<std::string> payloadOf(std::string_view link, const Address& address) {
  if (link.starts_with(kPayloadStart)) return unescaped(link);
  if (address.isAt("f-puzzles.com")) return address.parameter("load");
  for (const std::string_view prefix : {"fpuzzles", "fpuz"}) {
    const std::size_t start = link.find(format("{}{}", prefix, kPayloadStart));
    if (start == std::string_view::npos) continue;
    link.remove_prefix(start + prefix.size());
    return unescaped(link.substr(0, link.find_first_of("?&#")));
  }
  return std::nullopt;
}

Entry readPayload(std::string payload) {
  std::ranges::replace(payload, ' ', '+');
  const std::string json = unpackLzString(payload, kLongestUnpacked);
  try {
    const std::vector<Literal> values = readLiterals(json);
    if (values.size() != 1 || !values[0].isObject()) throw InputError("the link holds no f-puzzles JSON");
    return readFPuzzles(values[0]);
  } catch (const InputError& error) {
    throw InputError(error.what());  // its line is not the file's
  }
}

void refuseOtherPrograms(const Address& address) {
  constexpr std::string_view kWayOut =
      "ask its setter for an f-puzzles link, which starts with f-puzzles.com/?load=";
  const bool isSudokuPad = address.isAt("sudokupad.app") || address.isAt("crackingthecryptic.com") ||
                           address.isAt("svencodes.com");
  const std::string id =
      address.parameter("puzzleid")
          .value_or(std::string(address.path.substr(
              address.path.starts_with("/sudoku/") ? 8 : std::min<std::size_t>(1, address.path.size()))));
  if (isSudokuPad && (id.starts_with("scl") || id.starts_with("ctc") || id.starts_with("scf"))) {
    throw InputError(format("this link is in SudokuPad's own format {}, whose rules are mostly drawings; {}",
                            id.substr(0, 3), kWayOut));
  }
  if (address.isAt("sudokumaker.app"))
    throw InputError(format("Sudoku Maker's links cannot be read; {}", kWayOut));
  if (address.path.find("penpa") != std::string_view::npos)
    throw InputError(format("a Penpa+ link holds only drawings, and no rules; {}", kWayOut));
  if (isSudokuPad || address.isAt("f-puzzles.com") || address.isAt("tinyurl.com")) {
    throw InputError(
        "this short link only names a puzzle on a server, and does not hold it; open it and copy the long "
        "link");
  }
}

/// The variants have a page each, and nothing else names their rules.
Entry readSudokuWiki(const Address& address, const std::string& board, const ReadOptions& options) {
  const std::string page = lowerAscii(address.path.substr(0, address.path.rfind('.')));
  if (page == "/killersudoku") return entryOf(readSudokuWikiKiller(board));
  if (board.size() >= 2 * Grid9().size())
    throw InputError(
        "this link holds SudokuWiki's packed candidates, which cannot be read; export the 81 givens instead");
  if (page == "/jigsaw") {
    if (const auto layout = address.parameter("jigmap")) return entryOf(readJigsaw(board, *layout));
    throw InputError(
        "this jigsaw names a layout on SudokuWiki's server, and does not hold it; add the layout as jigmap=");
  }
  const Line line = scanPuzzle(board);
  const Entry classic = entryOf({&line, 1}, options);
  if (!classic.board) throw InputError(classic.error);
  Puzzle puzzle = classic.puzzle();
  if (page == "/sudokux") {
    addDiagonals(puzzle);
  } else if (page == "/windoku") {
    puzzle.rules.constraints.emplace_back(GridRule{GridRule::Kind::Windoku});
  } else if (page != "/sudoku" && page != "/" && page != "/sudokumobile" && page != "/print_empty") {
    throw InputError(format("the rules of SudokuWiki's page {} are not known; give its cells with --rules",
                            inQuotes(address.path)));
  }
  return entryOf(std::move(puzzle));
}

/// Most sites put the 81 cells in a parameter or in the path. A solution beside them has no empty cell.
std::optional<Entry> readCellsInLink(std::string_view link, const ReadOptions& options) {
  constexpr std::size_t kFewestCells = 64;
  std::optional<Entry> found;
  const std::string plain = unescaped(link);
  for (const std::string_view field : splitWords(plain, "/?&#=")) {
    const Line line = scanLine(field, options.symbols);
    if (field.size() < kFewestCells || line.kind != Line::Kind::Puzzle) continue;
    found = entryOf({&line, 1}, options);
    if (found->board && found->board->givens.filledCount() < line.width()) break;
  }
  return found;
}

}  // namespace

bool isLink(std::string_view word) {
  constexpr std::array<std::string_view, 9> kStarts{"http://",        "https://",       "www.",
                                                    "f-puzzles.com/", "sudokupad.app/", "sudokuwiki.org/",
                                                    "tinyurl.com/",   "fpuzzlesN4I",    "N4Ig"};
  return std::ranges::any_of(kStarts, [&](std::string_view start) { return word.starts_with(start); });
}

std::optional<Entry> readLink(std::string_view link, const ReadOptions& options) {
  const Address address(link);
  if (std::optional<std::string> payload = payloadOf(link, address)) return readPayload(*std::move(payload));
  refuseOtherPrograms(address);
  if (const auto items = address.parameter("q");
      items && lowerAscii(address.path).find("interactive-sudoku-solver") != std::string::npos) {
    return entryOf(readIss(join(splitWords(*items, " \t\r\n+"), "")));
  }
  if (const auto board = address.parameter("bd"); board && address.isAt("sudokuwiki.org"))
    return readSudokuWiki(address, *board, options);
  if (address.path.ends_with("/solo.html") && link.find('#') != std::string_view::npos) {
    return entryOf(readSolo(unescaped(link.substr(link.find('#') + 1))));
  }
  return readCellsInLink(link, options);
}

std::string writeSudokuPadLink(const Entry& entry) {
  std::string link = "https://sudokupad.app/fpuzzles";
  for (const char letter : packLzString(writeFPuzzles(entry))) {
    link += isLetter(letter) || isDigit(letter) ? std::string(1, letter)
                                                : format("%{:02X}", static_cast<int>(letter));
  }
  return link;
}

}  // namespace unriddle::sudoku::formats
