import { Marker, RootTopic, Topic, type TopicBuilder, Workbook } from 'xmind-generator';
import type { Language, Localised } from '../domain/options.ts';
import { shownData } from '../domain/shown-data.ts';
import type { Suite } from '../domain/suite.ts';
import { type CaseStep, PRIORITIES, type TestCase } from '../domain/test-case.ts';
import { byFeature, byModule, currentCases } from './current-cases.ts';
import type { ExportFile } from './export-file.ts';
import { HEADINGS } from './headings.ts';
import { nameOf, TYPE_NAMES } from './names.ts';
import { noticesOf } from './notices.ts';
import { type Label, labelText } from './text/labelled.ts';
import { writeExamples } from './text/lists.ts';
import { printable } from './text/plain.ts';

const { p1, p2, p3, p4 } = Marker.Priority;
const MARKERS = { P0: p1, P1: p2, P2: p3, P3: p4 };
const LEGEND: Localised = { en: 'Priority markers', zh: '优先级图例' };

/**
 * xmind-generator indexes every title for relationships, and copies that index once for each sibling, which takes
 * quadratic time. We draw no relationships, so each topic hands its parent an empty index.
 */
function topic(title: string, children: TopicBuilder[] = []): TopicBuilder {
  const builder = Topic(printable(title)).children(children);
  const { build } = builder;
  builder.build = () => ({ ...build(), reference: { refs: {} } });
  return builder;
}

function labelled(label: Label, text: string | undefined, language: Language): TopicBuilder[] {
  return text ? [topic(labelText(label, language) + text)] : [];
}

function stepTopic({ action, data, expected }: CaseStep, index: number, language: Language): TopicBuilder {
  return topic(`${index + 1}. ${action}`, [
    ...labelled('data', data === undefined ? undefined : shownData.show(data), language),
    ...labelled('expected', expected, language),
  ]);
}

function caseTopic(testCase: TestCase, language: Language): TopicBuilder {
  const { id, title, priority, type, requirementIds } = testCase;
  const labels = [priority, nameOf(TYPE_NAMES, type, language), ...requirementIds];
  return topic(`${id} ${title}`, [
    ...labelled('preconditions', testCase.preconditions, language),
    ...testCase.steps.map((step, index) => stepTopic(step, index, language)),
    ...labelled('examples', writeExamples(testCase.examples), language),
    ...labelled('expectedResult', testCase.expectedResult, language),
    ...testCase.assumptions.flatMap((assumption) => labelled('assumptions', assumption, language)),
  ])
    .markers([MARKERS[priority]])
    .labels(labels.filter(Boolean).map(printable));
}

/** A feature that only repeats its module's name gets no level of its own. */
function moduleTopic(module: string, cases: TestCase[], language: Language): TopicBuilder {
  const children = byFeature(cases).flatMap(([feature, inFeature]) => {
    const topics = inFeature.map((testCase) => caseTopic(testCase, language));
    return feature === module || feature === ''
      ? topics
      : topic(feature, topics).labels([`${topics.length}`]);
  });
  return topic(module, children);
}

export async function writeXmind(suite: Suite): Promise<ExportFile[]> {
  const { language } = suite;
  const legend = PRIORITIES.map((priority) => topic(priority).markers([MARKERS[priority]]));
  const root = RootTopic(printable(suite.title))
    .sheetTitle(HEADINGS.cases[language])
    .note(printable(suite.summary))
    .children([
      ...noticesOf(suite).map(({ label, text }) => topic(label, [topic(text)]).markers([Marker.Flag.red])),
      ...byModule(currentCases(suite)).map(([module, cases]) => moduleTopic(module, cases, language)),
      topic(LEGEND[language], legend),
    ]);
  const bytes = new Uint8Array(await Workbook([root]).archive());
  return [{ name: 'test-cases.xmind', bytes, contentType: 'application/octet-stream' }];
}
