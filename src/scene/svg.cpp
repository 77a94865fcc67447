#include "unriddle/scene/svg.h"

#include <array>
#include <cmath>

#include "core/base64.h"
#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/encoding.h"

namespace unriddle::scene {
namespace {

double rounded(double length) { return std::round(length * 100) / 100; }

void writeEscaped(std::string& svg, std::string_view text) {
  const std::string safe = printable(text);
  for (std::string_view rest = safe; !rest.empty();) {
    const char32_t point = takeCodePoint(rest);
    if (point == '<' || point == '>' || point == '&') {
      svg += point == '<' ? "&lt;" : point == '>' ? "&gt;" : "&amp;";
    } else {
      appendUtf8(svg,
                 point == 0xfffe || point == 0xffff ? kReplacementCharacter : point);  // XML bars these two
    }
  }
}

void closeWithPaint(std::string& svg, const Paint& paint) {
  svg += paint.fill ? format(R"( fill="#{:06x}")", *paint.fill) : R"( fill="none")";
  if (paint.fill && paint.opacity < 1) formatTo(svg, R"( fill-opacity="{}")", rounded(paint.opacity));
  if (const auto& pen = paint.pen) {
    formatTo(svg, R"( stroke="#{:06x}" stroke-width="{}")", pen->colour, rounded(pen->width));
    if (pen->round) svg += R"( stroke-linecap="round" stroke-linejoin="round")";
    if (pen->dash > 0) {
      formatTo(svg, R"( stroke-dasharray="{}{}")", rounded(pen->dash),
               pen->gap > 0 ? format(" {}", rounded(pen->gap)) : "");
    }
    if (pen->opacity < 1) formatTo(svg, R"( stroke-opacity="{}")", rounded(pen->opacity));
  }
  svg += "/>\n";
}

void writeMark(std::string& svg, const Path& path) {
  svg += R"(<path d="M)";
  for (const Point& point : path.points) formatTo(svg, " {},{}", rounded(point.x), rounded(point.y));
  svg += path.closed ? "Z\"" : "\"";
  closeWithPaint(svg, path.paint);
}

void writeMark(std::string& svg, const Rectangle& rectangle) {
  const Box& box = rectangle.box;
  formatTo(svg, R"(<rect x="{}" y="{}" width="{}" height="{}")", rounded(box.left), rounded(box.top),
           rounded(box.width), rounded(box.height));
  if (rectangle.cornerRadius > 0) formatTo(svg, R"( rx="{}")", rounded(rectangle.cornerRadius));
  closeWithPaint(svg, rectangle.paint);
}

void writeMark(std::string& svg, const Circle& circle) {
  formatTo(svg, R"(<circle cx="{}" cy="{}" r="{}")", rounded(circle.centre.x), rounded(circle.centre.y),
           rounded(circle.radius));
  closeWithPaint(svg, circle.paint);
}

void writeMark(std::string& svg, const Text& text) {
  constexpr std::array kAnchors{"", R"( text-anchor="middle")", R"( text-anchor="end")"};
  const Type& type = text.type;
  formatTo(svg, R"(<text x="{}" y="{}" font-size="{}"{})", rounded(text.at.x), rounded(text.at.y),
           rounded(type.size), kAnchors.at(static_cast<std::size_t>(type.align)));
  if (type.colour != kBlack) formatTo(svg, R"( fill="#{:06x}")", type.colour);
  if (type.italic) svg += R"( font-style="italic")";
  if (type.angle != 0) {
    formatTo(svg, R"svg( transform="rotate({} {} {})")svg", rounded(type.angle), rounded(text.at.x),
             rounded(text.at.y));
  }
  svg += type.display ? R"( font-weight="900">)" : type.bold ? R"( font-weight="600">)" : ">";
  writeEscaped(svg, text.text);
  svg += "</text>\n";
}

}  // namespace

std::string toSvg(const Scene& scene) { return toSvg(scene, {}, {}).value(); }

std::optional<std::string> toSvg(const Scene& scene, const SvgOptions& options, const Context& context) {
  std::string svg =
      format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}pt" height="{1}pt" viewBox="0 0 {0} {1}")"
             R"( role="img" font-family="{2}Inter, Helvetica, Arial, sans-serif">)",
             rounded(scene.width), rounded(scene.height), options.font.empty() ? "" : "Embedded, ");
  svg += "\n<title>";
  writeEscaped(svg, scene.description);
  svg += "</title>\n";
  if (!options.font.empty()) {
    formatTo(svg, "<style>@font-face{{font-family:Embedded;src:url(data:font/sfnt;base64,{})}}</style>\n",
             toBase64(options.font));
  }
  if (!options.transparent)
    writeMark(svg, Rectangle{.box = {0, 0, scene.width, scene.height}, .paint = {.fill = kWhite}});
  Pacer pacer(context);
  for (const Mark& mark : scene.marks) {
    if (pacer.stopped()) return std::nullopt;
    std::visit([&](const auto& shape) { writeMark(svg, shape); }, mark);
  }
  svg += "</svg>\n";
  return svg;
}

}  // namespace unriddle::scene
