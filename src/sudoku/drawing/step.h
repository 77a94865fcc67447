// A step on the grid: its areas shaded, its candidates marked by role, and its links as arrows. Shapes and
// dashes tell the roles apart as well as colours do, for a press with one ink.

#pragma once

#include "sudoku/drawing/geometry.h"
#include "unriddle/scene/scene.h"
#include "unriddle/sudoku/explain.h"

namespace unriddle::sudoku {

/// The shading, which goes beneath everything else.
void drawUnder(scene::Scene& scene, const Geometry& geometry, const Step& step);

/// The marks and the arrows, which go on top and hide the plain pencil marks there.
void drawOver(scene::Scene& scene, const Geometry& geometry, const Step& step);

/// With column numbers above it and row numbers to its left, by which a step's text names cells.
scene::Scene withCoordinates(const scene::Scene& grid, const Geometry& geometry);

}  // namespace unriddle::sudoku
