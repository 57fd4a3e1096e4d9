/** The text inside the first `<tag>` of a prompt. */
export function inside(text, tag) {
  return new RegExp(`<${tag}>\\n([\\s\\S]*?)\\n</${tag}>`).exec(text)?.[1] ?? '';
}

/** The `[id] text` entries inside a tag, each with the heading above it. */
export function entriesOf(text, tag) {
  const entries = [];
  let heading = '';
  for (const line of inside(text, tag).split('\n')) {
    const opening = /^\[(.+?)\] ?(.*)$/.exec(line);
    if (opening) {
      entries.push({ id: opening[1], text: opening[2], heading });
    } else if (line.startsWith('# ')) {
      heading = line.slice(2).split(' > ').at(-1);
    } else if (entries.length > 0) {
      entries.at(-1).text += `\n${line.trim()}`;
    }
  }
  return entries;
}

const KINDS = [
  ['pictures', /^Read these pictures/m],
  ['analysis', /^Analyse these passages/m],
  ['cases', /^Write the cases for: /m],
  ['review', /^Give your review for round/m],
  ['revision', /^Patch the cases/m],
  ['adaptation', /^Bring these cases into line/m],
  ['refinement', /^Carry out this request/m],
  ['critique', /^Decide which of these doubts/m],
  ['repeats', /^List the repeats/m],
  ['overview', /^Give the summary/m],
];

/** What a prompt asks for, judged as a model would: by its words. */
export function kindOf(text) {
  return KINDS.find(([, request]) => request.test(text))?.[0] ?? 'other';
}
