#include "unriddle/scene/scene.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace unriddle::scene {
namespace {

void shift(Path& path, Point by) {
  for (Point& point : path.points) point = point + by;
}
void shift(Rectangle& rectangle, Point by) {
  rectangle.box.left += by.x;
  rectangle.box.top += by.y;
}
void shift(Circle& circle, Point by) { circle.centre = circle.centre + by; }
void shift(Text& text, Point by) { text.at = text.at + by; }

}  // namespace

void Scene::line(Point from, Point to, const Pen& pen) { polyline({from, to}, pen); }

void Scene::polyline(std::vector<Point> points, const Pen& pen) {
  marks.emplace_back(Path{std::move(points), false, {.pen = pen}});
}

void Scene::polygon(std::vector<Point> points, const Paint& paint) {
  marks.emplace_back(Path{std::move(points), true, paint});
}

void Scene::arrow(Point from, Point to, const Pen& pen) {
  const Point span = to - from;
  const double length = std::hypot(span.x, span.y);
  if (length == 0) return;
  const Point along = span * (std::min(length, 2 + 2.4 * pen.width) / length);
  const Point across = Point{-along.y, along.x} * 0.55;
  line(from, to - along * 0.9, pen);
  polygon({to, to - along + across, to - along - across}, {.fill = pen.colour});
}

void Scene::rectangle(const Box& box, const Paint& paint, double cornerRadius) {
  marks.emplace_back(Rectangle{box, cornerRadius, paint});
}

void Scene::circle(Point centre, double radius, const Paint& paint) {
  marks.emplace_back(Circle{centre, radius, paint});
}

void Scene::text(Point baseline, std::string words, const Type& type) {
  if (!words.empty()) marks.emplace_back(Text{baseline, std::move(words), type});
}

void Scene::label(Point centre, std::string words, Type type) {
  if (words.empty()) return;
  type.align = Align::Centre;
  marks.emplace_back(Text{{centre.x, centre.y + kCapHeight * type.size / 2}, std::move(words), type, true});
}

void Scene::place(const Scene& other, Point corner) {
  for (Mark mark : other.marks) {
    std::visit([corner](auto& shape) { shift(shape, corner); }, mark);
    marks.push_back(std::move(mark));
  }
}

double Scene::smallestType() const {
  double smallest = std::numeric_limits<double>::infinity();
  for (const Mark& mark : marks) {
    if (const auto* words = std::get_if<Text>(&mark)) smallest = std::min(smallest, words->type.size);
  }
  return smallest;
}

}  // namespace unriddle::scene
