// Upper bounds on an execution's history, from the events that Step Functions records for each kind of state.

/** Entered and exited. */
const EVERY_STATE = 2;
/** Scheduled, started, and then succeeded, failed or timed out. */
const EACH_TRY = 3;
/** The state and its map run each start and end. */
const MAP = 4;
/** Started, and then succeeded or failed. */
const EXECUTION_OR_PARALLEL = 2;

function ownEvents(state, rounds) {
  switch (state.Type) {
    case 'Task':
      return EACH_TRY * state.Retry.reduce((tries, { MaxAttempts }) => tries + MaxAttempts, 1);
    case 'Parallel':
      return state.Branches.reduce((sum, branch) => sum + eventsIn(branch, rounds), EXECUTION_OR_PARALLEL);
    case 'Map':
      if (state.ItemProcessor.ProcessorConfig.Mode !== 'DISTRIBUTED') {
        throw new Error("An inline Map's history grows with the number of sections.");
      }
      return MAP;
    default:
      return 0;
  }
}

/** The states from a Choice's default round to the Choice itself. */
function statesInLoops(States) {
  const names = new Set();
  for (const choice of Object.values(States).filter(({ Type }) => Type === 'Choice')) {
    for (let name = choice.Default; name; name = States[name].Next) {
      names.add(name);
    }
  }
  return names;
}

/** As if every state ran, failure paths included, and every task spent all its retries in every round. */
function eventsIn({ States }, rounds) {
  const repeated = statesInLoops(States);
  return Object.entries(States)
    .map(([name, state]) => (EVERY_STATE + ownEvents(state, rounds)) * (repeated.has(name) ? rounds : 1))
    .reduce((sum, events) => sum + events, 0);
}

export function historyBound(machine, rounds) {
  return EXECUTION_OR_PARALLEL + eventsIn(machine, rounds);
}
