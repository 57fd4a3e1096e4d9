const reasons = new Set<unknown>();

window.addEventListener('beforeunload', (event) => {
  if (reasons.size > 0) {
    event.preventDefault();
  }
});

/** While any reason holds, the browser asks before it closes or reloads the page. */
export function warnBeforeLeaving(reason: unknown, holds: boolean): void {
  if (holds) {
    reasons.add(reason);
  } else {
    reasons.delete(reason);
  }
}

export function untilSaved<T>(saving: Promise<T>): Promise<T> {
  warnBeforeLeaving(saving, true);
  return saving.finally(() => warnBeforeLeaving(saving, false));
}
