import type { JobEvent } from '../../shared/domain/events.ts';
import type { Persona } from '../../shared/domain/personas.ts';

type SectionEvent = Extract<JobEvent, { section: number }>;

export interface RoundProgress {
  round: number;
  /** Null where a review could not be had. */
  personas: Partial<Record<Persona, number | null>>;
  score?: number | null;
}

export interface SectionProgress {
  number: number;
  title?: string;
  requirements?: number;
  cases?: number;
  rounds: RoundProgress[];
  ending?: Extract<JobEvent, { type: 'section-ended' }>;
}

export interface JobProgress {
  /** Reading, drafting, checking and formatting are 0 to 3. At 4 all are done. */
  stage: number;
  sectionCount?: number;
  /** Those that have been heard of, in the document's order. */
  sections: SectionProgress[];
  filteredOut?: number;
  notices: string[];
}

const STAGE_AFTER: Partial<Record<JobEvent['type'], number>> = {
  'sources-read': 1,
  'critique-started': 2,
  'critique-ended': 3,
};

function roundOf(section: SectionProgress, round: number): RoundProgress {
  let found = section.rounds.find((one) => one.round === round);
  if (!found) {
    found = { round, personas: {} };
    section.rounds.push(found);
  }
  return found;
}

function noteSectionEvent(section: SectionProgress, event: SectionEvent): void {
  switch (event.type) {
    case 'section-analysed':
      Object.assign(section, { title: event.title, requirements: event.requirements });
      break;
    case 'cases-drafted':
      section.cases = event.cases;
      break;
    case 'review-ended':
      roundOf(section, event.round).personas[event.persona] = event.score;
      break;
    case 'round-scored':
      roundOf(section, event.round).score = event.score;
      break;
    case 'section-ended':
      Object.assign(section, { title: event.title, cases: event.cases, ending: event });
  }
}

/** A resumed job tells its whole story again, after the ending of the attempt before. */
function eventsOfAttempt(events: JobEvent[], attempt: number): JobEvent[] {
  const endings = events.flatMap(({ type }, index) => (type === 'job-ended' ? [index] : []));
  return events.slice((endings.slice(0, attempt - 1).at(-1) ?? -1) + 1);
}

export function progressOf(events: JobEvent[], attempt: number): JobProgress {
  const progress: JobProgress = { stage: 0, sections: [], notices: [] };
  const sections = new Map<number, SectionProgress>();
  for (const event of eventsOfAttempt(events, attempt)) {
    progress.stage = STAGE_AFTER[event.type] ?? progress.stage;
    if ('section' in event) {
      const section = sections.get(event.section) ?? { number: event.section + 1, rounds: [] };
      sections.set(event.section, section);
      noteSectionEvent(section, event);
    } else if (event.type === 'sources-read') {
      progress.sectionCount = event.sections;
    } else if (event.type === 'critique-ended') {
      progress.filteredOut = event.filteredOut;
    } else if (event.type === 'notice') {
      progress.notices.push(event.message);
    } else if (event.type === 'job-ended' && ['complete', 'partial'].includes(event.status)) {
      progress.stage = 4;
    }
  }
  return { ...progress, sections: [...sections.values()].sort((a, b) => a.number - b.number) };
}
