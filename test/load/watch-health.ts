import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

// A thread of its own, so that the times are the server's and not those of the busy script beside it.
const PROBE = `
  const { parentPort, workerData: url } = require('node:worker_threads');
  const times = [];
  let wanted = 'go';
  parentPort.on('message', (message) => { wanted = message; });
  const probe = () => fetch(url).then(async (response) => (await response.json()).ok, () => false);
  (async () => {
    await probe();
    for (let obeyed = 'go'; obeyed !== 'stop'; await new Promise((resolve) => setTimeout(resolve, 20))) {
      if (obeyed !== wanted) {
        obeyed = wanted;
        parentPort.postMessage(times);
      }
      if (obeyed === 'go') {
        const start = performance.now();
        times.push((await probe()) ? performance.now() - start : Infinity);
      }
    }
    parentPort.close();
  })();
`;

/** Asks for /api/health every 20 ms. A probe that fails counts as infinitely slow. */
export function watchHealth(url) {
  const worker = new Worker(PROBE, { eval: true, workerData: `${url}/api/health`, execArgv: [] });
  worker.unref();
  async function tell(message) {
    worker.postMessage(message);
    return (await once(worker, 'message'))[0];
  }
  return {
    /** Leaves out the time in which there is no server. */
    async without(downtime) {
      await tell('pause');
      await downtime();
      await tell('go');
    },
    /** The times in milliseconds, quickest first. */
    stop: async () => (await tell('stop')).sort((a, b) => a - b),
  };
}
