// Scenes as PDF and PNG. Both throw InputError for a character that the typeface lacks.
#pragma once

#include <memory>
#include <string>

#include "unriddle/media/typeface.h"
#include "unriddle/scene/scene.h"

namespace unriddle::media {

/// A drawing that would pass 100 megapixels gets fewer dots an inch.
std::string toPng(const scene::Scene& scene, const Typeface& typeface, double dotsPerInch = 192);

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
  /// To the page added last. A nested bookmark goes under the latest that is not.
  void addBookmark(const std::string& title, bool nested = false);
  std::string finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace unriddle::media
