// A drawing as a list of marks, later ones on top. Puzzles draw scenes; SVG, PDF and PNG are made from them.
// Lengths are in points, 72 to the inch, from the top left.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "unriddle/scene/colours.h"

namespace unriddle::scene {

/// The thinnest line and the smallest type that survive print on demand.
inline constexpr double kHairline = 0.75;
inline constexpr double kSmallestType = 7;

struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

struct Box {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;

  [[nodiscard]] double right() const { return left + width; }
  [[nodiscard]] double bottom() const { return top + height; }
  [[nodiscard]] Point centre() const { return {left + width / 2, top + height / 2}; }
  [[nodiscard]] Box inset(double by) const { return {left + by, top + by, width - 2 * by, height - 2 * by}; }
};

struct Pen {
  double width = kHairline;
  Rgb colour = kBlack;
  bool round = false;  ///< its ends and corners
  double dash = 0;     ///< the length of each dash and each gap; 0 for a solid line
  double gap = 0;      ///< between dashes, if it is not as long as they are
  double opacity = 1;  ///< printers want none but 1, so a book turns the rest into tints
};

struct Paint {
  std::optional<Rgb> fill;
  std::optional<Pen> pen;
  double opacity = 1;  ///< of the fill
};

enum class Align : std::uint8_t { Left, Centre, Right };

struct Type {
  double size = 10;
  Rgb colour = kBlack;
  Align align = Align::Left;
  bool bold = false;
  bool italic = false;
  bool display = false;  ///< the heaviest weight, for a cover or a title
  double angle = 0;      ///< degrees clockwise, about the text's point
};

struct Path {
  std::vector<Point> points;
  bool closed = false;
  Paint paint;
};

struct Rectangle {
  Box box;
  double cornerRadius = 0;
  Paint paint;
};

struct Circle {
  Point centre;
  double radius = 0;
  Paint paint;
};

struct Text {
  Point at;  ///< on the baseline
  std::string text;
  Type type;
  bool centred = false;  ///< from `label`: a font with other capitals than kCapHeight moves the baseline
};

using Mark = std::variant<Path, Rectangle, Circle, Text>;

struct Scene {
  double width = 0;
  double height = 0;
  std::string description;  ///< for those who cannot see it
  std::vector<Mark> marks;

  void line(Point from, Point to, const Pen& pen);
  void polyline(std::vector<Point> points, const Pen& pen);
  void polygon(std::vector<Point> points, const Paint& paint);
  /// Its tip is exactly at `to`.
  void arrow(Point from, Point to, const Pen& pen);
  void rectangle(const Box& box, const Paint& paint, double cornerRadius = 0);
  void circle(Point centre, double radius, const Paint& paint);
  void text(Point baseline, std::string words, const Type& type);
  /// Text whose capitals and digits are centred on a point.
  void label(Point centre, std::string words, Type type);
  /// Copies another scene in, with its top left at `corner`.
  void place(const Scene& other, Point corner);
  /// The same, enlarged by `scale`, lines and all, and turned `angle` degrees clockwise about `corner`.
  void place(const Scene& other, Point corner, double scale, double angle = 0);

  /// The size of the smallest text; infinite if there is none.
  [[nodiscard]] double smallestType() const;
};

/// The height of capitals and digits, for each point of type size.
inline constexpr double kCapHeight = 0.727;

/// A width that the text is unlikely to exceed, for layout without the font at hand.
double roomFor(std::string_view text, double size);

/// The scene with a white margin, and above it a title and below it a caption if they are not empty.
Scene framed(const Scene& picture, std::string_view title, std::string_view caption = {});

/// The scenes in rows of `columns`, each centred in a column as wide as the widest.
Scene tiled(const std::vector<Scene>& tiles, int columns, double gap);

/// For a press with one ink: coloured lines and type become black, and coloured areas grey.
Scene inBlack(Scene scene);

/// With the tint that it has on white paper in place of each transparent colour.
Scene flattened(Scene scene);

}  // namespace unriddle::scene
