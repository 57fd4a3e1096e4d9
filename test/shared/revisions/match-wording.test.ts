import fc from 'fast-check';
import { matchWording } from '../../../shared/revisions/match-wording.ts';

const ACTORS = ['member', 'clerk', 'auditor', 'guest', 'driver', 'tutor', 'vendor', 'nurse'];
const VERBS = ['archive', 'print', 'rename', 'share', 'lock', 'export', 'merge', 'approve'];
const THINGS =
  'invoice ticket roster parcel voucher lesson refund contract timesheet recipe permit survey booking payslip warranty manifest diagnosis playlist shipment quota badge locker tariff ledger'.split(
    ' ',
  );
const PLACES =
  'kiosk portal inbox archive-room depot console wallet gallery library planner basket gateway cockpit notebook foyer pantry hangar studio cellar balcony harbour garage attic lobby'.split(
    ' ',
  );

const FATES = ['kept', 'kept', 'kept', 'reformatted', 'limit', 'reworded', 'removed', 'new'];

function sentence({ key, actor, verb, limit }) {
  return `The system shall let a ${actor} ${verb} the "${THINGS[key]}" of the ${PLACES[key]} at most ${limit} times a day.`;
}

function laterText(item) {
  const text = sentence(item);
  const texts = {
    reformatted: text
      .replace(/"(\w+)"/, '“$1”')
      .replace(' at most', '\n at  most')
      .replace(/\.$/, ''),
    limit: sentence({ ...item, limit: item.limit + 1 }),
    reworded: text.replace('shall let', 'must let'),
  };
  return texts[item.fate] ?? text;
}

/** A document and its next version, in which any requirement may also have moved and been renumbered. */
const versions = fc
  .array(
    fc.record({
      actor: fc.constantFrom(...ACTORS),
      verb: fc.constantFrom(...VERBS),
      limit: fc.integer({ min: 1, max: 9 }),
      fate: fc.constantFrom(...FATES),
      rank: fc.nat(50),
    }),
    { minLength: 12, maxLength: THINGS.length },
  )
  .chain((items) =>
    fc.tuple(
      fc.constant(items.map((item, key) => ({ ...item, key }))),
      fc.constantFrom('none', 'stable', 'by place'),
    ),
  )
  .map(([items, numbering]) => {
    const labelled = (list, textOf) =>
      list.map((item, place) => ({
        ...item,
        text: textOf(item),
        label: { none: undefined, stable: `REQ-${item.key}`, 'by place': `REQ-${place}` }[numbering],
      }));
    const later = items.filter(({ fate }) => fate !== 'removed').toSorted((a, b) => a.rank - b.rank);
    return {
      before: labelled(
        items.filter(({ fate }) => fate !== 'new'),
        sentence,
      ),
      after: labelled(later, laterText),
    };
  });

const match = (before, after) => matchWording(before, after, (item) => item);
const SEEDED = { seed: 7, numRuns: 300 };

test('every requirement that lives on is paired with itself, and is the same unless it was reworded', () => {
  fc.assert(
    fc.property(versions, ({ before, after }) => {
      const pairs = match(before, after);
      for (const item of after.filter(({ fate }) => fate !== 'new')) {
        const pair = pairs.find((candidate) => candidate.after === item);
        expect([pair?.before.key, pair?.same]).toEqual([
          item.key,
          ['kept', 'reformatted'].includes(item.fate),
        ]);
      }
    }),
    SEEDED,
  );
});

test('nothing is paired twice, and a new requirement is never taken for an unchanged one', () => {
  fc.assert(
    fc.property(versions, ({ before, after }) => {
      const pairs = match(before, after);
      expect(new Set(pairs.flatMap((pair) => [pair.before, pair.after])).size).toBe(2 * pairs.length);
      expect(pairs.filter((pair) => pair.same && pair.after.fate === 'new')).toEqual([]);
    }),
    SEEDED,
  );
});

test.each([
  ['at most 10 items', 'at most 1.0 items'],
  ['the amount is < 5', 'the amount is > 5'],
  ['an offset of -5', 'an offset of 5'],
  ['a limit of 5 MB', 'a limit of 5 Mb'],
  ['the signs !@# are allowed', 'the signs !@ are allowed'],
  ['codes 1 2 3', 'codes 12 3'],
  ['密码长度不少于8位', '密码长度不多于8位'],
])('"%s" is not the same as "%s"', (first, second) => {
  expect(match([{ text: first, label: 'A-1' }], [{ text: second, label: 'A-1' }])).toMatchObject([
    { same: false },
  ]);
});

test('a reference that follows its target to a new number is no change', () => {
  const target = 'The system shall lock the account.';
  const before = [
    { label: 'R-1', text: target },
    { label: 'R-2', text: 'After R-1 an email is sent.' },
  ];
  const after = [
    { label: 'R-2', text: target },
    { label: 'R-3', text: 'After R-2 an email is sent.' },
  ];
  expect(match(before, after).map(({ same }) => same)).toEqual([true, true]);
});

test('a repeated wording stays with its own heading', () => {
  const under = (place) => ({ text: 'The name is required.', place });
  expect(match([under('Teams'), under('Users')], [under('Users')])).toMatchObject([
    { before: { place: 'Users' } },
  ]);
});

test('reworded Chinese is found without ids', () => {
  const texts = ['用户连续输错密码5次后，系统应锁定账户。', '管理员应能导出每月的销售报表。'];
  const pairs = match(
    texts.map((text) => ({ text })),
    [{ text: '用户连续输错密码3次后，系统必须锁定账户。' }],
  );
  expect(pairs).toMatchObject([{ before: { text: texts[0] }, same: false }]);
});
