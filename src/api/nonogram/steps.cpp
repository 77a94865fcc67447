#include "api/nonogram/steps.h"

#include <optional>
#include <span>
#include <string_view>

namespace unriddle::api::nonogram_ops {
namespace {

using nonogram::HintLevel;

std::vector<CellLetter> lettersOf(std::span<const nonogram::CellColour> cells,
                                  const nonogram::Palette& palette) {
  std::vector<CellLetter> letters;
  letters.reserve(cells.size());
  for (const auto [cell, colour] : cells) letters.push_back({cell, palette[colour].letter});
  return letters;
}

void declareLine(Fields<nonogram::LineIndex>& fields) {
  fields.add("kind",
             [](const nonogram::LineIndex& line) { return std::string_view(line.isRow ? "row" : "column"); });
  fields.add("number", [](const nonogram::LineIndex& line) { return line.index + 1; });
}

struct BlockView {
  nonogram::BlockInLine used;
  char value;

  static void declare(Fields<BlockView>& fields) {
    fields.add("number", [](const BlockView& view) { return view.used.index + 1; });
    fields.add("length", [](const BlockView& view) { return view.used.block.length; });
    fields.add("value", &BlockView::value);
    fields.add("from", [](const BlockView& view) { return view.used.first; });
    fields.add("to", [](const BlockView& view) { return view.used.last; });
  }
};

struct PatternCell {
  CellLetter known;
  std::string_view role;

  static void declare(Fields<PatternCell>& fields) {
    fields.include(&PatternCell::known);
    fields.add("role", &PatternCell::role);
  }
};

struct LinkView {
  const nonogram::Link* link;
  const nonogram::Palette* palette;

  static void declare(Fields<LinkView>& fields) {
    fields.add("branch", [](const LinkView& view) { return view.link->branch; });
    fields.add(
        "line", [](const LinkView& view) { return view.link->line; }, declareLine);
    fields.add("place", [](const LinkView& view) { return lettersOf(view.link->place, *view.palette); });
    fields.add("eliminate",
               [](const LinkView& view) { return lettersOf(view.link->eliminate, *view.palette); });
    fields.add("broken", [](const LinkView& view) { return view.link->broken; });
  }
};

/// The step, or an empty one if its details are held back.
const nonogram::Step& detailsOf(const StepView& view) {
  static const nonogram::Step kNothing;
  return view.level == HintLevel::Step ? *view.step : kNothing;
}

std::vector<BlockView> blockViewsOf(const StepView& view) {
  std::vector<BlockView> blocks;
  for (const nonogram::BlockInLine& used : detailsOf(view).blocks)
    blocks.push_back({used, (*view.palette)[used.block.colour].letter});
  return blocks;
}

std::vector<PatternCell> patternOf(const StepView& view) {
  std::vector<PatternCell> pattern;
  for (const CellLetter known : lettersOf(detailsOf(view).support, *view.palette))
    pattern.push_back({known, "support"});
  for (const CellLetter known : lettersOf(detailsOf(view).ruledOut, *view.palette))
    pattern.push_back({known, "off"});
  return pattern;
}

std::vector<LinkView> linkViewsOf(const StepView& view) {
  std::vector<LinkView> links;
  for (const nonogram::Link& link : detailsOf(view).chain) links.push_back({&link, view.palette});
  return links;
}

}  // namespace

void CellLetter::declare(Fields<CellLetter>& fields) {
  fields.add("cell", &CellLetter::cell);
  fields.add("value", &CellLetter::value);
}

void StepView::declare(Fields<StepView>& fields) {
  fields.add("technique", [](const StepView& view) {
    return valueIf(view.level >= HintLevel::Technique, view.step->technique);
  });
  fields.add("where", [](const StepView& view) { return view.step->where; });
  fields.add("text", [](const StepView& view) { return wordsOfStep(*view.step, view.level); });
  fields.add("place", [](const StepView& view) { return lettersOf(detailsOf(view).place, *view.palette); });
  fields.add("eliminate",
             [](const StepView& view) { return lettersOf(detailsOf(view).eliminate, *view.palette); });
  fields.add(
      "line", [](const StepView& view) { return view.step->line; }, declareLine);
  fields.add("blocks", blockViewsOf);
  fields.add("pattern", patternOf);
  fields.add("chain", linkViewsOf);
}

std::vector<StepView> viewsOf(const std::vector<nonogram::Step>& steps, const nonogram::Palette& palette) {
  std::vector<StepView> views;
  views.reserve(steps.size());
  for (const nonogram::Step& step : steps) views.push_back({&step, &palette});
  return views;
}

}  // namespace unriddle::api::nonogram_ops
