import { navigate, useSearch } from 'wouter/use-browser-location';

type Changes = Record<string, string | undefined>;

/** Changes the query string in place. An empty value leaves it. */
export function changeAddress(changes: Changes): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value) {
      url.searchParams.set(name, value);
    } else {
      url.searchParams.delete(name);
    }
  }
  navigate(url, { replace: true });
}

/** Filters, selections and open dialogs live in the query string, so that a link or a reload keeps them. */
export function useAddress(name: string): [string, (value: string | undefined) => void] {
  const params = new URLSearchParams(useSearch());
  return [params.get(name) ?? '', (value) => changeAddress({ [name]: value })];
}
