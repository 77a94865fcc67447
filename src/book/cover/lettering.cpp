#include <algorithm>
#include <cmath>

#include "book/cover/parts.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle::book {
namespace {

struct TitleLine {
  std::string text;
  double ems = 0;
  double size = 0;

  /// Buyers look for the puzzle's name. These stems serve in all our languages.
  [[nodiscard]] bool namesPuzzle() const {
    return text.find("SUDOKU") != std::string::npos || text.find("NONOGRAM") != std::string::npos;
  }
};

class TitleBreaker {
 public:
  TitleBreaker(std::vector<std::string_view> words, double width, double height,
               const media::Typeface& typeface)
      : words_(std::move(words)), width_(width), height_(height), typeface_(&typeface) {}

  /// Tries every way to break the words into a few lines.
  std::vector<TitleLine> best() && {
    extend(0);
    return std::move(best_);
  }

  /// Accents need room above the capitals.
  static double leadOf(const TitleLine& line) {
    const bool isPlain =
        std::all_of(line.text.begin(), line.text.end(), [](char letter) { return (letter & 0x80) == 0; });
    return isPlain ? 0.2 : 0.3;
  }

  /// And tails below them: many fonts give one to J.
  static double dropOf(const TitleLine& line) {
    const bool hasTail =
        line.text.find_first_of("JQ,;") != std::string::npos || line.text.find("Ç") != std::string::npos;
    return hasTail ? 0.12 : 0;
  }

 private:
  static constexpr std::size_t kMostLines = 4;

  void extend(std::size_t first) {
    if (first == words_.size()) return consider(lines_);
    std::string text;
    for (std::size_t last = first; last < words_.size(); ++last) {
      text.append(text.empty() ? "" : " ").append(words_[last]);
      if (lines_.size() + 1 == kMostLines && last + 1 < words_.size()) continue;
      lines_.push_back({text, std::max(0.5, typeface_->widthOf(text, {.size = 1, .display = true}))});
      extend(last + 1);
      lines_.pop_back();
    }
  }

  void consider(std::vector<TitleLine> lines) {
    constexpr double kMostContrast = 2.3;
    double longest = 0;
    for (const TitleLine& line : lines) longest = std::max(longest, line.ems);
    double height = 0;
    for (TitleLine& line : lines) {
      // A small word on a line of its own must not shout.
      const bool isMinor = line.text.size() <= 3 && lines.size() > 1 && !isDigit(line.text.front());
      line.size = std::min(width_ / line.ems, (isMinor ? 0.55 : kMostContrast) * width_ / longest);
      height += (scene::kCapHeight + leadOf(line) + dropOf(line)) * line.size;
    }
    double score = 0;
    for (TitleLine& line : lines) {
      line.size *= std::min(1.0, height_ / height);
      score += line.ems * line.size * line.size;  // the area that its letters take
      if (line.namesPuzzle()) score += 4 * line.size * line.size;
    }
    // A title should also reach across the cover.
    score *= std::min(1.0, height_ / height);
    if (score <= bestScore_) return;
    bestScore_ = score;
    best_ = std::move(lines);
  }

  std::vector<std::string_view> words_;
  double width_;
  double height_;
  const media::Typeface* typeface_;
  std::vector<TitleLine> lines_;
  std::vector<TitleLine> best_;
  double bestScore_ = 0;
};

}  // namespace

scene::Scene posterTitle(std::string_view title, double width, double height, const TitleInks& inks,
                         const media::Typeface& typeface) {
  constexpr std::size_t kMostWords = 24;
  constexpr std::size_t kMostBytes = 200;
  const std::string capitals = inCapitals(title);
  std::vector<std::string_view> words = splitWords(capitals);
  if (words.size() > kMostWords || title.size() > kMostBytes)
    throw InputError(
        format("the title {} is too long for a cover; move some of it to the subtitle", inQuotes(title)));
  const std::vector<TitleLine> lines = TitleBreaker(std::move(words), width, height, typeface).best();
  const auto largest =
      std::max_element(lines.begin(), lines.end(), [](const TitleLine& one, const TitleLine& other) {
        return std::pair(one.namesPuzzle(), one.size) < std::pair(other.namesPuzzle(), other.size);
      });
  scene::Scene scene{.width = width};
  std::size_t others = 0;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const double lead = TitleBreaker::leadOf(*line);
    scene.height += scene::kCapHeight * line->size +
                    (line == lines.begin() ? (lead - 0.2) * line->size
                                           : (lead - 0.1) * line->size + 0.1 * (line - 1)->size);
    const std::size_t ink =
        line == largest || inks.lines.size() == 1 ? 0 : 1 + others++ % (inks.lines.size() - 1);
    scene::Type type{.size = line->size, .align = scene::Align::Centre, .display = true};
    if (inks.shadow) {
      type.colour = *inks.shadow;
      scene.text({width / 2 + 0.025 * type.size, scene.height + 0.045 * type.size}, line->text, type);
    }
    type.colour = inks.lines[ink];
    scene.text({width / 2, scene.height}, line->text, type);
    scene.height += TitleBreaker::dropOf(*line) * line->size;
  }
  return scene;
}

void addLine(scene::Scene& cover, scene::Point centre, const std::string& text, scene::Type type,
             double width, const media::Typeface& typeface) {
  type.size *= std::min(1.0, width / std::max(1.0, typeface.widthOf(text, type)));
  if (type.size < scene::kSmallestType)
    throw InputError(format("{} is too long for its place on the cover; shorten it", inQuotes(text)));
  cover.label(centre, text, type);
}

}  // namespace unriddle::book
