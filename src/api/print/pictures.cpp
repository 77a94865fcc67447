#include "api/print/pictures.h"

#include <cmath>

#include "api/common/common_options.h"
#include "api/print/printer.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/scene/svg.h"

namespace unriddle::api {
namespace {

struct MadeFile {
  std::string_view kind;
  std::size_t pages;
  std::size_t bytes;

  static void declare(Fields<MadeFile>& fields) {
    fields.add("to", &MadeFile::kind);
    fields.add("pages", &MadeFile::pages);
    fields.add("bytes", &MadeFile::bytes);
  }
  void plain(std::string& out) const {
    formatTo(out, "{}\t{}\t{}\n", kind, counted(pages, "page"), counted(bytes, "byte"));
  }
};

struct NoFile {
  Verdict verdict;
  std::string reason;

  static void declare(Fields<NoFile>& fields) {
    fields.add("verdict", &NoFile::verdict);
    fields.add("reason", [](const NoFile& none) { return valueIf(!none.reason.empty(), none.reason); });
    fields.add("pages", [](const NoFile& /*none*/) { return nullptr; });
  }
  void plain(std::string& /*out*/) const {}
  [[nodiscard]] Status status() const { return statusOf(verdict); }
};

scene::Scene scaledToWidth(const scene::Scene& page, double width) {
  const double scale = width / page.width;
  scene::Scene scaled{.width = width, .height = page.height * scale, .description = page.description};
  scaled.place(page, {}, scale);
  return scaled;
}

/// Nothing if the time ran out.
std::optional<std::string> fileOf(std::vector<scene::Scene> pages, const Options& options,
                                  const Context& context) {
  const printer::Settings settings{fontOf(options), options.number("dpi"), options.has("transparent")};
  if (options.text("to") == "pdf") return printer::pdfOf(pages, settings, context);

  const std::string description = pages.front().description;
  const int columns = static_cast<int>(std::ceil(std::sqrt(pages.size())));
  scene::Scene sheet = pages.size() == 1 ? std::move(pages.front()) : tiled(pages, columns, 0);
  sheet.description = description;
  if (options.text("to") == "png") return printer::pngOf(sheet, settings, context);
  return toSvg(sheet,
               {settings.transparent, settings.font != nullptr ? settings.font->bytes : std::string_view()},
               context);
}

}  // namespace

std::vector<RecordType> fileRecords() { return recordsOf<MadeFile, NoFile>(); }
RecordType noFileRecord() { return &typeOfRecord<NoFile>; }

std::string_view mediaTypeOf(std::string_view kind) {
  return kind == "pdf" ? "application/pdf" : kind == "png" ? "image/png" : "image/svg+xml";
}

Option dpiOption() { return Option::integer("dpi", "a PNG's dots an inch", 18, 1200); }

Option fontOption() { return Option::document("font", "set the text in this TrueType or OpenType font"); }

const Document* fontOf(const Options& options) {
  const Document* font = options.find("font") != nullptr ? options.document("font") : nullptr;
  if (font == nullptr) return nullptr;
  const std::string_view signature = std::string_view(font->bytes).substr(0, 4);
  if (signature != std::string_view("\0\1\0\0", 4) && signature != "OTTO" && signature != "true" &&
      signature != "ttcf") {
    throw PlacedError(InputError("this is no font; give a TrueType or OpenType file (.ttf or .otf)"),
                      font->name);
  }
  return font;
}

std::vector<Option> withDrawOptions(std::vector<Option> options) {
  options.push_back(Option::text("title", "TEXT", "a title above the picture"));
  options.push_back(toOption({"svg", "pdf", "png"}).byDefault("svg"));
  options.push_back(dpiOption().byDefault("192"));
  options.push_back(Option::number("inches", "scale each drawing to this width", 0.25, 200));
  options.push_back(fontOption());
  options.push_back(Option::flag("black", "use black and grey only, for the answers too"));
  options.push_back(Option::flag("transparent", "leave the background clear"));
  return options;
}

void Album::add(const scene::Scene& picture, std::string_view title, std::string_view caption) {
  const Options& options = call_->options;
  if (pages_.size() ==
      (options.text("to") == "pdf" || call_->sink.numbersFiles() ? kMostPages : kMostTiles)) {
    throw InputError(
        format("a PDF may hold {0} drawings, and an SVG or a PNG {1}; draw fewer at a time, or up to {0} "
               "numbered files, with a name like p%03d.png",
               kMostPages, kMostTiles));
  }
  if (call_->context.cancelled()) return;
  scene::Scene page = framed(picture, options.has("title") ? options.text("title") : title, caption);
  if (options.has("black")) page = inBlack(std::move(page));
  if (options.has("inches")) page = scaledToWidth(page, 72 * options.number("inches"));
  pages_.push_back(std::move(page));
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
  if (call_->sink.numbersFiles()) return writeEach();
  const std::string& kind = call_->options.text("to");
  const std::size_t pages = kind == "pdf" ? pages_.size() : 1;
  const Context context = pages_.size() == 1 ? call_->context : call_->context.forPuzzle();
  const std::optional<std::string> file = fileOf(std::move(pages_), call_->options, context);
  file ? deliverFile(call_->sink, *file, kind, pages) : deliverNoFile(call_->sink, Verdict::Timeout);
}

void Album::writeEach() {
  MadeFile made{call_->options.text("to"), pages_.size(), 0};
  for (scene::Scene& page : pages_) {
    const Context context = pages_.size() == 1 ? call_->context : call_->context.forPuzzle();
    const std::optional<std::string> file = fileOf({std::move(page)}, call_->options, context);
    if (!file) return deliverNoFile(call_->sink, Verdict::Timeout);
    call_->sink.writeFile(*file, mediaTypeOf(made.kind));
    made.bytes += file->size();
  }
  call_->sink.add(made);
}

void deliverFile(Sink& sink, std::string_view bytes, std::string_view kind, std::size_t pages) {
  sink.writeFile(bytes, mediaTypeOf(kind));
  sink.add(MadeFile{kind, pages, bytes.size()});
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
