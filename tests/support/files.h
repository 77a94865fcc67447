// The files that tests read and write.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace unriddle::test {

/// A program of this build, such as "unriddle".
std::string programPath(std::string_view name);
/// A file of the repository, such as "examples/sudoku/first.txt".
std::string projectPath(std::string_view relative);
/// A file of the reference data, which is kept outside the repository: in the folder that the environment
/// variable UNRIDDLE_DATA names, or else in ../shared/data.
std::string dataPath(std::string_view relative);

bool exists(const std::string& path);
std::string readFile(const std::string& path);
void writeFile(const std::string& path, std::string_view bytes);
/// The paths of all files below a folder, sorted.
std::vector<std::string> filesBelow(const std::string& folder);

/// The rows of a tab-separated file, each by the names in its header line.
using Row = std::map<std::string, std::string>;
std::vector<Row> readTable(const std::string& path);

/// A new empty folder, removed with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] std::string path(std::string_view name) const;
  /// Writes a file here and returns its path.
  [[nodiscard]] std::string file(std::string_view name, std::string_view bytes) const;

 private:
  std::string folder_;
};

}  // namespace unriddle::test

#define SKIP_WITHOUT_DATA() \
  if (!::unriddle::test::exists(::unriddle::test::dataPath(""))) GTEST_SKIP() << "no reference data"
