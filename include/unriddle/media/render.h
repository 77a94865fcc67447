// Scenes as PDF and PNG. Both throw InputError for a character that the typeface lacks.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

#include "unriddle/core/context.h"
#include "unriddle/core/image.h"
#include "unriddle/media/typeface.h"
#include "unriddle/scene/scene.h"

namespace unriddle::media {

/// A drawing that would pass 100 megapixels gets fewer dots an inch. The file records how many it has.
std::string toPng(const scene::Scene& scene, const Typeface& typeface, double dotsPerInch = 192);

/// Pixels among the marks of a page. They are stretched over the box, and their opacity is ignored.
struct Photo {
  Image image;
  scene::Box box;
  std::size_t marksBelow = 0;  ///< how many of the page's marks are drawn before it
};

struct PngOptions {
  double dotsPerInch = 192;
  bool transparent = false;  ///< no white behind the drawing
  const Photo* photo = nullptr;
};

/// Nothing if the context ran out.
std::optional<std::string> toPng(const scene::Scene& scene, const Typeface& typeface,
                                 const PngOptions& options, const Context& context);

/// Vector pages with the fonts embedded. It holds no date, so the same pages give the same bytes.
class PdfWriter {
 public:
  explicit PdfWriter(const Typeface& typeface);
  PdfWriter(const PdfWriter&) = delete;
  PdfWriter& operator=(const PdfWriter&) = delete;
  ~PdfWriter();

  void describe(const std::string& title, const std::string& author);
  /// The page is as large as the scene.
  void addPage(const scene::Scene& page);
  /// False if the context ran out, and then the file cannot be finished.
  [[nodiscard]] bool addPage(const scene::Scene& page, const Context& context, const Photo* photo = nullptr);
  /// To the page added last. A nested bookmark goes under the latest that is not.
  void addBookmark(const std::string& title, bool nested = false);
  std::string finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace unriddle::media
