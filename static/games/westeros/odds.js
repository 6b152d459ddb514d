/** The odds of every attack at once, for the map. A browser test holds them to the server's previews. */

const CHANCES = [
  { chance: 0, words: "No chance", tone: "bad" },
  { chance: 1 / 3, words: "1 in 3", tone: "warn" },
  { chance: 5 / 6, words: "5 in 6", tone: "good" },
  { chance: 1, words: "Certain", tone: "good" },
];

/** A sack wins no land, so it ranks below any conquest that has a chance. */
const worth = ({ target }) => (target.unconquerable ? 0.25 : 1);

/** The attacks that `choices` offer, best first, each with its kingdoms, forces and chance. */
export function attacksIn(view, choices) {
  const kingdoms = new Map(view.kingdoms.map((kingdom) => [kingdom.id, kingdom]));
  const bonus = view.houses.find((house) => house.seat === view.you)?.attack_bonus;
  const pairs = choices
    .filter(({ type }) => type === "attack")
    .flatMap(({ args, fields }) => (fields.to?.values ?? [args.to]).map((to) => [kingdoms.get(args.from), kingdoms.get(to)]));
  return pairs
    .map(([source, target]) => {
      const [engaged, defending] = [Math.floor(source.battalions / 2), Math.ceil(target.battalions / 2)];
      const margin = engaged + bonus - defending;
      return { source, target, engaged, bonus, defending, margin, ...CHANCES[Math.max(0, Math.min(3, margin))] };
    })
    .sort((a, b) => b.chance * worth(b) - a.chance * worth(a) || b.margin - a.margin);
}
