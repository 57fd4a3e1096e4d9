import type { Element } from 'domhandler';
import { child, children, descendants, textOf } from './xml.ts';

const UNITS_A_POINT = 12_700;
const UNITS_A_DEGREE = 60_000;

/** A drawn shape, in points. */
export interface Shape {
  /** One of DrawingML's names: rect, ellipse, flowChartDecision, bentConnector3. */
  geometry: string;
  x: number;
  y: number;
  width: number;
  height: number;
  degrees: number;
  flipX: boolean;
  flipY: boolean;
  outlined: boolean;
  arrowAtStart: boolean;
  arrowAtEnd: boolean;
  text: string;
}

/** Maps a group's own coordinates to the page's. */
interface Frame {
  x: number;
  y: number;
  scaleX: number;
  scaleY: number;
}

export function isConnector({ geometry }: Shape): boolean {
  return /^line|connector\d|arrow$/i.test(geometry);
}

export function boxText(box: Element | undefined): string {
  const lines = descendants(box, 'w:p').map((line) => descendants(line, 'w:t').map(textOf).join('').trim());
  return lines.filter(Boolean).join('\n');
}

export function shapesOf(drawing: Element): Shape[] {
  const [placement] = children(drawing);
  const offset = (axis: string): number => {
    const position = child(placement, axis, 'wp:posOffset');
    return position ? Number(textOf(position)) : 0;
  };
  return shapesIn(drawing, { x: offset('wp:positionH'), y: offset('wp:positionV'), scaleX: 1, scaleY: 1 });
}

function shapesIn(parent: Element, frame: Frame): Shape[] {
  return descendants(parent, 'wps:wsp', 'wpg:wgp', 'wpg:grpSp').flatMap((node) =>
    node.name === 'wps:wsp' ? [readShape(node, frame)] : shapesIn(node, frameOf(node, frame)),
  );
}

function frameOf(group: Element, outer: Frame): Frame {
  const transform = child(group, 'wpg:grpSpPr', 'a:xfrm');
  const [x, y] = pair(transform, 'a:off');
  const [innerX, innerY] = pair(transform, 'a:chOff');
  const [width, height] = pair(transform, 'a:ext');
  const [innerWidth, innerHeight] = pair(transform, 'a:chExt');
  const scaleX = outer.scaleX * (innerWidth ? width / innerWidth : 1);
  const scaleY = outer.scaleY * (innerHeight ? height / innerHeight : 1);
  return {
    x: outer.x + x * outer.scaleX - innerX * scaleX,
    y: outer.y + y * outer.scaleY - innerY * scaleY,
    scaleX,
    scaleY,
  };
}

function readShape(node: Element, frame: Frame): Shape {
  const properties = child(node, 'wps:spPr');
  const transform = child(properties, 'a:xfrm');
  const [x, y] = pair(transform, 'a:off');
  const [width, height] = pair(transform, 'a:ext');
  const hasArrow = (end: string): boolean =>
    (child(properties, 'a:ln', end)?.attribs.type ?? 'none') !== 'none';
  return {
    geometry: child(properties, 'a:prstGeom')?.attribs.prst ?? 'rect',
    x: (frame.x + x * frame.scaleX) / UNITS_A_POINT,
    y: (frame.y + y * frame.scaleY) / UNITS_A_POINT,
    width: (width * frame.scaleX) / UNITS_A_POINT,
    height: (height * frame.scaleY) / UNITS_A_POINT,
    degrees: Number(transform?.attribs.rot ?? 0) / UNITS_A_DEGREE,
    flipX: transform?.attribs.flipH === '1',
    flipY: transform?.attribs.flipV === '1',
    outlined: !child(properties, 'a:ln', 'a:noFill'),
    arrowAtStart: hasArrow('a:headEnd'),
    arrowAtEnd: hasArrow('a:tailEnd'),
    text: boxText(child(node, 'wps:txbx')),
  };
}

function pair(transform: Element | undefined, name: string): [number, number] {
  const { x, y, cx, cy } = child(transform, name)?.attribs ?? {};
  return [Number(x ?? cx) || 0, Number(y ?? cy) || 0];
}
