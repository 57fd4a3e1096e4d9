import type { Terms } from './case-likeness.ts';

/** These bound the work of one search, so that the time grows only with the number of cases. */
const ITEMS_VISITED = 2500;
const ITEMS_FOUND = 20;

/** Finds the items that share the rarest of a case's terms. */
export class TermIndex<Item> {
  private readonly items: Item[] = [];
  /** By term, the places in `items` of those that use it. */
  private readonly places = new Map<number, number[]>();
  /** By place. All are zero between searches. */
  private readonly scores: number[] = [];

  /** Only the terms that will be searched for are worth keeping. */
  constructor(searches: Terms[]) {
    for (const term of searches.flatMap(({ title, body }) => title.concat(body))) {
      this.places.set(term, []);
    }
  }

  add(item: Item, { title, body }: Terms): void {
    const place = this.items.push(item) - 1;
    this.scores.push(0);
    for (const term of title.concat(body)) {
      const list = this.places.get(term);
      if (list && list.at(-1) !== place) {
        list.push(place);
      }
    }
  }

  nearest(terms: Terms): Item[] {
    const visited = this.score(terms);
    const scores = Float64Array.from(visited.map((place) => this.scores[place] ?? 0));
    const lowest = scores.toSorted().at(-ITEMS_FOUND) ?? 0;
    const above = visited.filter((_, index) => (scores[index] ?? 0) > lowest);
    const level = visited.filter((_, index) => scores[index] === lowest);
    for (const place of visited) {
      this.scores[place] = 0;
    }
    return [...above, ...level].slice(0, ITEMS_FOUND).flatMap((place) => this.items[place] ?? []);
  }

  /** Returns the places that scored. A rare term is visited first, and counts for more. */
  private score({ title, body }: Terms): number[] {
    const lists = [...new Set(title.concat(body))].map((term) => this.places.get(term) ?? []);
    const visited: number[] = [];
    let allowance = ITEMS_VISITED;
    for (const list of lists.sort((a, b) => a.length - b.length)) {
      const weight = 1 / Math.log2(1 + list.length);
      for (const place of list.slice(0, Math.max(0, allowance))) {
        const score = this.scores[place] ?? 0;
        if (score === 0) {
          visited.push(place);
        }
        this.scores[place] = score + weight;
      }
      allowance -= list.length;
    }
    return visited;
  }
}
