const BULLET = /^(?:[•●○◦▪▫■□◆◇♦❖➢➤►▶‣⁃·∙✓✔⧫⬥⬧⮚\u{1f780}-\u{1f8ff}\ue000-\uf8ff]\s*|[-–—*]\s+|o\t)(?=\S)/u;
const COUNT = String.raw`(?:\d{1,3}|[a-zA-Z]|[ivx]{1,5})`;
const NUMBER = new RegExp(
  String.raw`^(?:${COUNT}[.)]\s+|\(${COUNT}\)\s+|[(（]?\d{1,3}[)）、]\s*|\d{1,3}\.(?=\p{Script=Han})|[①-⑳]\s*)(?=\S)`,
  'u',
);

export interface Marked {
  /** Absent on a bullet. */
  marker?: string;
  rest: string;
}

/** Parts a list item's bullet or number from its text. Undefined for any other text. */
export function listMarker(text: string): Marked | undefined {
  const bullet = BULLET.exec(text)?.[0];
  if (bullet) return { rest: text.slice(bullet.length) };
  const number = NUMBER.exec(text)?.[0];
  return number ? { marker: number.trim(), rest: text.slice(number.length) } : undefined;
}

/** "3.2.1 Passwords" and "3.2.2 95% of", but not "3.2 seconds". */
export function startsWithClauseNumber(text: string): boolean {
  return /^\d{1,3}(\.\d{1,3})+\.?(\s+(\p{Lu}|\d[\d.,]*[%+-]? ?\p{L})|\s*\p{Script=Han}|\t)/u.test(text);
}
