#include "support/files.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "core/text.h"

namespace unriddle::test {

namespace fs = std::filesystem;

std::string programPath(std::string_view name) {
  return fs::read_symlink("/proc/self/exe").parent_path() / name;
}

std::string projectPath(std::string_view relative) {
  return (fs::path(programPath(UNRIDDLE_ROOT_FROM_BUILD)) / relative).lexically_normal();
}

std::string dataPath(std::string_view relative) {
  const char* folder = std::getenv("UNRIDDLE_DATA");  // NOLINT(concurrency-mt-unsafe): no test sets it
  return fs::path(folder != nullptr ? folder : projectPath("../shared/data")) / relative;
}

bool exists(const std::string& path) { return fs::exists(path); }

std::string readFile(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

void writeFile(const std::string& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << bytes << std::flush)) throw std::runtime_error("cannot write " + path);
}

std::vector<std::string> filesBelow(const std::string& folder) {
  std::vector<std::string> paths;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) paths.push_back(entry.path());
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

std::vector<Row> readTable(const std::string& path) {
  const std::string text = readFile(path);
  const std::vector<std::string_view> lines = splitLines(text);
  const std::vector<std::string_view> names = split(lines.at(0), '\t');
  std::vector<Row> rows(lines.size() - 1);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::vector<std::string_view> fields = split(lines[i + 1], '\t');
    for (std::size_t j = 0; j < fields.size(); ++j) rows[i][std::string(names.at(j))] = fields[j];
  }
  return rows;
}

ScratchFolder::ScratchFolder() : folder_(fs::temp_directory_path() / "unriddle-test-XXXXXX") {
  if (mkdtemp(folder_.data()) == nullptr) throw std::runtime_error("cannot make " + folder_);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

std::string ScratchFolder::path(std::string_view name) const { return fs::path(folder_) / name; }

std::string ScratchFolder::file(std::string_view name, std::string_view bytes) const {
  writeFile(path(name), bytes);
  return path(name);
}

}  // namespace unriddle::test
