import { fullText } from '../../shared/domain/section.ts';

const withoutSpaces = (text) => text.normalize('NFKC').replace(/\s/g, '');

/** A colliding id counts under its qualified forms, such as "CON5~2". */
export function idRecall(suite, ids) {
  const found = new Set(suite.requirements.map(({ id }) => withoutSpaces(id).replace(/~\d+$/, '')));
  return { missed: ids.filter((id) => !found.has(withoutSpaces(id))), total: ids.length };
}

function numbersIn(text) {
  return (text.replace(/(?<=\d),(?=\d{3})/g, '').match(/\d+(?:\.\d+)?/g) ?? []).map(Number);
}

function valuesTriedFor(suite, quote) {
  const words = withoutSpaces(quote);
  const quoting = suite.requirements.filter((requirement) =>
    withoutSpaces(fullText(requirement)).includes(words),
  );
  const cases = suite.cases.filter(({ requirementIds }) =>
    quoting.some(({ id }) => requirementIds.includes(id)),
  );
  const data = cases.flatMap(({ steps, examples = [] }) => [
    ...steps.map((step) => step.data ?? ''),
    ...examples.slice(1).flat(),
  ]);
  // Pasting the quote is not choosing a value, unless the quote is no more than the value and its unit.
  const isPasted = (text) => words.length > 12 && withoutSpaces(text).includes(words);
  return data.filter((text) => !isPasted(text)).flatMap(numbersIn);
}

/** A boundary value counts when it is the data of a step, in a case that cites the quoted passage. */
export function boundaryRecall(suite, boundaries) {
  const missed = boundaries.flatMap(({ quote, values }) => {
    const tried = valuesTriedFor(suite, quote);
    return values.filter((value) => !tried.includes(value)).map((value) => `${value} in "${quote}"`);
  });
  return { missed, total: boundaries.flatMap(({ values }) => values).length };
}
