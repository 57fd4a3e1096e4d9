import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { PERSONA_NAMES, PERSONAS, type Persona } from '../../shared/domain/personas.ts';
import type { Issue, Round, SectionReview } from '../../shared/domain/review.ts';
import { RUBRIC } from '../../shared/domain/rubric.ts';
import { STOP_NAMES } from '../../shared/exporters/names.ts';
import { useAddress } from '../state/use-address.ts';
import { useList, useSuite } from '../suite/open-suite.tsx';
import { dollars, number, score } from '../text/format.ts';
import { local, t } from '../text/language.ts';
import { Badge } from '../ui/badge.tsx';
import { Filter } from '../ui/choice-fields.tsx';
import { Gradual } from '../ui/lists.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Note } from '../ui/note.tsx';
import { Card, Empty, Figures } from '../ui/page.tsx';
import { PersonaLegend } from '../ui/persona-legend.tsx';
import { References } from './references.tsx';
import { DimensionChart, RoundChart } from './score-charts.tsx';

function Issues({ issues }: { issues: Issue[] }): ReactNode {
  const requirementIds = new Set(useList('requirements').data?.map(({ id }) => id));
  return (
    <div className="divided">
      <Gradual items={issues} step={10}>
        {({ target, item, text }, index) => (
          <div key={index} className="entry stack tight">
            <div className="row">
              <References ids={[target]} kind={requirementIds.has(target) ? 'requirement' : 'case'} />
              <small>{local(RUBRIC[item].name)}</small>
            </div>
            <p>{text}</p>
          </div>
        )}
      </Gradual>
    </div>
  );
}

function PersonaIssues({ persona, rounds }: { persona: Persona; rounds: Round[] }): ReactNode {
  const issues = rounds.flatMap(
    ({ reviews }) => reviews.find((one) => one.persona === persona)?.issues ?? [],
  );
  const absences = rounds.flatMap(
    ({ missing }) => missing.find((one) => one.persona === persona)?.reason ?? [],
  );
  return (
    <section className="stack tight">
      <h3 className={`persona ${persona}`}>
        {local(PERSONA_NAMES[persona])} <span className="count">{number(issues.length)}</span>
      </h3>
      {absences.length > 0 && (
        <Note
          tone="warning"
          title={t(`Reviews missing: ${absences.length}`, `缺少 ${absences.length} 份评审`)}
        >
          {absences[0]}
        </Note>
      )}
      {issues.length > 0 ? (
        <Issues issues={issues} />
      ) : (
        <p className="muted">{t('No issue.', '没有问题。')}</p>
      )}
    </section>
  );
}

function IssuesByPersona({ sections }: { sections: SectionReview[] }): ReactNode {
  const [chosen, choose] = useAddress('round');
  const rounds = sections.flatMap(({ rounds, keptRound }) =>
    rounds.filter(({ round }) => round === (Number(chosen) || keptRound)),
  );
  const choices = useSuite().suite.review.rounds.map(({ round }) => ({
    value: String(round),
    label: t(`Raised in round ${round}`, `第 ${round} 轮提出`),
  }));
  return (
    <Card
      title={t('Issues', '评审问题')}
      aside={
        <Filter label={t('Open at the end', '最终遗留')} value={chosen} choices={choices} onChange={choose} />
      }
    >
      <div className="columns personas">
        {PERSONAS.map((persona) => (
          <PersonaIssues key={persona} persona={persona} rounds={rounds} />
        ))}
      </div>
    </Card>
  );
}

function Sections({ sections }: { sections: SectionReview[] }): ReactNode {
  return (
    <Card title={t('Sections, weakest first', '各章节（低分在前）')}>
      <div className="divided">
        <Gradual items={sections.toSorted((a, b) => (a.score ?? -1) - (b.score ?? -1))} step={20}>
          {(section, index) => (
            <div key={index} className="offer">
              <span className="lines grow">
                <strong>{section.title}</strong>
                <small>
                  {local(STOP_NAMES[section.stop])} ·{' '}
                  {t(`Round ${section.keptRound} kept`, `采用第 ${section.keptRound} 轮`)}
                </small>
              </span>
              <Badge tone={section.passed ? 'good' : 'warning'}>
                {score(section.score)} · {section.passed ? t('Passed', '通过') : t('Not passed', '未通过')}
              </Badge>
            </div>
          )}
        </Gradual>
      </div>
    </Card>
  );
}

function Scores(): ReactNode {
  const { review, usage } = useSuite().suite;
  return (
    <>
      <Figures
        figures={[
          [t('Score', '评分'), score(review.score)],
          [t('Verdict', '结论'), review.passed ? t('Passed', '通过') : t('Not passed', '未通过')],
          [t('Rounds', '轮数'), number(review.rounds.length)],
          [t('Latest cost', '最近费用'), dollars(usage.costUsd)],
        ]}
      />
      <div className="halves">
        <Card title={t('By round', '各轮评分')} aside={<PersonaLegend />}>
          <RoundChart review={review} />
        </Card>
        <Card title={t('By dimension', '各维度评分')}>
          <DimensionChart review={review} />
        </Card>
      </div>
      <Loaded query={useList('reviews')}>
        {(sections) => (
          <>
            <IssuesByPersona sections={sections} />
            <Sections sections={sections} />
          </>
        )}
      </Loaded>
    </>
  );
}

export function ReviewView(): ReactNode {
  const { review, engine } = useSuite().suite;
  const reason =
    engine === 'rules'
      ? t(
          'The rules engine wrote it, and gives no score. Personas need a model.',
          '它由规则引擎生成，没有评分。角色评审需要模型。',
        )
      : t('The review was turned off, or could not be had.', '评审已关闭，或未能完成。');
  return (
    <div className="page stack">
      {review.rounds.length > 0 ? (
        <Scores />
      ) : (
        <Empty
          icon={UsersRound}
          title={t('No model reviewed this suite', '此套件未经模型评审')}
          text={reason}
        />
      )}
      <Loaded query={useList('findings')}>
        {(findings) =>
          findings.length > 0 && (
            <Card title={t('Found by code checks', '代码检查发现的问题')}>
              <Issues issues={findings} />
            </Card>
          )
        }
      </Loaded>
    </div>
  );
}
