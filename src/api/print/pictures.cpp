#include "api/print/pictures.h"

#include <cmath>

#include "api/common/common_options.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/media/render.h"
#include "unriddle/scene/svg.h"

namespace unriddle::api {
namespace {

struct MadeFile {
  std::string_view kind;
  std::size_t pages;
  std::size_t bytes;

  void fields(JsonWriter& json) const {
    json.field("to", kind);
    json.field("pages", pages);
    json.field("bytes", bytes);
  }
  void plain(std::string& out) const {
    formatTo(out, "{}\t{}\t{}\n", kind, counted(pages, "page"), counted(bytes, "byte"));
  }
};

struct NoFile {
  Verdict verdict;
  std::string reason;

  void fields(JsonWriter& json) const {
    json.field("verdict", verdict);
    json.fieldOrNull("reason", !reason.empty(), reason);
    json.field("pages", nullptr);
  }
  void plain(std::string& /*out*/) const {}
  [[nodiscard]] Status status() const { return statusOf(verdict); }
};

}  // namespace

std::vector<Option> withDrawOptions(std::vector<Option> options) {
  options.push_back(Option::text("title", "TEXT", "a title above the picture"));
  options.push_back(toOption({"svg", "pdf", "png"}).byDefault("svg"));
  options.push_back(Option::integer("dpi", "a PNG's dots an inch", 18, 1200).byDefault("192"));
  return options;
}

void Album::add(const scene::Scene& picture, std::string_view title, std::string_view caption) {
  const Options& options = call_->options;
  if (pages_.size() == (options.text("to") == "pdf" ? kMostPages : kMostTiles)) {
    throw InputError(format("a PDF may hold {} drawings, and an SVG or a PNG {}; draw fewer at a time",
                            kMostPages, kMostTiles));
  }
  pages_.push_back(framed(picture, options.has("title") ? options.text("title") : title, caption));
}

bool Album::accepts(Verdict verdict, const std::string& reason) {
  if (statusOf(verdict) == Status::Ok) return true;
  deliverNoFile(call_->sink, verdict, reason);
  spoiled_ = true;
  return false;
}

void Album::write() {
  if (spoiled_) return;
  if (call_->context.cancelled()) return deliverNoFile(call_->sink, Verdict::Timeout);
  if (pages_.empty()) throw InputError("the input holds nothing to draw");
  const std::string& kind = call_->options.text("to");
  if (kind == "pdf")
    return deliverFile(call_->sink, pdfOf(pages_, pages_.front().description, false), kind, pages_.size());

  const auto columns = static_cast<int>(std::ceil(std::sqrt(pages_.size())));
  scene::Scene sheet = tiled(pages_, columns, 0);
  sheet.description = pages_.front().description;
  deliverFile(call_->sink,
              kind == "svg" ? toSvg(sheet) : media::toPng(sheet, {}, call_->options.number("dpi")), kind, 1);
}

void deliverFile(Sink& sink, std::string_view bytes, std::string_view kind, std::size_t pages) {
  sink.writeFile(bytes, kind == "pdf" ? "application/pdf" : kind == "png" ? "image/png" : "image/svg+xml");
  sink.add(MadeFile{kind, pages, bytes.size()});
}

std::string pdfOf(const std::vector<scene::Scene>& pages, const std::string& title, bool bookmarks) {
  media::PdfWriter pdf({});
  pdf.describe(title, "");
  for (const scene::Scene& page : pages) {
    pdf.addPage(page);
    if (bookmarks) pdf.addBookmark(page.description);
  }
  return pdf.finish();
}

void deliverNoFile(Sink& sink, Verdict verdict, const std::string& reason) {
  Batch batch = sink.batch();
  batch.add(NoFile{verdict, reason});
  batch.note(verdict == Verdict::Timeout
                 ? "no file is made: the time ran out"
                 : "no file is made: there is no solution" + (reason.empty() ? "" : "; " + reason));
  sink.write(batch);
}

}  // namespace unriddle::api
