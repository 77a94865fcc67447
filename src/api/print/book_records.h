// What the operations of `book` say of the files that they made. Lengths are in inches.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/api/fields.h"
#include "unriddle/core/band.h"

namespace unriddle::api {

struct MadeBook {
  struct Puzzle {
    std::string kind;
    std::string puzzle;
    std::optional<std::string> box;  ///< of a Sudoku whose boxes are not the usual ones
    int section = 0;                 ///< from 1
    Band band = Band::Easy;
    std::string solution;

    static void declare(Fields<Puzzle>& fields) {
      fields.add("kind", &Puzzle::kind);
      fields.add("puzzle", &Puzzle::puzzle);
      fields.addIfAny("box", &Puzzle::box);
      fields.add("section", &Puzzle::section);
      fields.add("band", &Puzzle::band);
      fields.add("solution", &Puzzle::solution);
    }
  };

  int pages = 0;
  std::string trim;
  std::uint64_t seed = 0;
  int generator = 0;
  std::vector<std::string> warnings;
  std::vector<Puzzle> contents;  ///< so that the record can stand for a manifest
  std::vector<int> shown;        ///< the pages in the file, if it is a preview

  static void declare(Fields<MadeBook>& fields) {
    fields.add("pages", &MadeBook::pages);
    fields.add("puzzles", [](const MadeBook& book) { return book.contents.size(); });
    fields.add("trim", &MadeBook::trim);
    fields.add("seed", &MadeBook::seed);
    fields.add("warnings", &MadeBook::warnings);
    fields.add("generator", &MadeBook::generator);
    fields.add("contents", &MadeBook::contents);
    fields.add("shown", [](const MadeBook& book) { return valueIf(!book.shown.empty(), book.shown); });
  }
  void plain(std::string& out) const {
    formatTo(out, "{} on {} of {} inches\n", counted(contents.size(), "puzzle"), counted(pages, "page"),
             trim);
  }
};

struct MadeCover {
  int pages = 0;  ///< of the book
  double width = 0;
  double height = 0;
  double spine = 0;
  std::string trim;
  std::uint64_t seed = 0;
  std::vector<std::string> warnings;

  static void declare(Fields<MadeCover>& fields) {
    fields.add("pages", &MadeCover::pages);
    fields.add("width", &MadeCover::width);
    fields.add("height", &MadeCover::height);
    fields.add("spine", &MadeCover::spine);
    fields.add("trim", &MadeCover::trim);
    fields.add("seed", &MadeCover::seed);
    fields.add("warnings", &MadeCover::warnings);
  }
  void plain(std::string& out) const {
    formatTo(out, "a cover of {:.4f}x{:.4g} inches, with a spine of {:.4f} for {}\n", width, height, spine,
             counted(pages, "page"));
  }
};

}  // namespace unriddle::api
