/** In points from the top left corner of the page, turned so that its text is upright. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** PDF's six numbers for a transformation. */
export type Matrix = [number, number, number, number, number, number];

export function widthOf(box: Box): number {
  return box.right - box.left;
}

export function heightOf(box: Box): number {
  return box.bottom - box.top;
}

export function areaOf(box: Box): number {
  return Math.max(0, widthOf(box)) * Math.max(0, heightOf(box));
}

export function boxAround(boxes: Box[]): Box {
  const around = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of boxes) {
    around.left = Math.min(around.left, left);
    around.top = Math.min(around.top, top);
    around.right = Math.max(around.right, right);
    around.bottom = Math.max(around.bottom, bottom);
  }
  return around;
}

export function overlapOf(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function widened({ left, top, right, bottom }: Box, margin: number): Box {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

export function touches(a: Box, b: Box, reach = 0): boolean {
  return (
    a.left <= b.right + reach &&
    b.left <= a.right + reach &&
    a.top <= b.bottom + reach &&
    b.top <= a.bottom + reach
  );
}

export function holdsCentreOf(outer: Box, inner: Box): boolean {
  const [x, y] = [(inner.left + inner.right) / 2, (inner.top + inner.bottom) / 2];
  return x >= outer.left && x <= outer.right && y >= outer.top && y <= outer.bottom;
}

export interface Cluster<T> extends Box {
  members: T[];
}

/** Gathers the boxes that lie within `reach` of one another's bounds. */
export function clustersOf<T extends Box>(boxes: T[], reach: number): Cluster<T>[] {
  let clusters: Cluster<T>[] = [];
  for (const box of boxes.toSorted((a, b) => a.top - b.top)) {
    const near = clusters.filter((cluster) => touches(cluster, box, reach));
    const [first, ...others] = near;
    if (!first) {
      clusters.push({ ...boxAround([box]), members: [box] });
      continue;
    }
    Object.assign(first, boxAround([box, ...near]));
    first.members.push(box);
    if (others.length === 0) continue;
    first.members = near.flatMap(({ members }) => members);
    clusters = clusters.filter((cluster) => !others.includes(cluster));
  }
  return clusters;
}

/** The values in order, without those that lie within `tolerance` of the one kept before. */
export function distinctPositions(values: number[], tolerance: number): number[] {
  const distinct: number[] = [];
  for (const value of values.toSorted((a, b) => a - b)) {
    if (value - (distinct.at(-1) ?? -Infinity) > tolerance) distinct.push(value);
  }
  return distinct;
}

/** The value below which that share of the values lie: the median for 0.5. */
export function quantile(values: number[], share: number): number | undefined {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}
