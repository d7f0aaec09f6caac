// Pavlik and Anderson's 2005 model of practice and forgetting. Each practice leaves a trace that fades as a
// power of time, and faster the fresher the card already was.

const [SCALE, THRESHOLD, NOISE] = [0.217, -0.704, 0.255];
/** Between sittings, time counts for this much. */
const AWAY = 0.025;
const SECONDS_PER_ANSWER = 8;

/** By how fast they forget. The first is the model's fit to adults learning foreign words. */
export const LEARNERS = { adult: 0.177, forgetful: 0.25, 'very forgetful': 0.32 };
/** Some cards are harder than others. */
const SPREAD = 0.08;

export function learner(decay, deck, random) {
  const chance = () => random(1e6) / 1e6;
  const cards = new Map(
    deck.pairs.map(([face]) => [face, { decay: decay + SPREAD * (2 * chance() - 1), traces: [] }]),
  );
  let now = 0;
  const strength = ({ traces }) =>
    traces.reduce((all, { at, decay }) => all + (now - at) ** -decay, 0);
  const recall = (card) => 1 / (1 + Math.exp((THRESHOLD - Math.log(strength(card))) / NOISE));
  return {
    /** Right or wrong, the pair is then seen. `luck` is the chance of a right guess. */
    answers([face], luck = 0) {
      const card = cards.get(face);
      now += SECONDS_PER_ANSWER;
      const isRight = chance() < recall(card) || chance() < luck;
      card.traces.push({ at: now, decay: SCALE * strength(card) + card.decay });
      return isRight;
    },
    sleeps(days) {
      now += AWAY * days * 86_400;
    },
    /** How many cards they would be expected to recall now. */
    recalls: () => [...cards.values()].reduce((all, card) => all + recall(card), 0),
  };
}
