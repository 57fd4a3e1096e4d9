/**
 * A `test` for tests that mostly wait: all of a file's run at once, before the first is reported.
 * `test.concurrent` runs only five at a time, and Jest refuses an `import()` that falls between two of them.
 */
export function sideBySide() {
  const bodies = [];
  const runs = new Map();
  beforeAll(() => {
    for (const body of bodies) {
      runs.set(body, body());
    }
    return Promise.allSettled(runs.values());
  });

  const add = (name, body) => {
    bodies.push(body);
    test(name, () => runs.get(body));
  };
  add.each = (rows) => (name, body) => {
    for (const row of rows.map((one) => [one].flat())) {
      add(name.replace('%s', row[0]), () => body(...row));
    }
  };
  return add;
}
