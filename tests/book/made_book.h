#pragma once

#include <stdexcept>
#include <string>

#include "book/pdf.h"
#include "support/files.h"
#include "support/json.h"

namespace unriddle::book {

/// What `book make` gives for these options, and for this spec unless it is empty.
struct MadeBook {
  test::ScratchFolder folder;
  std::string pdf = folder.path("book.pdf");
  test::Finished finished;
  test::Json manifest;

  explicit MadeBook(test::Words options, const std::string& spec = {}) {
    options.insert(options.begin(), {"book", "make", "-o", pdf, "--manifest", folder.path("book.json")});
    if (spec.find("seed") == std::string::npos) options.insert(options.end(), {"--seed", "5"});
    if (!spec.empty()) options.insert(options.begin() + 2, folder.file("spec.toml", spec));
    finished = test::runUnriddle(options);
    if (finished.status != 0) throw std::runtime_error(finished.err);
    manifest = test::Json::parse(test::readFile(folder.path("book.json")));
  }

  [[nodiscard]] int pages() const { return manifest["pages"]; }
  [[nodiscard]] const test::Json& puzzles() const { return manifest["puzzles"]; }
  [[nodiscard]] std::string text(int page) const { return test::textOfPage(pdf, page); }
  [[nodiscard]] std::string text() const { return test::textOf(pdf); }
};

}  // namespace unriddle::book
