// The rows of `book`. They are in every build, so that one without cairo can say why it refuses them.
#include "api/common/common_options.h"
#include "api/print/printer.h"
#include "api/table/operation_lists.h"
#include "unriddle/book/recipe.h"

namespace unriddle::api {

std::vector<Operation> bookOperations() {
  return {
      {.name = "make",
       .summary = "Make a print-ready PDF of proved puzzles, with rules, contents and answers",
       .inputs = {Inputs::Kind::OptionalDocuments, "[SPEC.toml]", "the book's design and sections"},
       .options =
           {Option::integer("sudoku", "add a section of this many new Sudoku", 0, book::kMaxPuzzles),
            Option::integer("nonogram", "add a section of this many new nonograms", 0, book::kMaxPuzzles),
            Option::integer("ladder", "add a section of this many new word ladders", 0, book::kMaxPuzzles),
            difficultyOption().taking(Option::Count::Repeated),
            Option::text("trim", "SIZE",
                         "the page: inches as in 6x9, the default, or 148x210mm, A4, A5 or Letter"),
            Option::text("title", "TEXT", "the book's title"),
            Option::text("author", "TEXT", "the book's author"),
            Option::flag("large-print", "use no type under 16 points"),
            Option::integer("per-page", "puzzles a page, if not as many as are comfortable", 1,
                            book::kMaxPerPage),
            Option::flag("no-bookmarks", "leave out the bookmarks, title and author of the PDF file itself"),
            Option::state("manifest", "record here what went into the book"),
            Option::document("exclude", "repeat nothing from the book of this manifest")
                .taking(Option::Count::Repeated),
            seedOption(), toOption({"pdf"}).byDefault("pdf")},
       .example = {.options = {{"sudoku", "4"},
                               {"nonogram", "2"},
                               {"ladder", "6"},
                               {"trim", "6x9"},
                               {"output", "book.pdf"}}},
       .run = printer::makeBook,
       .makesFile = true}};
}

}  // namespace unriddle::api
