import { runPipeline, temporaryRuntime } from '../../support/pipeline.ts';

test('the warning about an unread picture names the heading that it is under', async () => {
  const text =
    '# Shop\n\n## Login\n\n- FR-1: A name shall be required.\n\n### Screens\n\n![Form](form.png)\n';
  const { suite } = await runPipeline(temporaryRuntime(), text);
  expect(suite.warnings[0].message).toContain('A picture in "Screens" of spec.md was not read.');
});
