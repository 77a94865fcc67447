// What every `draw` shares: its options, and the making of a file from scenes.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/api/operation.h"
#include "unriddle/scene/scene.h"

namespace unriddle::api {

/// The records of an operation that uses an Album or `deliverFile`, and that of `deliverNoFile` alone.
std::vector<RecordType> fileRecords();
RecordType noFileRecord();

/// Of "pdf", "png" or "svg".
std::string_view mediaTypeOf(std::string_view kind);

Option dpiOption();
Option fontOption();
/// Null if none was given. Throws InputError for a file that is no font.
const Document* fontOf(const Options& options);

/// `options`, and then those of every `draw`.
std::vector<Option> withDrawOptions(std::vector<Option> options);

/// Gathers an operation's drawings into one file. A PDF has a page for each; in SVG and PNG they are tiled.
/// A sink that numbers its files gets one for each.
class Album {
 public:
  static constexpr std::size_t kMostPages = 2000;
  static constexpr std::size_t kMostTiles = 100;
  static constexpr std::size_t kLargestInput = 16 * kMegabyte;

  explicit Album(Call& call) : call_(&call) {}

  /// The option `title` overrides the title. Throws InputError if there are too many.
  void add(const scene::Scene& picture, std::string_view title = {}, std::string_view caption = {});

  /// Whether a search found what is to be drawn. If not, no file is made and the answer says why.
  bool accepts(Verdict verdict, const std::string& reason = {});

  void write();

 private:
  void writeEach();

  Call* call_;
  std::vector<scene::Scene> pages_;
  bool spoiled_ = false;
};

/// Hands over a file, and a record that describes it.
void deliverFile(Sink& sink, std::string_view bytes, std::string_view kind, std::size_t pages);

/// The answer when the time ran out, or there is no solution to show.
void deliverNoFile(Sink& sink, Verdict verdict, const std::string& reason = {});

}  // namespace unriddle::api
