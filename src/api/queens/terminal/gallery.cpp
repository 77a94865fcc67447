#include "api/queens/terminal/gallery.h"

#include "api/queens/terminal/drawing.h"
#include "api/queens/text.h"
#include "core/text.h"

namespace unriddle::api {

void SolutionGallery::add(std::span<const int> solution, std::string& out) {
  constexpr int kGap = 2;
  const int size = static_cast<int>(solution.size());
  QueensDrawing drawing(size);
  drawing.mark(queens::cellsOf(solution), QueensDrawing::Mark::Queen);
  std::string caption;
  appendQueenRows(caption, solution);
  const int width = static_cast<int>(caption.size());
  const bool first = lines_.empty();
  lines_.resize(size + 1);
  for (int row = 0; row < size; ++row) {
    lines_[row] += std::string(first ? 1 : width - 2 * size + 1 + kGap, ' ') + drawing.row(row, style_);
  }
  lines_[size] += std::string(first ? 0 : kGap, ' ') + caption;
  if (static_cast<int>(lines_[size].size()) + kGap + width > style_.columns) finishShelf(out);
}

void SolutionGallery::finishShelf(std::string& out) {
  if (!lines_.empty()) out += join(lines_, "\n") + "\n\n";
  lines_.clear();
}

}  // namespace unriddle::api
