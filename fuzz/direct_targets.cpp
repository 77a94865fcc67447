#include <map>

#include "api/io/request.h"
#include "api/print/book/manifest.h"
#include "book/layout/markdown.h"
#include "cli/arguments.h"
#include "cli/complete.h"
#include "core/text.h"
#include "target.h"
#include "unriddle/api/table.h"
#include "unriddle/book/recipe.h"
#include "unriddle/sudoku/solve.h"
#include "unriddle/sudoku/write.h"

namespace unriddle::fuzz {
namespace {

/// The length picks one, so that the fuzzer reaches all.
const api::Operation& someOperation(std::string_view bytes) {
  static const std::vector<api::Operation> all = [] {
    std::vector<api::Operation> operations;
    for (const api::Subject& subject : api::subjects()) {
      for (api::Operation& operation : subject.operations()) operations.push_back(std::move(operation));
    }
    return operations;
  }();
  return all[bytes.size() % all.size()];
}

void readArguments(std::string_view bytes) {
  const std::vector<std::string_view> lines = splitLines(bytes);
  const std::vector<std::string> words(lines.begin(), lines.end());
  cli::completions(api::subjects(), words);
  const api::Operation& operation = someOperation(bytes);
  api::Options options(operation.options);
  for (const auto& [option, value] : cli::parseArguments(operation, words).options)
    options.set(option->name, value);
}

/// NAME=VALUE, for the options that have a small language of their own.
void readOption(std::string_view bytes) {
  static const std::map<std::string_view, Target> readers{
      {"blank", commandTarget("nonogram make examples/nonogram/boat.txt --blank {}")},
      {"box", commandTarget("sudoku convert examples/sudoku/small.txt --box {}")},
      {"crop", commandTarget("nonogram make examples/nonogram/boat.txt --crop {}")},
      {"date", commandTarget("sudoku generate --size 4 --date {}")},
      {"givens", commandTarget("sudoku generate --size 4 --givens {}")},
      {"lock", commandTarget("nonogram make examples/nonogram/boat.txt --repair --lock {}")},
      {"loop", commandTarget("munch run 2x2 --start r1c1 --loop {}")},
      {"moves", commandTarget("hexapawn move --seed 1 --moves {}")},
      {"order", commandTarget("munch run 2x3 --start r1c1 --start r2c3 --loop LURD --loop LURD --order {}")},
      {"rules", commandTarget("sudoku convert examples/sudoku/small.txt --rules {}")},
      {"shard", commandTarget("queens count 6 --shard {}")},
      {"size", commandTarget("nonogram make fuzz/samples/pixels.pbm --size {}")},
      {"start", commandTarget("munch run 2x2 --loop LURD --start {}")},
      {"variant", commandTarget("sudoku generate --size 4 --variant {}")},
      {"word-column", commandTarget("ladder stats --words fuzz/samples/lexicon.counts --word-column {}")}};
  const std::size_t equals = bytes.find('=');
  const auto reader = readers.find(bytes.substr(0, equals));
  if (reader != readers.end()) reader->second(bytes.substr(equals + 1));
}

/// Whatever is read can be solved, and written as a word that reads back.
void rewriteVariant(std::string_view bytes) {
  for (const sudoku::Entry& entry : sudoku::readAll(decodeText(bytes), {.takesRules = true})) {
    if (!entry.board || isClassic(entry.puzzle())) continue;
    solve(entry.puzzle(), {}, Context().withDeadline(0.005));
    const std::vector<sudoku::Entry> again = sudoku::readAll(toWord(entry.puzzle()), {.takesRules = true});
    require(again.size() == 1 && again[0].board, "a variant's word reads back");
  }
}

void decodeInPieces(std::string_view bytes) {
  const std::string whole = decodeText(bytes);
  require(!isDecoded(bytes) || whole == bytes, "decoded text is left as it is");
  // The first piece has the bytes by which the encoding is recognised.
  constexpr std::size_t kOpening = 64;
  TextDecoder decoder;
  std::string joined;
  for (std::size_t at = 0, size = kOpening; at < bytes.size(); at += size, size = at % 5 + 1) {
    std::string piece(bytes.substr(at, size));
    decoder.decode(piece, at + size >= bytes.size());
    joined += piece;
  }
  require(joined == whole, "pieces decode as the whole does");
}

}  // namespace

Target directTarget(std::string_view name) {
  const std::map<std::string_view, Target> targets{
      {"spec",
       [](std::string_view bytes) {
         book::readSpec(decodeText(bytes), [](const std::string& file) { return file; });
       }},
      {"data-art", commandTarget("nonogram make {}")},
      {"lexicon", commandTarget("ladder convert --words {}")},
      {"markdown", [](std::string_view bytes) { book::requirePrintable(decodeText(bytes)); }},
      {"manifest",
       [](std::string_view bytes) {
         api::book_ops::readManifest({"", std::string(bytes)});
       }},
      {"request", [](std::string_view bytes) { api::readRequest(someOperation(bytes), bytes, 1); }},
      {"arguments", readArguments},
      {"option", readOption},
      {"variant", rewriteVariant},
      {"encoding", decodeInPieces}};
  return targets.contains(name) ? targets.at(name) : Target();
}

}  // namespace unriddle::fuzz
