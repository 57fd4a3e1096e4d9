import type { Piece } from './piece.ts';
import { SCENARIO_STEP } from './sentences.ts';

const BACKGROUND = /^(?:background|背景)\s*[:：]/i;
export const SCENARIO = /^(scenario( outline)?|场景)\s*\d*\s*[:：]/i;

/** The steps of the Gherkin Background that opens at `at`, and the index of the piece after it. */
function backgroundAt(pieces: Piece[], at: number): { steps: string[]; end: number } {
  let end = at + 1;
  while (SCENARIO_STEP.test(pieces[end]?.text ?? '')) {
    end += 1;
  }
  const lines = pieces.slice(at, end).flatMap(({ text }) => text.split('\n'));
  return { steps: lines.slice(1), end };
}

/** A Background is no requirement of its own: its steps open each scenario after it. */
export function withBackground(pieces: Piece[]): Piece[] {
  const at = pieces.findIndex(({ text }) => BACKGROUND.test(text));
  if (at < 0) {
    return pieces;
  }
  const { steps, end } = backgroundAt(pieces, at);
  const later = pieces.slice(end);
  if (!SCENARIO_STEP.test(steps[0] ?? '') || !later.some(({ text }) => SCENARIO.test(text))) {
    return pieces;
  }
  const opened = later.map((piece) => {
    const [title = '', ...own] = piece.text.split('\n');
    return SCENARIO.test(title) ? { ...piece, text: [title, ...steps, ...own].join('\n') } : piece;
  });
  return [...pieces.slice(0, at), ...opened];
}
