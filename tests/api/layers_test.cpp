// The build keeps links pointing one way; this does the same for includes.
#include <gtest/gtest.h>

#include <map>

#include "core/text.h"
#include "support/files.h"

namespace unriddle {
namespace {

int heightOf(std::string_view layer) {
  const std::map<std::string_view, int> heights{{"core", 0},  {"sat", 1},  {"scene", 1}, {"gallery", 3},
                                                {"media", 4}, {"book", 5}, {"api", 6}};
  constexpr int kPuzzle = 2;
  return heights.contains(layer) ? heights.at(layer) : kPuzzle;
}

void checkInclude(std::string_view layer, bool isPublic, std::string_view line) {
  if (line.starts_with("#include <nlohmann")) {
    EXPECT_FALSE(isPublic) << "users of the library need not have that header";
  }
  if (!line.starts_with("#include \"")) return;
  const std::vector<std::string_view> path = split(split(line, '"')[1], '/');
  if (path.size() == 1) return;  // made by the build
  const bool includesPublic = path[0] == "unriddle";
  const std::string_view included = path[includesPublic ? 1 : 0];
  EXPECT_TRUE(included == layer || heightOf(included) < heightOf(layer)) << line;
  EXPECT_TRUE(includesPublic || (!isPublic && (included == layer || heightOf(included) <= heightOf("sat"))))
      << line;
}

TEST(Layers, IncludeOnlyLowerOnesAndOnlyTheirPublicHeaders) {
  for (const char* top : {"include/unriddle/", "src/"}) {
    const std::string folder = test::projectPath(top);
    for (const std::string& path : test::filesBelow(folder)) {
      SCOPED_TRACE(path);
      const std::string_view layer = split(std::string_view(path).substr(folder.size()), '/')[0];
      const std::string text = test::readFile(path);
      for (const std::string_view line : splitLines(text)) checkInclude(layer, top[0] == 'i', line);
    }
  }
}

}  // namespace
}  // namespace unriddle
