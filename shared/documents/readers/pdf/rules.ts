import { areaOf, type Box, boxAround, type Cluster, heightOf, touches, widthOf } from './geometry.ts';

export interface Rule extends Box {
  /** Where the pieces of a level rule meet, which is where a table's columns do. */
  joints: number[];
}

// A shorter piece is a dash, or the dot where two borders cross.
const MIN_PIECE = 12;

/** Lines this close are one line, and a line that stops this short of another meets it. */
export const SNAP = 3;

export function isLevel(rule: Box): boolean {
  return rule.top === rule.bottom;
}

function flipped({ left, top, right, bottom }: Box): Box {
  return { left: top, top: left, right: bottom, bottom: right };
}

/** Makes one rule of the pieces in which a border is drawn, cell by cell or dash by dash. */
export function joinRules(rules: Box[]): Rule[] {
  const upright = joinLevel(rules.filter((rule) => !isLevel(rule)).map(flipped));
  const joined = [
    ...joinLevel(rules.filter(isLevel)),
    ...upright.map((rule) => ({ ...flipped(rule), joints: [] })),
  ];
  return joined.filter((rule) => widthOf(rule) + heightOf(rule) > 2 * SNAP);
}

function joinLevel(rules: Box[]): Rule[] {
  let y = -Infinity;
  const snapped = rules
    .toSorted((a, b) => a.top - b.top)
    .map((rule) => {
      if (rule.top - y > SNAP) y = rule.top;
      return { ...rule, top: y, bottom: y };
    });
  const joined: Rule[] = [];
  for (const piece of snapped.sort((a, b) => a.top - b.top || a.left - b.left)) {
    const last = joined.at(-1);
    if (last?.top !== piece.top || piece.left > last.right + SNAP) {
      joined.push({ ...piece, joints: [] });
      continue;
    }
    const isJoint =
      piece.left > Math.max(last.right - SNAP, last.left + MIN_PIECE) && widthOf(piece) > MIN_PIECE;
    if (isJoint) last.joints.push(piece.left);
    last.right = Math.max(last.right, piece.right);
  }
  return joined;
}

/** The tops and bottoms of shaded rows, which part a table's rows as rules do. */
export function shadingEdges(panels: Box[]): Box[] {
  return panels.flatMap((panel) => [
    { ...panel, bottom: panel.top },
    { ...panel, top: panel.bottom },
  ]);
}

/** A shaded header often has no borders. Its cells meet where the border between the cells below them runs. */
export function shadingWalls(panels: Box[], rules: Box[]): Box[] {
  const upright = rules.filter((rule) => !isLevel(rule));
  return panels
    .map((panel) => ({ ...panel, right: panel.left }))
    .filter((side) => upright.some((rule) => touches(rule, side, 1.5)));
}

/** The sets of rules that meet, the largest first, so that a table takes the text of any table inside it. */
export function networksOf(rules: Box[]): Cluster<Box>[] {
  const networks: Cluster<Box>[] = [];
  const unvisited = new Set(rules);
  for (const first of unvisited) {
    const members = [first];
    unvisited.delete(first);
    for (const member of members) {
      for (const rule of unvisited) {
        if (touches(member, rule, SNAP) && unvisited.delete(rule)) members.push(rule);
      }
    }
    networks.push({ ...boxAround(members), members });
  }
  return networks.sort((a, b) => areaOf(b) - areaOf(a));
}

/** Whether a network is the four sides of one box, such as a field or a button in a mock-up. */
export function isLoneBox(network: Cluster<Box>): boolean {
  return network.members.length === 4 && network.members.filter(isLevel).length === 2;
}
