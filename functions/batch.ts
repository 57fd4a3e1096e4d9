import { dropHost } from './aws/drop-host.ts';
import { DropLine } from './drops/drop-line.ts';
import { observed } from './support/telemetry.ts';

export const handler = observed(async (): Promise<void> => {
  // Step Functions does not promise to announce each ending, and a line would wait for one for ever.
  for (const line of await DropLine.allBusy(dropHost)) {
    await line.advance();
  }
});
