// The rows of `book`. They are in every build, so that one without cairo can say why it refuses them.
#include "api/common/choices.h"
#include "api/common/common_options.h"
#include "api/print/book_records.h"
#include "api/print/pictures.h"
#include "api/print/printer.h"
#include "api/table/operation_lists.h"
#include "unriddle/book/recipe.h"

namespace unriddle::api {
namespace {

template <class Choices>
Option choiceAmong(std::string_view name, std::string_view help, const Choices& choices) {
  return Option::choice(name, help, namesOfEach(choices));
}

/// Those that say what a book or a sheet holds, and then `more`.
std::vector<Option> withContentOptions(std::vector<Option> more) {
  std::vector<Option> options{
      Option::integer("sudoku", "add a section of this many new Sudoku", 0, book::kMaxPuzzles),
      Option::integer("nonogram", "add a section of this many new nonograms", 0, book::kMaxPuzzles),
      Option::integer("ladder", "add a section of this many new word ladders", 0, book::kMaxPuzzles),
      difficultyOption().taking(Option::Count::Repeated),
      Option::text("variant", "NAME,...", "the further rules of those Sudoku, as for sudoku generate"),
      Option::text("theme", "NAME", "the pictures of those nonograms, if not any; abstract gives figures"),
      Option::integer("colours", "the most colours of those nonograms", 1, nonogram::kMaxColours),
      Option::text("title", "TEXT", "the title"),
      Option::text("author", "TEXT", "the author"),
      choiceAmong("language", "the language of all that is printed, if not English", book::kLanguages),
      choiceAmong("audience", "children get small grids, large type and everyday words", book::kAudiences),
      Option::flag("large-print", "use no type under 16 points"),
      fontOption(),
      Option::document("exclude", "repeat nothing from this manifest, or from these --json records")
          .taking(Option::Count::Repeated),
      seedOption(),
      Option::integer("generator",
                      "which generator's puzzles: by default the spec's, and without a spec the newest", 1,
                      book::kNewestGenerator),
      toOption({"pdf", "png", "svg"}).byDefault("pdf"),
      dpiOption().byDefault("96")};
  for (Option& option : more) options.push_back(std::move(option));
  return options;
}

/// A cover takes all that decides its book's pages.
std::vector<Option> withBookOptions(std::vector<Option> more) {
  more.insert(
      more.begin(),
      {Option::text("trim", "SIZE",
                    "the page: inches as in 6x9, the default, or 148x210mm, A4, A5 or Letter"),
       Option::integer("per-page", "puzzles a page, if not as many as are comfortable", 1, book::kMaxPerPage),
       Option::flag("no-bookmarks", "leave out the bookmarks, title and author of the PDF file itself")});
  return withContentOptions(std::move(more));
}

Option onlyOption() {
  return Option::text("only", "PAGES",
                      "just these pages, as in 1,5-8; a PNG or an SVG shows a few by default");
}

template <class Record>
std::vector<RecordType> orNoFile() {
  return {&typeOfRecord<Record>, noFileRecord()};
}

}  // namespace

std::vector<Operation> bookOperations() {
  const Inputs spec{Inputs::Kind::OptionalDocuments, "[SPEC.toml]", "the book's design and sections"};

  return {
      {.name = "make",
       .summary = "Make a print-ready PDF of proved puzzles, with rules, contents and answers",
       .inputs = spec,
       .options = withBookOptions(
           {Option::state("manifest",
                          "record here what went into the book; if it is also excluded, it grows"),
            onlyOption()}),
       .example = {.options = {{"sudoku", "4"},
                               {"nonogram", "2"},
                               {"ladder", "6"},
                               {"trim", "6x9"},
                               {"output", "book.pdf"}}},
       .run = printer::makeBook,
       .makesFile = true,
       .records = orNoFile<MadeBook>()},
      {.name = "cover",
       .summary = "Make the wrap-round cover of that book, at its exact size",
       .inputs = spec,
       .options = withBookOptions(
           {choiceAmong("stock", "the book's paper, if not white; colour is KDP's premium colour",
                        book::kStocks),
            choiceAmong("printer", "whose rules give the spine and the margins, if not KDP's",
                        book::kPrinters),
            Option::number("spine", "the spine's width, from another printer's template", 0,
                           book::kThickestSpine)
                .shownAs("INCHES"),
            Option::integer("pages", "the book's pages, if they are not to be counted", 2, book::kMostPages),
            Option::document("manifest",
                             "take the pages, seed and puzzles from the book's manifest or --json record"),
            choiceAmong("design", "the look, if not bold, or playful for children", book::kLooks),
            Option::text("colour", "COLOUR", "the main colour: a name such as teal, or #rrggbb"),
            Option::document("image", "fill the front with this PNG or JPEG"),
            Option::flag("front", "just the front, as it is once trimmed, to show in a shop")}),
       .example =
           {.options = {{"sudoku", "24"}, {"title", "Sudoku"}, {"stock", "cream"}, {"output", "cover.pdf"}}},
       .run = printer::makeCover,
       .makesFile = true,
       .records = orNoFile<MadeCover>()},
      {.name = "sheet",
       .summary = "Make a worksheet with a line for a name, and its key on a second page",
       .inputs = {Inputs::Kind::OptionalDocuments, "[SPEC.toml]",
                  "the sheet's title and sections, as for a book"},
       .options = withContentOptions(
           {Option::choice("paper", "the size of the pages", {"a4", "letter"}).byDefault("a4"),
            onlyOption()}),
       .example =
           {.options = {{"sudoku", "2"}, {"ladder", "3"}, {"paper", "letter"}, {"output", "sheet.pdf"}}},
       .run = printer::makeSheet,
       .makesFile = true,
       .records = orNoFile<MadeBook>()}};
}

}  // namespace unriddle::api
