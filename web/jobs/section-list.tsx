import type { ReactNode } from 'react';
import { PERSONA_NAMES, PERSONAS } from '../../shared/domain/personas.ts';
import { STOP_NAMES } from '../../shared/exporters/names.ts';
import { caseCount, dotted, plural, score } from '../text/format.ts';
import { local, t } from '../text/language.ts';
import { Badge } from '../ui/badge.tsx';
import { Gradual } from '../ui/lists.tsx';
import type { RoundProgress, SectionProgress } from './progress.ts';

function RoundScores({ round }: { round: RoundProgress }): ReactNode {
  return (
    <li className="round">
      <small>
        {t(`Round ${round.round}`, `第 ${round.round} 轮`)}
        <strong>{round.score === undefined ? '…' : score(round.score)}</strong>
      </small>
      <span>
        {PERSONAS.map((persona) => (
          <span key={persona} className={`persona ${persona}`} title={local(PERSONA_NAMES[persona])}>
            <span className="visually-hidden">{local(PERSONA_NAMES[persona])}</span>
            {round.personas[persona] === undefined ? '…' : score(round.personas[persona])}
          </span>
        ))}
      </span>
    </li>
  );
}

function Outcome({ section, isRunning }: { section: SectionProgress; isRunning: boolean }): ReactNode {
  const { ending, cases } = section;
  if (ending?.failure) {
    return <Badge tone="bad">{t('Failed', '失败')}</Badge>;
  }
  if (ending) {
    const tone = !ending.stop || ending.stop === 'threshold' ? 'good' : 'warning';
    return <Badge tone={tone}>{ending.stop ? local(STOP_NAMES[ending.stop]) : t('Done', '已完成')}</Badge>;
  }
  if (!isRunning) {
    return <Badge>{t('Stopped', '已停止')}</Badge>;
  }
  return (
    <Badge tone="info">{cases === undefined ? t('Drafting', '起草中') : t('In review', '评审中')}</Badge>
  );
}

function SectionRow({ section, isRunning }: { section: SectionProgress; isRunning: boolean }): ReactNode {
  const { number, title, requirements, cases, rounds, ending } = section;
  return (
    <div className="section-progress">
      <div className="lines">
        <strong>{title || t(`Section ${number}`, `第 ${number} 节`)}</strong>
        <small>
          {dotted(
            requirements !== undefined && t(plural(requirements, 'requirement'), `${requirements} 条需求`),
            cases !== undefined && caseCount(cases),
          )}
        </small>
        {ending?.failure && <small className="field-error">{ending.failure}</small>}
      </div>
      <ol className="row">
        {rounds.map((round) => (
          <RoundScores key={round.round} round={round} />
        ))}
      </ol>
      <Outcome section={section} isRunning={isRunning} />
    </div>
  );
}

export function SectionList(props: { sections: SectionProgress[]; isRunning: boolean }): ReactNode {
  return (
    <div className="divided">
      <Gradual items={props.sections}>
        {(section) => <SectionRow key={section.number} section={section} isRunning={props.isRunning} />}
      </Gradual>
    </div>
  );
}
