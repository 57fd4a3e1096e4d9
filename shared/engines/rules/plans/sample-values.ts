/** A well-formed and a malformed value for each kind of field. The first kind that fits is taken. */
const SAMPLES: { kind: RegExp; valid: string; invalid?: string }[] = [
  { kind: /e-?mail|邮箱/i, valid: 'ada@example.com', invalid: 'ada.example.com' },
  { kind: /uuid/i, valid: '7d444840-9dc0-41d1-b245-5ffdce74fad2', invalid: 'not-a-uuid' },
  { kind: /date-?time|timestamp/i, valid: '2030-01-15T09:30:00Z', invalid: '2030-01-15T25:00:00Z' },
  { kind: /\bdate\b|日期/i, valid: '2030-01-15', invalid: '2030-02-30' },
  { kind: /\bur[il]\b|网址/i, valid: 'https://example.com/a', invalid: 'not a url' },
  { kind: /\bint(?:eger)?\b|整数|整型/i, valid: '1', invalid: '1.5' },
  { kind: /number|numeric|decimal|float|double|数字|数值|金额/i, valid: '1', invalid: 'abc' },
  { kind: /bool|布尔/i, valid: 'true', invalid: 'maybe' },
];

/** Outside every list of allowed values. */
export const UNLISTED = 'not-listed';

/** `kind` is a field's type or format, as its table or schema words it. */
export function samplesFor(kind: string): { valid: string; invalid?: string } {
  return SAMPLES.find((sample) => sample.kind.test(kind)) ?? { valid: 'sample' };
}
