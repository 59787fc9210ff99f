/**
 * Random choices that follow from a seed.
 * @param {number} seed
 */
export function dice(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const random = () => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x6d2b79f5;
    return ((state ^ (state >>> 13)) >>> 0) / 2 ** 32;
  };
  const between = (/** @type {number} */ low, /** @type {number} */ high) => low + (high - low) * random();
  const chance = (/** @type {number} */ share) => random() < share;
  /** @type {<T>(choices: T[]) => T} */
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  return { random, between, chance, pick };
}
