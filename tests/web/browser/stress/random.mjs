// Seeded choices. STRESS_SEED makes another run, and STRESS_ROUNDS a longer one.

export const SEED = Number(process.env.STRESS_SEED ?? 1);
export const ROUNDS = Number(process.env.STRESS_ROUNDS ?? 1);

/** Park and Miller's minimal standard generator. */
export function generator(seed) {
  let state = seed;
  const below = (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
  /** Deals every item once, in any order, before it deals one again. So a short run still meets them all. */
  const deck = (items) => {
    const left = [];
    return () => {
      if (left.length === 0) left.push(...items);
      return left.splice(below(left.length), 1)[0];
    };
  };
  return { below, deck, pick: (items) => items[below(items.length)] };
}
