import { openEngine } from './support/open-engine.ts';
import { jobStep, required, type Step } from './support/step.ts';

export const analyse: Step = jobStep(async (state, context) => {
  const section = required(state, 'section');
  const brief = await context.scratch.brief(section).read();
  const { requirements } = await context.scratch
    .analysis(section)
    .readOrMake(() => openEngine(context, 'analyse').analyse(brief));

  const { title } = brief.section;
  await context.publish({ type: 'section-analysed', section, title, requirements: requirements.length });
  return { ...state, round: 1 };
});
