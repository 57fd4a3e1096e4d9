const MIN_CACHED_CHARACTERS = 1024 * 4;

function sharedLength(first, second) {
  let length = 0;
  while (length < first.length && first[length] === second[length]) {
    length++;
  }
  return length;
}

/** The inputs of the requests that have begun to answer, sorted, so that the best match is a neighbour. */
export class PrefixCache {
  inputs = [];

  placeOf(input) {
    let [low, high] = [0, this.inputs.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      [low, high] = this.inputs[middle] < input ? [middle + 1, high] : [low, middle];
    }
    return low;
  }

  add(input) {
    this.inputs.splice(this.placeOf(input), 0, input);
  }

  cachedCharacters(input) {
    const place = this.placeOf(input);
    const neighbours = this.inputs.slice(Math.max(0, place - 1), place + 1);
    const longest = Math.max(0, ...neighbours.map((earlier) => sharedLength(earlier, input)));
    return longest >= MIN_CACHED_CHARACTERS ? longest : 0;
  }
}
