#include "book/plan.h"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <span>

#include "core/format.h"
#include "unriddle/core/error.h"

namespace unriddle::book {
namespace {

using Role = PagePlan::Role;

constexpr double kGap = 18;

/// Puzzles in equal slots on one page, and the comfort of the most cramped.
struct Arrangement {
  std::vector<scene::Box> boxes;
  double comfort = -1;
};

Arrangement arrangeIn(int columns, int rows, std::span<const Entry> entries, const PageFormat& format) {
  const scene::Box block = format.textBlock();
  const Room slot{(block.width + kGap) / columns - kGap, (block.height + kGap) / rows - kGap};
  const double narrowestCaption = 11 * format.smallType();
  Arrangement arrangement{.comfort = slot.width < narrowestCaption ? 0 : HUGE_VAL};
  for (int i = 0; i < static_cast<int>(entries.size()); ++i) {
    const int row = i / columns;
    arrangement.boxes.push_back(
        {i % columns * (slot.width + kGap), row * (slot.height + kGap), slot.width, slot.height});
    const Room room{slot.width, slot.height - puzzleCaptionHeight(format)};
    arrangement.comfort = std::min(arrangement.comfort, drawPuzzle(entries[i].solved, room, format).comfort);
  }
  return arrangement;
}

/// The first `slots` entries, or all if there are fewer, in the best rows and columns.
Arrangement arrange(int slots, std::span<const Entry> entries, const PageFormat& format) {
  Arrangement best;
  for (int columns = 1; columns <= slots; ++columns) {
    if (slots % columns != 0) continue;
    Arrangement tried = arrangeIn(columns, slots / columns,
                                  entries.first(std::min<std::size_t>(slots, entries.size())), format);
    if (tried.comfort > best.comfort) best = std::move(tried);
  }
  return best;
}

[[noreturn]] void refuseAsIllegible(const Entry& entry, int perPage, const PageFormat& page) {
  throw InputError(format(
      "{}{} is too large to be legible {} a {} page; choose {}{}a larger trim size or a smaller puzzle",
      entry.origin.empty() ? "" : entry.origin + ": ", describe(entry.solved),
      perPage > 1 ? format("at {} to", perPage) : "on", nameOf(page.trim),
      perPage > 1 ? "fewer puzzles a page, " : "", page.largePrint ? "ordinary print, " : ""));
}

Arrangement arrangeNextPage(const Section& section, std::span<const Entry> entries,
                            const PageFormat& format) {
  const std::vector<int> choices = section.perPage > 0            ? std::vector{section.perPage}
                                   : section.kind == Kind::Ladder ? std::vector{6, 4, 2, 1}
                                                                  : std::vector{2, 1};
  Arrangement arrangement;
  for (const int slots : choices) {
    arrangement = arrange(slots, entries, format);
    if (arrangement.comfort >= 1) break;
  }
  if (arrangement.comfort > 0) return arrangement;
  const auto fitsAlone = [&](const Entry& entry) {
    return arrange(choices.back(), {&entry, 1}, format).comfort > 0;
  };
  const auto culprit = std::find_if_not(entries.begin(), entries.end(), fitsAlone);
  refuseAsIllegible(culprit != entries.end() ? *culprit : entries.front(), choices.back(), format);
}

class Planner {
 public:
  explicit Planner(const PageFormat& format) : plan_{.format = format} {}

  Plan planOf(const Book& book, std::size_t contentsPages) && {
    plan_.pages = {{.role = Role::Title}, {.role = Role::Colophon}};
    plan_.pages.resize(2 + contentsPages, {.role = Role::Contents});
    for (const Section& section : book.sections) addPuzzles(section);
    endOnTheLeft();
    plan_.contents.push_back({"Answers", pageCount() + 1});
    int number = 0;
    for (const Section& section : book.sections) addAnswers(section, number);
    endOnTheLeft();
    return std::move(plan_);
  }

 private:
  [[nodiscard]] int pageCount() const { return static_cast<int>(plan_.pages.size()); }

  void endOnTheLeft() {
    if (pageCount() % 2 == 1) plan_.pages.emplace_back();
  }

  void addPuzzles(const Section& section) {
    endOnTheLeft();
    plan_.pages.push_back({.role = Role::Opener, .section = &section});
    plan_.contents.push_back({section.title, pageCount()});
    for (std::span<const Entry> left = section.entries; !left.empty();) {
      PagePlan& page = plan_.pages.emplace_back(PagePlan{.role = Role::Puzzles, .section = &section});
      for (const scene::Box& box : arrangeNextPage(section, left, plan_.format).boxes) {
        const Entry& entry = left.front();
        if (&entry == section.entries.data() || entry.band != (&entry - 1)->band) listBand(entry.band);
        plan_.placements.push_back({.page = pageCount()});
        page.slots.push_back({&entry, static_cast<int>(plan_.placements.size()), box});
        left = left.subspan(1);
      }
    }
  }

  void listBand(Band band) {
    std::string words(nameOf(band));
    words.front() = static_cast<char>(std::toupper(words.front()));
    plan_.contents.push_back({words, pageCount(), true});
  }

  /// Answers go in columns as wide as the section's widest, in rows as high as their highest.
  void addAnswers(const Section& section, int& number) {
    const PageFormat& format = plan_.format;
    const scene::Box block = format.textBlock();
    const double caption = answerCaptionHeight(format);
    const Room room{block.width, block.height - answersHeadingHeight(format) - caption};
    std::vector<double> heights;
    double width = 8 * format.smallType();  // for the caption
    for (const Entry& entry : section.entries) {
      const scene::Scene answer = drawAnswer(entry.solved, room, format);
      if (answer.width > room.width || answer.height > room.height) refuseAsIllegible(entry, 1, format);
      width = std::max(width, answer.width);
      heights.push_back(caption + answer.height);
    }
    constexpr double kLeastGap = 12;
    const auto columns = static_cast<std::size_t>((block.width + kLeastGap) / (width + kLeastGap));
    const double pitch = columns > 1 ? (block.width - width) / static_cast<double>(columns - 1) : 0;
    const double left = columns > 1 ? 0 : (block.width - width) / 2;

    plan_.pages.push_back({.role = Role::Answers, .section = &section, .first = true});
    plan_.contents.push_back({section.title, pageCount(), true});
    double top = answersHeadingHeight(format);
    for (std::size_t first = 0; first < heights.size(); first += columns) {
      const std::span row = std::span(heights).subspan(first, std::min(columns, heights.size() - first));
      const double height = *std::max_element(row.begin(), row.end());
      if (top + height > block.height) {
        plan_.pages.push_back({.role = Role::Answers, .section = &section});
        top = 0;
      }
      for (std::size_t i = 0; i < row.size(); ++i) {
        plan_.placements[number++].answerPage = pageCount();
        plan_.pages.back().slots.push_back({&section.entries[first + i],
                                            number,
                                            {left + static_cast<double>(i) * pitch, top, width, height}});
      }
      top += height + kLeastGap;
    }
  }

  Plan plan_;
};

}  // namespace

double puzzleCaptionHeight(const PageFormat& format) {
  return 1.5 * format.headingType() + (format.largePrint ? 20 : 0);
}
double answerCaptionHeight(const PageFormat& format) { return 1.6 * format.smallType(); }
double answersHeadingHeight(const PageFormat& format) { return 38 + 2.4 * format.headingType(); }

Room wholePage(const PageFormat& format) {
  return {format.textBlock().width, format.textBlock().height - puzzleCaptionHeight(format)};
}

std::size_t contentsLinesOnAPage(const PageFormat& format) {
  constexpr double kHeading = 70;
  return static_cast<std::size_t>((format.textBlock().height - kHeading) / (1.9 * format.bodyType()));
}

Plan planOf(const Book& book) {
  // The margin depends on the number of pages, and that on the margin, so try each binding from the thinnest.
  for (const Binding* binding = kBindings.data();; ++binding) {
    const PageFormat format(book.design, *binding);
    Plan plan = Planner(format).planOf(book, 1);
    const std::size_t lines = contentsLinesOnAPage(format);
    if (plan.contents.size() > lines)
      plan = Planner(format).planOf(book, (plan.contents.size() + lines - 1) / lines);
    if (static_cast<int>(plan.pages.size()) <= binding->mostPages || binding == &kBindings.back())
      return plan;
  }
}

}  // namespace unriddle::book
