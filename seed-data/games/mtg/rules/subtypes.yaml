game: mtg

rules:
  subtypes:
    creature_type: [
      Advisor, Aetherborn, Alien, Ally, Angel, Ape, Archer, Archon, Armadillo, Army, Artificer, Assassin,
      Assembly-Worker, Atog, Aurochs, Avatar, Azra, Badger, Barbarian, Bard, Basilisk, Bat, Bear, Beast, Beaver,
      Beeble, Berserker, Bird, Bison, Boar, Brushwagg, Camel, Capybara, Carrier, Cat, Centaur, Cephalid, Chimera,
      Citizen, Cleric, Clown, Cockatrice, Construct, Coward, Coyote, Crab, Crocodile, Cyclops, Dauthi, Demigod, Demon,
      Detective, Devil, Dinosaur, Djinn, Doctor, Dog, Dragon, Drake, Drix, Drone, Druid, Dryad, Dwarf, Efreet, Egg,
      Elder, Eldrazi, Elemental, Elephant, Elf, Elk, Eternal, Eye, Faerie, Ferret, Fish, Fox, Fractal, Frog, Fungus,
      Gamma, Gargoyle, Germ, Giant, Giraffe, Glimmer, Gnome, Goat, Goblin, God, Golem, Gorgon, Gremlin, Griffin, Hag,
      Halfling, Hamster, Harpy, Hellion, Hero, Hippo, Hippogriff, Homarid, Homunculus, Horror, Horse, Human, Hydra,
      Hyena, Illusion, Imp, Incarnation, Inhuman, Inkling, Insect, Jackal, Jellyfish, Juggernaut, Kangaroo, Kavu,
      Kirin, Kithkin, Klingon, Knight, Kobold, Kor, Kraken, Kree, Lamia, Lammasu, Leech, Lemur, Leviathan, Lhurgoyf,
      Licid, Lizard, Llama, Lobster, Masticore, Mercenary, Merfolk, Metathran, Minion, Minotaur, Mite, Mole, Mongoose,
      Monk, Monkey, Moogle, Moonfolk, Mount, Mouse, Mutant, Myr, Nautilus, Nephilim, Nightmare, Nightstalker, Ninja,
      Noble, Noggle, Nomad, Nymph, Octopus, Officer, Ogre, Ooze, Orb, Orc, Orgg, Otter, Ouphe, Ox, Oyster, Pangolin,
      Peasant, Pegasus, Pentavite, Performer, Pest, Phelddagrif, Phoenix, Phyrexian, Pilot, Pincher, Pirate, Plant,
      Platypus, Porcupine, Possum, Qu, Rabbit, Raccoon, Ranger, Rat, Rebel, Reflection, Rhino, Rigger, Robot, Rogue,
      Sable, Salamander, Samurai, Sand, Saproling, Satyr, Scarecrow, Scientist, Scorpion, Scout, Seal, Serpent, Servo,
      Shade, Shaman, Shapeshifter, Shark, Sheep, Siren, Skeleton, Skrull, Skunk, Slith, Sliver, Sloth, Slug, Snail,
      Snake, Soldier, Soltari, Sorcerer, Spawn, Specter, Spellshaper, Sphinx, Spider, Spike, Spirit, Sponge, Spy,
      Squid, Squirrel, Starfish, Surrakar, Survivor, Symbiote, Tentacle, Tetravite, Thalakos, Thopter, Thrull, Toy,
      Treefolk, Troll, Turtle, Unicorn, Utrom, Vampire, Varmint, Vedalken, Villain, Volver, Wall, Walrus, Warlock,
      Warrior, Weasel, Weird, Werewolf, Whale, Wizard, Wolf, Wolverine, Wombat, Worm, Wraith, Wurm, Yeti, Zombie,
      Zubera
      ]
    artifact_type: [Blood, Book, Clue, Equipment, Food, Infinity, Lander, Map, Mutagen, Powerstone, Spacecraft, Stone, Treasure, Vehicle]
    enchantment_type: [Aura, Case, Class, Plan, Role, Room, Saga, Shrine]
    basic_land_type: [Plains, Island, Swamp, Mountain, Forest]
    land_type: [Cave, Desert, Gate, Locus, Mine, Planet, Sphere, Tower, Town]
    spell_type: [Adventure, Arcane, Lesson, Omen]
