import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { InputError, located } from '../../base/errors';
import { DRAWING_LIMITS, matchesMoreThan } from '../../base/limits';
import { decodeText } from '../../base/text';
import { type Affine } from '../../edit/affine';
import { Drawing, tooManySegments, type Source } from './drawing';
import { OUTLINES, parseTransform, readPath, type Lengths } from './svgShapes';
import { nested, scaling, translation } from './transforms';

interface Size {
  readonly width: number;
  readonly height: number;
}

/** What an element takes from those around it. */
interface Context extends Source {
  readonly place: Affine;
  readonly viewport: Size;
  readonly fill?: string;
  readonly stroke?: string;
  readonly enclosing: readonly XmlElement[];
}

const PIXELS = new Map([
  ['in', 96],
  ['cm', 96 / 2.54],
  ['mm', 96 / 25.4],
  ['pt', 96 / 72],
  ['pc', 16],
]);
const METRES_PER_PIXEL = 0.0254 / 96;
const GROUPS = new Set(['svg', 'g', 'a', 'switch']);
const NOT_GEOMETRY = new Map([
  ['text', 'text'],
  ['flowRoot', 'text'],
  ['image', 'image'],
  ['script', 'script'],
  ['foreignObject', 'other object'],
]);
const SHAPE_TAG = new RegExp(
  `<(svg:)?(${[...OUTLINES.keys(), ...GROUPS, 'use'].join('|')})\\b`,
  'g',
);
const TOP_LAYER = '0';

function tagOf(element: XmlElement): string {
  return element.name.replace(/^svg:/, '');
}

function childrenOf(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement);
}

function styleOf({ attributes }: XmlElement, name: string): string | undefined {
  const declared = attributes.style?.split(';').map((rule) => rule.split(':'));
  return (declared?.findLast(([key]) => key.trim() === name)?.[1] ?? attributes[name])?.trim();
}

function unitIn(length: string | undefined): string {
  return /[a-z%]*$/.exec(length?.trim() ?? '')?.[0] ?? '';
}

function lengthsOf({ attributes }: XmlElement, viewport: Size): Lengths {
  return (name, otherwise = 0) => {
    const [value, unit] = [parseFloat(attributes[name]), unitIn(attributes[name])];
    if (!Number.isFinite(value)) return otherwise;
    if (unit !== '%') return value * (PIXELS.get(unit) ?? 1);
    return (value / 100) * (/y|height/.test(name) ? viewport.height : viewport.width);
  };
}

function viewBoxOf({ attributes }: XmlElement): (Size & { x: number; y: number }) | undefined {
  const numbers = (attributes.viewBox ?? '').trim().split(/[\s,]+/);
  const [x, y, width, height] = numbers.map(Number);
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** Fits an inner viewport's view box into the size that it is given, centred unless stretched. */
function viewTransform(element: XmlElement, size: Size): Affine {
  const view = viewBoxOf(element);
  if (!view) return scaling(1);
  const fits = [size.width / view.width, size.height / view.height];
  const isStretched = element.attributes.preserveAspectRatio === 'none';
  const [x, y] = isStretched ? fits : fits.map(() => Math.min(...fits));
  const margin = translation(
    (size.width - view.width * x) / 2,
    (size.height - view.height * y) / 2,
  );
  return nested(margin, scaling(x, y), translation(-view.x, -view.y));
}

/** Inkscape marks its layers; other programs write each as a named group at the top. */
function layerNameOf(element: XmlElement, depth: number): string | undefined {
  const { id, 'inkscape:groupmode': mode, 'inkscape:label': label } = element.attributes;
  if (mode === 'layer') return label ?? id;
  const isNamedGroup = tagOf(element) === 'g' && depth === 1 && !/^g\d+/.test(id);
  return isNamedGroup ? (element.attributes['data-name'] ?? id) : undefined;
}

class Walker {
  readonly drawing = new Drawing();
  private readonly byId = new Map<string, XmlElement>();
  private visits = 0;

  constructor(
    private readonly text: string,
    root: XmlElement,
  ) {
    const all = [root];
    for (const element of all) {
      if (element.attributes.id) this.byId.set(element.attributes.id, element);
      for (const child of childrenOf(element)) all.push(child);
    }
  }

  visit(element: XmlElement, outer: Context, size?: Size): void {
    const tag = tagOf(element);
    const other = NOT_GEOMETRY.get(tag);
    if (other) return this.drawing.leaveOut(other);
    const isUsedSymbol = tag === 'symbol' && size !== undefined;
    if (!GROUPS.has(tag) && !OUTLINES.has(tag) && tag !== 'use' && !isUsedSymbol) return;
    try {
      const context = this.enter(element, outer, size);
      if (!context) return;
      if (tag === 'use') this.use(element, context);
      else if (OUTLINES.has(tag)) this.shape(element, context);
      else for (const child of childrenOf(element)) this.visit(child, context);
    } catch (error) {
      if (error instanceof InputError && error.place.line !== undefined) throw error;
      throw located(error, { line: this.text.slice(0, element.start).split('\n').length });
    }
  }

  private enter(element: XmlElement, outer: Context, size?: Size): Context | undefined {
    const depth = outer.enclosing.length;
    if (++this.visits > DRAWING_LIMITS.segments) throw tooManySegments();
    if (outer.enclosing.includes(element)) {
      throw new InputError(`"#${element.attributes.id}" includes itself`);
    }
    if (depth > DRAWING_LIMITS.nesting) throw tooDeep();
    const layer = layerNameOf(element, depth);
    const isHidden =
      styleOf(element, 'display') === 'none' || styleOf(element, 'visibility') === 'hidden';
    if (isHidden && layer === undefined) return void this.drawing.leaveOut('invisible object');
    if (layer !== undefined && (isHidden || this.drawing.hiddenLayers.has(outer.layer))) {
      this.drawing.hiddenLayers.add(layer);
    }
    const context = {
      ...outer,
      layer: layer ?? outer.layer,
      place: nested(outer.place, parseTransform(element.attributes.transform)),
      fill: styleOf(element, 'fill') ?? outer.fill,
      stroke: styleOf(element, 'stroke') ?? outer.stroke,
      enclosing: [...outer.enclosing, element],
    };
    const isViewport = depth > 0 && ['svg', 'symbol'].includes(tagOf(element));
    if (!isViewport) return context;
    const length = lengthsOf(element, outer.viewport);
    const { width, height } = size ?? outer.viewport;
    const own = { width: length('width', width), height: length('height', height) };
    const corner = translation(length('x'), length('y'));
    const place = nested(context.place, corner, viewTransform(element, own));
    return { ...context, place, viewport: viewBoxOf(element) ?? own };
  }

  private use(element: XmlElement, context: Context): void {
    const link = element.attributes.href ?? element.attributes['xlink:href'] ?? '';
    const target = link.startsWith('#') ? this.byId.get(link.slice(1)) : undefined;
    if (!target) return this.drawing.leaveOut('outside reference');
    const length = lengthsOf(element, context.viewport);
    const place = nested(context.place, translation(length('x'), length('y')));
    const { width, height } = context.viewport;
    const size = { width: length('width', width), height: length('height', height) };
    this.visit(target, { ...context, place, block: context.block ?? link.slice(1) }, size);
  }

  private shape(element: XmlElement, { layer, block, place, ...context }: Context): void {
    const length = lengthsOf(element, context.viewport);
    const data = OUTLINES.get(tagOf(element))?.(length, element.attributes) ?? '';
    const isPainted = (paint = 'none'): boolean => paint !== 'none';
    const isFillOnly = isPainted(context.fill) && !isPainted(context.stroke);
    for (const runs of readPath(data, place, isFillOnly)) {
      this.drawing.addShape({ layer, block }, runs);
    }
  }
}

function tooDeep(): InputError {
  return new InputError(`elements are nested more than ${DRAWING_LIMITS.nesting} deep`);
}

/** Entities that the file declares are left as they are written, so none is fetched or grows. */
function parse(text: string): XmlElement | null {
  try {
    // XML allows nothing before its declaration, but files get a blank line there all the same.
    const moved = text.replace(/^(\s+)(<\?xml[^>]*>)/, '$2$1');
    return parseXml(moved, { ignoreUndefinedEntities: true, includeOffsets: true }).root;
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep();
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.split(' (line ')[0];
    throw new InputError(`this is not well-formed XML: ${cause}`, { line: error.line });
  }
}

/** Reads the paths and shapes of an SVG file, in the units of its view box. Nothing is run. */
export function readSvg(bytes: Uint8Array): Drawing {
  const { text } = decodeText(bytes);
  if (matchesMoreThan(DRAWING_LIMITS.segments, SHAPE_TAG, text)) throw tooManySegments();
  const root = parse(text);
  if (!root || tagOf(root) !== 'svg') throw new InputError('this XML file is not an SVG drawing');
  const length = lengthsOf(root, { width: 0, height: 0 });
  const viewport = viewBoxOf(root) ?? { width: length('width'), height: length('height') };
  const walker = new Walker(text, root);
  walker.visit(root, { layer: TOP_LAYER, place: scaling(1, -1), viewport, enclosing: [] });
  const name = unitIn(root.attributes.width);
  if (PIXELS.has(name) && viewport.width > 0) {
    walker.drawing.unit = { name, metres: (length('width') / viewport.width) * METRES_PER_PIXEL };
  }
  return walker.drawing;
}
