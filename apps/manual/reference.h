// The command reference, as data and in its two forms.
#pragma once

#include <string>
#include <vector>

#include "cli/help.h"

namespace unriddle::manual {

struct Command {
  std::string name;  ///< "sudoku solve"
  std::string summary;
  std::string usage;
  cli::Definitions terms;
  std::string example;
};

struct Chapter {
  std::string name;
  std::string summary;
  std::vector<Command> commands;
};

struct Reference {
  /// Those of every command, which each lists again only where they mean more.
  cli::Definitions commonTerms;
  std::vector<Chapter> chapters;
};

Reference referenceOfTable();

std::string asManPage(const Reference& reference);
std::string asMarkdown(const Reference& reference);

}  // namespace unriddle::manual
