// Each view in a telling state, for the accessibility check and the screenshots.

const FLAWED = `game: duelyst
cards:
  - name: Cinder Newt
    cost: 2
    types: minion
    stats: {attack: 2, health: 3}
    tags: {faction: Magmar}
    abilities:
      - when: takes_damage
        do: [damage: {to: enemy general, amount: 2}]

  - name: Marsh Light
    cost: 1
    types: minion
    stats: {attack: 1, helth: 1}
    keywords: [Flyng]
`;

/** @type {Record<string, (user: import("./harness.js").User) => Promise<void>>} */
export const VIEWS = {
  search: (user) => user.open("#/duelyst/search?q=when:dies"),
  table: (user) => user.open("#/mtg/search?as=table"),
  card: (user) => user.open("#/mtg/card?key=crib-swap"),
  async simulator(user) {
    await user.open("#/duelyst/simulate");
    await user.press(/^Earth Sister Taygete \(ours\) deals/, "button", "Trace");
  },
  choice: (user) => user.open("#/azurlane/simulate?example=2"),
  async reasons(user) {
    await user.open("#/mtg/simulate?example=2");
    await user.press(/^Grizzly Bears/, "button", "Table");
  },
  setup: (user) => user.open("#/azurlane/simulate?new=1"),
  async deck(user) {
    await user.open("#/mtg/deck");
    await user.type(
      "Deck list",
      "4 Lightning Bolt\n4 Giant Groth\n4 Grizzly Bears\n4 Hill Giant\n3 Blood Artist\n5 Gray Ogre\n",
    );
  },
  async validator(user) {
    await user.open("#/duelyst/validate");
    await user.type("Card file", FLAWED);
  },
  decompose: (user) => user.open("#/mtg/decompose"),
  async compare(user) {
    await user.open("#/mtg/compare");
    await user.type("Original", "- draw: 2\n- gain_life: 1\n");
    await user.type("Rewrite", "- draw: 2\n");
    await user.press("Compare");
    await user.sees("They differ");
  },
  api: (user) => user.open("#/mtg/api").then(() => user.press("Run")),
  async request(user) {
    await user.open("#/mtg/search?q=bolt");
    await user.press("Request");
    await user.sees("Copy as curl");
  },
};
