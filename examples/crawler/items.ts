/** What the hero can carry. Each name is also that of a picture, an icon and a kind of thing. */
interface Item {
  name: string;
  about: string;
  atFirst?: number;
  /** The pedlar sells those that have a price. */
  price?: number;
  /** Using one of these uses it up. */
  heals?: number;
  blasts?: number;
  /** These count for as long as it is carried. */
  attack?: number;
  armour?: number;
}

export const ITEMS: readonly Readonly<Item>[] = [
  {
    name: "bread",
    about: "It heals a little.",
    price: 3,
    heals: 5,
    atFirst: 1,
  },
  { name: "potion", about: "It heals a lot.", price: 10, heals: 15 },
  { name: "bomb", about: "Throw it in a fight.", price: 12, blasts: 9 },
  { name: "dagger", about: "It beats a fist.", attack: 1, atFirst: 1 },
  { name: "lantern", about: "It lights your way.", price: 10 },
  { name: "helmet", about: "It softens blows.", price: 20, armour: 1 },
  { name: "shield", about: "It softens blows.", price: 25, armour: 1 },
  { name: "sword", about: "Ghosts feel its silver.", price: 60, attack: 3 },
  { name: "crown", about: "Take it up to the daylight." },
];
// What is frozen stays in a board's flash.
[ITEMS, ...ITEMS].forEach(Object.freeze);

const numberOf = (name: string) => ITEMS.findIndex((it) => it.name === name);
export const LANTERN = numberOf("lantern");
export const SWORD = numberOf("sword");
export const CROWN = numberOf("crown");

/** The attack or the armour that a bag's items add up to. */
export function bonusOf(bag: number[], which: "attack" | "armour"): number {
  let sum = 0;
  for (let i = 0; i < bag.length; i++) if (bag[i]) sum += ITEMS[i][which] ?? 0;
  return sum;
}
