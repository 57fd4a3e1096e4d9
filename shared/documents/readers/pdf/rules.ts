import { type Box, heightOf, widthOf } from './geometry.ts';

/** Lines this close are one line, and a line that stops this short of another meets it. */
export const SNAP = 3;

export function isLevel(rule: Box): boolean {
  return rule.top === rule.bottom;
}

function flipped({ left, top, right, bottom }: Box): Box {
  return { left: top, top: left, right: bottom, bottom: right };
}

/** Makes one rule of the pieces in which a border is drawn, cell by cell or dash by dash. */
export function joinRules(rules: Box[]): Box[] {
  const upright = rules.filter((rule) => !isLevel(rule));
  const joined = [...joinLevel(rules.filter(isLevel)), ...joinLevel(upright.map(flipped)).map(flipped)];
  return joined.filter((rule) => widthOf(rule) + heightOf(rule) > 2 * SNAP);
}

function joinLevel(rules: Box[]): Box[] {
  let y = -Infinity;
  const snapped = rules
    .toSorted((a, b) => a.top - b.top)
    .map((rule) => {
      if (rule.top - y > SNAP) y = rule.top;
      return { ...rule, top: y, bottom: y };
    });
  const joined: Box[] = [];
  for (const rule of snapped.sort((a, b) => a.top - b.top || a.left - b.left)) {
    const last = joined.at(-1);
    if (last?.top === rule.top && rule.left <= last.right + SNAP)
      last.right = Math.max(last.right, rule.right);
    else joined.push(rule);
  }
  return joined;
}
