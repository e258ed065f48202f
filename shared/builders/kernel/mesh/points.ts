/** The vertices of a finished tree: the map's own, then one for each new place where a seg ends. */

import { List, mixed, NONE, tableSizeFor } from '../lists';
import { lineEnds, mapPoints } from '../map';
import { onLine } from '../tolerance';

/** Cells are offset so that whole and half coordinates lie well inside them. */
const CELL_OFFSET: f64 = 32768.27;

/** x, y for each vertex. */
export const points = new List<f64>();
/** The vertex that stands for each of the map's: itself, or an earlier one in the same place. */
const weldedVertices = new List<i32>();
const table = new List<i32>();
let stepsPerUnit: f64 = 1;

export function pointX(vertex: i32): f64 {
  return points[vertex * 2];
}

export function pointY(vertex: i32): f64 {
  return points[vertex * 2 + 1];
}

/** x and y together. */
export function pointOf(vertex: i32): v128 {
  return v128.load(points.addressOf(vertex * 2));
}

function cellOf(coordinate: f64): i32 {
  return i32(coordinate + CELL_OFFSET);
}

function slotOf(column: i32, row: i32): i32 {
  return i32(mixed(mixed(0, column), row)) & (table.length - 1);
}

function findInCell(column: i32, row: i32, x: f64, y: f64): i32 {
  const weld = onLine * 2;
  let slot = slotOf(column, row);
  for (; table[slot] !== NONE; slot = (slot + 1) & (table.length - 1)) {
    const vertex = table[slot];
    if (abs(pointX(vertex) - x) <= weld && abs(pointY(vertex) - y) <= weld) return vertex;
  }
  return NONE;
}

function find(x: f64, y: f64): i32 {
  const weld = onLine * 2;
  for (let column = cellOf(x - weld); column <= cellOf(x + weld); column++) {
    for (let row = cellOf(y - weld); row <= cellOf(y + weld); row++) {
      const vertex = findInCell(column, row, x, y);
      if (vertex !== NONE) return vertex;
    }
  }
  return NONE;
}

function enter(vertex: i32): void {
  let slot = slotOf(cellOf(pointX(vertex)), cellOf(pointY(vertex)));
  while (table[slot] !== NONE) slot = (slot + 1) & (table.length - 1);
  table[slot] = vertex;
}

function enlargeTable(): void {
  table.reset(table.length * 2, NONE);
  for (let vertex = 0; vertex < points.length / 2; vertex++) {
    if (welded(vertex) === vertex) enter(vertex);
  }
}

/**
 * New vertices will be rounded to 1 / `steps` of a unit, and about `expected` will come.
 * Only vertices that a linedef uses are shared, since an editor may drop or move the others.
 */
export function startPoints(steps: f64, expected: i32): void {
  stepsPerUnit = steps;
  const mapVertexCount = mapPoints.length / 2;
  points.length = 0;
  points.reserve(mapPoints.length + expected * 4);
  points.resize(mapPoints.length);
  memory.copy(points.data, mapPoints.data, usize(mapPoints.length) * sizeof<f64>());
  table.reset(tableSizeFor(mapVertexCount + expected), NONE);
  weldedVertices.reset(mapVertexCount, NONE);
  for (let end = 0; end < lineEnds.length; end++) {
    const vertex = lineEnds[end];
    if (weldedVertices[vertex] !== NONE) continue;
    const twin = find(pointX(vertex), pointY(vertex));
    weldedVertices[vertex] = twin === NONE ? vertex : twin;
    if (twin === NONE) enter(vertex);
  }
}

export function vertexAt(exactX: f64, exactY: f64): i32 {
  // The nudge makes both sides of a line round a half the same way, whatever their last bits are.
  const x = floor(exactX * stepsPerUnit + 0.500001) / stepsPerUnit;
  const y = floor(exactY * stepsPerUnit + 0.500001) / stepsPerUnit;
  const known = find(x, y);
  if (known !== NONE) return known;
  const vertex = points.length / 2;
  points.push(x);
  points.push(y);
  if (vertex * 2 > table.length) enlargeTable();
  else enter(vertex);
  return vertex;
}

/** The vertex for a piece's start (0) or end (1), which is the linedef's own if it was not cut. */
export function vertexOfEnd(linedef: i32, end: i32, x: f64, y: f64): i32 {
  const own = lineEnds[linedef * 2 + end];
  return pointX(own) === x && pointY(own) === y ? own : vertexAt(x, y);
}

export function welded(vertex: i32): i32 {
  return vertex < weldedVertices.length ? weldedVertices[vertex] : vertex;
}
