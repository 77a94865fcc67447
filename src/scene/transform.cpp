// Changes to every mark of a scene: a similarity transform, and colours made fit for a press.
#include <algorithm>
#include <cassert>
#include <cmath>
#include <numbers>
#include <type_traits>

#include "unriddle/scene/scene.h"

namespace unriddle::scene {
namespace {

class Similarity {
 public:
  Similarity(Point origin, double scale, double angle)
      : origin_(origin),
        scale_(scale),
        angle_(angle),
        cosine_(std::cos(angle * std::numbers::pi / 180)),
        sine_(std::sin(angle * std::numbers::pi / 180)) {}

  Mark operator()(Path path) const {
    for (Point& point : path.points) point = moved(point);
    path.paint = scaled(path.paint);
    return path;
  }

  Mark operator()(const Rectangle& rectangle) const {
    if (angle_ != 0) return (*this)(Path{outlineOf(rectangle), true, rectangle.paint});
    const Box& box = rectangle.box;
    const Point corner = moved({box.left, box.top});
    return Rectangle{{corner.x, corner.y, box.width * scale_, box.height * scale_},
                     rectangle.cornerRadius * scale_,
                     scaled(rectangle.paint)};
  }

  Mark operator()(const Circle& circle) const {
    return Circle{moved(circle.centre), circle.radius * scale_, scaled(circle.paint)};
  }

  Mark operator()(Text text) const {
    text.at = moved(text.at);
    text.type.size *= scale_;
    text.type.angle += angle_;
    return text;
  }

 private:
  static std::vector<Point> outlineOf(const Rectangle& rectangle) {
    const double radius = rectangle.cornerRadius;
    const Box box = rectangle.box.inset(radius);
    const int steps = radius > 0 ? 12 : 0;
    std::vector<Point> outline;
    double start = 0;
    for (const Point centre : {Point{box.right(), box.bottom()}, Point{box.left, box.bottom()},
                               Point{box.left, box.top}, Point{box.right(), box.top}}) {
      for (int step = 0; step <= steps; ++step) {
        const double turn = start + std::numbers::pi / 2 * step / std::max(steps, 1);
        outline.push_back(centre + Point{std::cos(turn), std::sin(turn)} * radius);
      }
      start += std::numbers::pi / 2;
    }
    return outline;
  }

  [[nodiscard]] Point moved(Point point) const {
    return origin_ + Point{point.x * cosine_ - point.y * sine_, point.x * sine_ + point.y * cosine_} * scale_;
  }

  [[nodiscard]] Paint scaled(Paint paint) const {
    if (paint.pen) {
      for (double* length : {&paint.pen->width, &paint.pen->dash, &paint.pen->gap}) *length *= scale_;
    }
    return paint;
  }

  Point origin_;
  double scale_;
  double angle_;
  double cosine_;
  double sine_;
};

template <class ChangePaint, class ChangeType>
void repaint(Scene& scene, const ChangePaint& changePaint, const ChangeType& changeType) {
  const auto change = [&]<class Shape>(Shape& shape) {
    if constexpr (std::is_same_v<Shape, Text>) {
      changeType(shape.type);
    } else {
      changePaint(shape.paint);
    }
  };
  for (Mark& mark : scene.marks) std::visit(change, mark);
}

bool isGrey(Rgb colour) { return colour == (colour & 0xff) * 0x010101; }

/// Never lighter than the least tint that a press holds. A warm tint comes out darker than a cool one, so
/// that two shadings stay apart.
Rgb greyOf(Rgb colour) {
  constexpr Rgb kWarmTint = 0xc2c2c2;
  if (isGrey(colour)) return colour;
  const bool isWarm = colour >> 16 > (colour & 0xff);
  return std::min(static_cast<Rgb>(lightnessOf(colour) * 255) * 0x010101, isWarm ? kWarmTint : kLightGrey);
}

}  // namespace

void Scene::place(const Scene& other, Point corner, double scale, double angle) {
  assert(scale > 0 && &other != this);
  const Similarity similarity(corner, scale, angle);
  for (const Mark& mark : other.marks) marks.push_back(std::visit(similarity, mark));
}

Scene inBlack(Scene scene) {
  constexpr double kWidestBlackLine = 3;  // a wider one is a band of colour, with digits on it
  const auto changePaint = [](Paint& paint) {
    if (paint.fill) paint.fill = greyOf(*paint.fill);
    if (auto& pen = paint.pen; pen && !isGrey(pen->colour))
      pen->colour = pen->width > kWidestBlackLine ? greyOf(pen->colour) : kBlack;
  };
  repaint(scene, changePaint, [](Type& type) {
    if (!isGrey(type.colour)) type.colour = kBlack;
  });
  return scene;
}

Scene flattened(Scene scene) {
  const auto changePaint = [](Paint& paint) {
    if (paint.fill) paint.fill = tint(*paint.fill, paint.opacity);
    paint.opacity = 1;
    if (!paint.pen) return;
    paint.pen->colour = tint(paint.pen->colour, paint.pen->opacity);
    paint.pen->opacity = 1;
  };
  repaint(scene, changePaint, [](Type&) {});
  return scene;
}

}  // namespace unriddle::scene
