#include "book/layout/plan.h"

#include <algorithm>
#include <set>

#include "core/format.h"
#include "unriddle/core/error.h"

namespace unriddle::book {
namespace {

class Planner {
 public:
  Planner(const Book& book, const Binding& binding, const Context& context)
      : book_(&book), context_(&context), plan_{.style = Style(book.design, binding)} {}

  /// Leaves `contentsLength` pages empty for the contents.
  Plan planned(const std::vector<std::vector<Lesson>>& lessons, std::size_t contentsLength) && {
    const Style& style = plan_.style;
    addText({titlePage(*book_, style)}, std::nullopt);
    addText(copyrightPages(*book_, style), std::nullopt);
    addOwnPages([](const OwnPage& page) { return !page.atBack && page.title.empty(); });
    endOnTheLeft();
    plan_.contentsPage = pageCount() + 1;
    plan_.pages.resize(plan_.pages.size() + contentsLength);
    addOwnPages([](const OwnPage& page) { return !page.atBack && !page.title.empty(); });
    for (std::size_t index = 0; index < book_->sections.size(); ++index)
      addSection(book_->sections[index], lessons[index]);
    addAnswers();
    addOwnPages([](const OwnPage& page) { return page.atBack; });
    endOnTheLeft();
    return std::move(plan_);
  }

 private:
  [[nodiscard]] int pageCount() const { return static_cast<int>(plan_.pages.size()); }

  void list(std::string words, bool nested = false) {
    plan_.contents.push_back({std::move(words), pageCount() + 1, nested});
  }

  void addText(Pages pages, const std::optional<std::string>& foot) {
    for (scene::Scene& page : pages) plan_.pages.push_back({std::move(page), foot});
  }

  void endOnTheLeft() {
    if (pageCount() % 2 == 0) return;
    const bool amongPuzzles = !plan_.placements.empty();
    amongPuzzles ? addText({notesPage(plan_.style)}, "") : addText(Pages(1), std::nullopt);
  }

  void addOwnPages(bool (*wanted)(const OwnPage&)) {
    for (const OwnPage& page : book_->design.pages) {
      if (!wanted(page) || context_->cancelled()) continue;
      if (!page.title.empty()) list(page.title);
      addText(ownPages(page, plan_.style), page.title.empty() ? std::nullopt : std::optional(page.title));
    }
  }

  void addSection(const Section& section, const std::vector<Lesson>& lessons) {
    if (context_->cancelled()) return;
    endOnTheLeft();
    list(section.title);
    const int opening = pageCount() + 1;
    addText(openingPages(section, lessons, plan_.style), section.title);
    if (!section.entries.empty()) plan_.starts.emplace_back(opening, pageCount() + 1);
    std::set<Band> listed;
    for (PagePlan& page : puzzlePagesOf(section, plan_.style, *context_)) {
      const Band band = page.puzzles.front().entry->band;
      const std::string name = withCapitalInitial(plan_.style.words(nameOf(band)));
      const bool isOnlyBand = section.entries.front().band == section.entries.back().band;
      if (listed.insert(band).second && !isOnlyBand) list(name, true);
      page.foot = section.title + " · " + name;
      for (Slot& slot : page.puzzles) {
        plan_.placements.push_back({.page = pageCount() + 1});
        slot.number = static_cast<int>(plan_.placements.size());
      }
      plan_.pages.push_back(std::move(page));
    }
  }

  void addAnswers() {
    if (context_->cancelled()) return;
    endOnTheLeft();
    list(plan_.style.words("answers"));
    std::size_t number = 0;
    auto next = book_->sections.begin();
    for (PagePlan& page : answerPagesOf(*book_, plan_.style, *context_)) {
      for (Slot& slot : page.answers) {
        while (next != book_->sections.end() && next->entries.empty()) ++next;
        if (next != book_->sections.end() && slot.entry == next->entries.data()) {
          if (book_->sections.size() > 1)
            plan_.contents.push_back({next->title, pageCount() + 1, true, true});
          ++next;
        }
        plan_.placements[number++].answerPage = pageCount() + 1;
        slot.number = static_cast<int>(number);
      }
      plan_.pages.push_back(std::move(page));
    }
  }

  const Book* book_;
  const Context* context_;
  Plan plan_;
};

}  // namespace

double puzzleCaptionHeight(const PageFormat& page) {
  return 1.5 * page.headingType() + (page.largePrint ? 20 : 0);
}
double answerCaptionHeight(const PageFormat& page) { return 1.5 * page.smallType(); }

Room wholePage(const PageFormat& page) {
  return {page.textBlock().width, page.textBlock().height - puzzleCaptionHeight(page)};
}

void refuseAsIllegible(const Entry& entry, int perPage, const PageFormat& page) {
  throw InputError(format(
      "{}{} is too large to be legible {} a {} page; choose {}{}a larger trim size or a smaller puzzle",
      entry.origin.empty() ? "" : entry.origin + ": ", describe(entry.solved),
      perPage > 1 ? format("at {} to", perPage) : "on", nameOf(page.trim),
      perPage > 1 ? "fewer puzzles a page, " : "", page.largePrint ? "ordinary print, " : ""));
}

std::optional<Plan> planOf(const Book& book, const Context& context) {
  const std::vector<std::vector<Lesson>> lessons = lessonsOf(book, context);
  // The margin depends on the number of pages, and that on the margin and on the length of the contents. Both
  // only grow, so this settles.
  std::size_t binding = 0;
  for (std::size_t contentsLength = 1;;) {
    Plan plan = Planner(book, kBindings.at(binding), context).planned(lessons, contentsLength);
    if (context.cancelled()) return std::nullopt;
    Pages contents = contentsPages(plan.contents, plan.style);
    const std::size_t tried = binding;
    while (binding + 1 < kBindings.size() && std::ssize(plan.pages) > kBindings.at(binding).mostPages)
      ++binding;
    if (binding == tried && contents.size() <= contentsLength) {
      for (std::size_t index = 0; index < contents.size(); ++index)
        plan.pages[plan.contentsPage - 1 + index].body = std::move(contents[index]);
      return plan;
    }
    contentsLength = std::max(contentsLength, contents.size());
  }
}

}  // namespace unriddle::book
