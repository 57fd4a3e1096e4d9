import type { Element } from 'domhandler';
import { obliges } from '../layout/wording.ts';
import { boxText, isConnector, type Shape, shapesOf } from './shapes.ts';
import { children, descendants } from './xml.ts';

/** Something that is shown rather than said. `text` is its alternative text, or its labels. */
export type Drawing = { text: string } & (
  | { kind: 'image' | 'chart' | 'smart-art'; relationshipId: string | undefined }
  | { kind: 'sketch'; shapes: Shape[] }
  | { kind: 'old-sketch' | 'attachment' | 'insert' }
);

const HOLDERS = new Set(['w:drawing', 'w:pict', 'w:object']);
// Half an inch, in the format's units: anything smaller both ways is an icon or a bullet.
const ICON_SIDE = 457_200;
const MAX_LABEL_LENGTH = 120;
const OLD_SHAPES = ['v:shape', 'v:rect', 'v:roundrect', 'v:oval', 'v:line', 'v:polyline'];

export function isDrawing(node: Element): boolean {
  return HOLDERS.has(node.name);
}

/** Sorts what one paragraph anchors into pictures, and text boxes whose content reads on as part of the text. */
export function findDrawings(holders: Element[]): { drawings: Drawing[]; textBoxes: Element[] } {
  const boxes = holders.flatMap((holder) => descendants(holder, 'w:txbxContent'));
  const labels = boxes.filter(isLabel);
  const sketch = sketchOf(
    holders,
    labels
      .map((box) => boxText(box).replaceAll('\n', ' '))
      .filter(Boolean)
      .join('; '),
  );
  const drawings = holders.flatMap(picturesOf);
  if (!sketch) return { drawings, textBoxes: boxes };
  return { drawings: [sketch, ...drawings], textBoxes: boxes.filter((box) => !labels.includes(box)) };
}

function isLabel(box: Element): boolean {
  const text = boxText(box);
  const holdsMore = descendants(box, 'w:tbl', ...HOLDERS).length > 0;
  return text.length <= MAX_LABEL_LENGTH && !obliges(text) && !holdsMore;
}

/** Shapes make a diagram when lines join them, or when there are many. */
function sketchOf(holders: Element[], text: string): Drawing | undefined {
  const shapes = holders.flatMap(shapesOf);
  const labelled = shapes.filter((shape) => shape.text).length;
  if ((labelled >= 2 && shapes.some(isConnector)) || (labelled >= 3 && shapes.length >= 5)) {
    return { kind: 'sketch', shapes, text };
  }
  const oldShapes = holders.flatMap((holder) => descendants(holder, ...OLD_SHAPES));
  return oldShapes.length >= 3 && text ? { kind: 'old-sketch', text } : undefined;
}

function picturesOf(holder: Element): Drawing[] {
  const [properties] = descendants(holder, 'wp:docPr', 'v:shape');
  const { descr, title, alt } = properties?.attribs ?? {};
  // Word fills in a pasted picture's path, which describes nothing.
  const text = [descr, title, alt].find((words) => words?.trim() && !/\.\w{3,4}$/.test(words))?.trim() ?? '';
  const [object] = descendants(holder, 'o:OLEObject');
  if (object?.attribs.DrawAspect === 'Icon') return [{ kind: 'attachment', text }];
  if (isIcon(holder)) return [];

  return descendants(
    holder,
    'a:blip',
    'v:imagedata',
    'c:chart',
    'cx:chart',
    'dgm:relIds',
    'w:txbxContent',
  ).flatMap(({ name, attribs }): Drawing[] => {
    if (name === 'a:blip') return [{ kind: 'image', text, relationshipId: attribs['r:embed'] }];
    if (name === 'dgm:relIds') return [{ kind: 'smart-art', text, relationshipId: attribs['r:dm'] }];
    if (!attribs['r:id']) return [];
    return [{ kind: name === 'v:imagedata' ? 'image' : 'chart', text, relationshipId: attribs['r:id'] }];
  });
}

function isIcon(holder: Element): boolean {
  const [extent] = children(children(holder)[0], 'wp:extent');
  return Math.max(Number(extent?.attribs.cx), Number(extent?.attribs.cy)) < ICON_SIDE;
}
