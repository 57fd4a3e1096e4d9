import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { TESTGEN } from './cli.ts';
import { isolatedEnvironment } from './environment.ts';

/** The official client, on the stdio of a `testgen mcp` that it starts in `cwd`. */
export async function connectMcp({ cwd, env, args = [], program = TESTGEN }) {
  const client = new Client({ name: 'tests', version: '1.0.0' });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [program, 'mcp', ...args],
      cwd,
      env: isolatedEnvironment(env),
      stderr: 'ignore',
    }),
  );
  async function call(name, parameters, options) {
    const { structuredContent, content, isError } = await client.callTool(
      { name, arguments: parameters },
      options,
    );
    return { ...structuredContent, text: content[0].text, isError: Boolean(isError) };
  }
  /** Starts a job and follows it to its end. */
  async function finish(name, parameters) {
    let state = await call(name, parameters);
    while (state.status === 'running') {
      state = await call('job_status', { job_id: state.job_id });
    }
    return state;
  }
  return { client, call, finish, close: () => client.close() };
}
