/** FR-001, QDR/001, Safety1, E01.02, NFR-P-01, REQ-12a, 需求-01. */
const CODED = String.raw`(?:[A-Za-z][A-Za-z\d]*(?:[-_/.][A-Za-z\d]+)*?|需求|功能|用例|规则)[-_/.]?\d+(?:[-_.]\d+)*(?:\.?[a-z])?`;
/** Requirement 3, Use Case 4, FR 1.2. */
const WORDED = String.raw`(?:requirement|req\.?|use case|user story|story|business rule|rule|N?FR|UC|US|BR|需求|用例) #?\d+(?:\.\d+)*`;
/** Order.Place.Register. Word processors put a space after each dot. */
const DOTTED = String.raw`[A-Z][A-Za-z\d]*(?:\. ?[A-Za-z][A-Za-z\d]*)+`;
/** REQ-LOGIN-FAIL, FR_EXPORT. With no number to mark it as an id, it needs a usual prefix. */
const NAMED = String.raw`(?:N?FR|REQ|UC|BR|SRS?)(?:[-_][A-Za-z]{2,})+(?![-_/.]?\w)`;
const ID = `${WORDED}|${CODED}|${NAMED}`;
const SEPARATOR = String.raw`\s*[:：]\s*|\s*[–—]\s*|\s+[-|]\s+|[.)）、]\s+|、|\t\s*`;

const BRACKETED = new RegExp(
  String.raw`^[\[(【（]\s*(${ID}|\d+(?:\.\d+)+)\s*[\])】）](?:${SEPARATOR}|\s*)`,
  'i',
);
const LEADING = new RegExp(String.raw`^(${ID})(?:(${SEPARATOR}|\.?$)|\s+|(?=\p{Script=Han}))`, 'iu');
const LEADING_DOTTED = new RegExp(String.raw`^(${DOTTED})[:：]\s*(?=.*\b(?:shall|must)\b)`);
const TRAILING = new RegExp(String.raw`\s*[\[(【（](${CODED})[\])】）][.。]?$`);
const WHOLE_CODED = new RegExp(`^(?:${ID})$`, 'i');
const WHOLE_DOTTED = new RegExp(`^${DOTTED}$`);

/** Standards, products and counted things are spelt like ids, and are not. */
const NOT_AN_ID =
  /^(utf|sha|md|aes|rsa|iso|iec|ieee|rfc|tls|ssl|https?|ipv|oauth|html|css|wcag|fips|gb|gb\/t|covid|win|windows|ios|android|mp|x|v|ver|version|rev|step|fig|figure|table|note|phase|option|level|tier|day|week|sprint|part|page|chapter|section|appendix|example|item)[-_/. ]?\d|^p[0-4]$/i;
const USUAL_PREFIX =
  /^(n?fr|req(uirement)?|r|uc|us|br|sr|ac|sc|srs|use case|user story|需求|用例)([-_/. ]?#?\d|[-_][a-z]{2})/i;
/** After an id, these words make it the subject of a sentence about a requirement: "FR-2 applies to…". */
const TALKS_ABOUT_IT =
  /^(and|or|to|through|is|are|was|were|has|have|does|shall|must|should|will|may|can|in|of|above|below|also|applies|covers|describes|defines|requires|depends|replaces|supersedes|states|says)\b|^[,，、和与及至的中]/;

/** A tick box or an emoji before an id. */
const ORNAMENT = /^(?:\[[ x]\] |[\p{Extended_Pictographic}✓☐•]\uFE0F? ?)+/iu;

/** Full-width letters and typographic hyphens as their plain forms, one for one, so that places still hold. */
function plainSpelling(text: string): string {
  return text
    .replace(/[０-９Ａ-Ｚａ-ｚ－．＿／]/g, (character) => character.normalize('NFKC'))
    .replace(/[\u2010-\u2012\u2212]|(?<=[A-Z])–(?=\d)/g, '-');
}

/** An id with no number is in capitals, which tells REQ-EXPORT from req_body and fr-CA. */
function isLookalike(id: string): boolean {
  return NOT_AN_ID.test(id) || (!/[\d.]/.test(id) && !/^[A-Z]{2,3}[-_][A-Za-z]{3}/.test(id));
}

export interface LeadingId {
  id: string;
  rest: string;
  /** Whether brackets, a colon or the like part it from the text. */
  setOff: boolean;
}

/** Ids are short. Looking no further keeps the patterns' cost fixed. */
const OPENING = 80;

/** What is spelt like an id at the start of a text. Whether it is one depends on the others: see `idJudge`. */
export function leadingId(line: string): LeadingId | undefined {
  const text = line.replace(ORNAMENT, '');
  const opening = plainSpelling(text.slice(0, OPENING));
  const enclosed = BRACKETED.exec(opening) ?? LEADING_DOTTED.exec(text.slice(0, 300));
  const match = enclosed ?? LEADING.exec(opening);
  if (!match?.[1] || isLookalike(match[1])) {
    return undefined;
  }
  const rest = text.slice(match[0].length).trim();
  const setOff = enclosed !== null || match[2] !== undefined;
  return setOff || !TALKS_ABOUT_IT.test(rest) ? { id: match[1], rest, setOff } : undefined;
}

/** An id in brackets that ends a text: "The system shall… [REQ-12]". */
export function trailingId(text: string): { id: string; rest: string } | undefined {
  const match = TRAILING.exec(plainSpelling(text.slice(-OPENING)));
  if (!match?.[1] || isLookalike(match[1]) || !/[-_/]/.test(match[1])) {
    return undefined;
  }
  return { id: match[1], rest: text.slice(0, -match[0].length) };
}

function familyOf(id: string): { family: string; number: number } {
  const [, family = id, digits = ''] = /^(.*?)(\d+)\.?[a-z]?$/.exec(id) ?? [];
  return { family, number: Number(digits) };
}

/** Decides which candidates of one document are ids: those that look deliberate, or belong to a series. */
export function idJudge(candidates: LeadingId[]): (candidate: LeadingId) => boolean {
  const members = new Set(
    candidates.map(({ id }) => familyOf(id)).map(({ family, number }) => family + number),
  );
  return ({ id, rest, setOff }) => {
    const { family, number } = familyOf(id);
    const inSeries = members.has(family + (number - 1)) || members.has(family + (number + 1));
    if (inSeries || USUAL_PREFIX.test(id) || /\D0\d|[-_].*[-_.]\d/.test(id)) {
      return true;
    }
    const punctuated = /[-_/. ]/.test(id);
    return setOff ? punctuated || (number === 1 && rest !== '') : punctuated && /^[A-Z]/.test(rest);
  };
}

/** A table cell or a list marker without the brackets and the colon around its id. */
export function bareId(text: string): string {
  return plainSpelling(text)
    .trim()
    .replace(/^[[(【（]\s*|\s*[\])】）]?[.:：]?$/g, '')
    .replace(/([-_/.])\s+/g, '$1');
}

export type IdShape = 'coded' | 'dotted' | 'number';

/** How a whole cell is spelt, if it could be an id. */
export function idShape(text: string): IdShape | undefined {
  const id = text.length <= OPENING ? bareId(text) : '';
  if (/^\d+([.-]\d+)*[a-z]?$/.test(id)) {
    return 'number';
  }
  if (WHOLE_CODED.test(id)) {
    return isLookalike(id) ? undefined : 'coded';
  }
  return WHOLE_DOTTED.test(id) ? 'dotted' : undefined;
}
