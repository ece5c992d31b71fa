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

const READ = `name: Marsh Scribe
cost: "{2}{U}"
types: creature
stats: {power: 1, toughness: 2}
text: |
  Flying
  When Marsh Scribe dies, draw two cards.
  {T}: Destroy target teapot you control.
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
  async area(user) {
    await user.open("#/duelyst/simulate?card=shadow-nova");
    await user.press(/^Play /, "button", "Chosen card");
    await user.page.getByLabel("Space 3, 1").focus();
  },
  start: (user) => user.open("#/mtg/play"),
  async game(user) {
    await user.open("#/duelyst/play");
    await user.page.getByLabel("Opponent").selectOption("Quick");
    await user.type("Seed", "2");
    for (const name of ["Start the game", "None", "End the turn", "End the turn", "End the turn"])
      await user.press(name);
  },
  async report(user) {
    await user.open("#/mtg/deck?format=limited");
    await user.type(
      "Deck list",
      "9 Forest\n8 Mountain\n6 Elvish Warrior\n6 Gray Ogre\n4 Hill Giant\n3 Craw Wurm\n4 Lightning Bolt\n",
    );
    await user.press("Play the first turns");
    await user.page.getByLabel("Sources").evaluate((panel) => panel.scrollIntoView());
  },
  async reading(user) {
    await user.open("#/mtg/validate");
    await user.type("Card file", READ);
  },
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
