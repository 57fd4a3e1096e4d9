function describeBehaviour({ group, story, title, criterion, input, expected }) {
  const parts = [
    group ?? story,
    title ?? criterion,
    input && `input: ${input.join('; ')}`,
    expected && `expected: ${expected}`,
  ];
  return parts.filter(Boolean).join(' / ');
}

/** A row of a cause-and-effect table, in words. */
function describeRow({ conditions, expected }, row) {
  const state = (nodes) =>
    nodes
      .map(({ id, variable, condition }) => `${row[id] ? '' : 'NOT '}(${variable} ${condition})`)
      .join(' and ');
  return `When ${state(conditions)}, then ${state(expected)}`;
}

/** What people tested, as lines for the judge: the behaviours, and the table rows that some of them have. */
export function goldTargets(behaviours) {
  const rows = behaviours.flatMap(
    ({ expectedTests }) => expectedTests?.cases.map((row) => describeRow(expectedTests, row)) ?? [],
  );
  return { behaviours: behaviours.map(describeBehaviour), rows };
}
