game: mtg

cards:
  - name: Plains
    types: [basic, land]
    subtypes: Plains
    abilities: [{activate: [tap_self], immediate: true, do: [add_mana: W]}]
  - name: Island
    types: [basic, land]
    subtypes: Island
    abilities: [{activate: [tap_self], immediate: true, do: [add_mana: U]}]
  - name: Swamp
    types: [basic, land]
    subtypes: Swamp
    abilities: [{activate: [tap_self], immediate: true, do: [add_mana: B]}]
  - name: Mountain
    types: [basic, land]
    subtypes: Mountain
    abilities: [{activate: [tap_self], immediate: true, do: [add_mana: R]}]
  - name: Forest
    types: [basic, land]
    subtypes: Forest
    abilities: [{activate: [tap_self], immediate: true, do: [add_mana: G]}]
  - name: Ancient Den
    types: [artifact, land]
    abilities: [{activate: [tap_self], immediate: true, do: [add_mana: W]}]
  - name: Great Furnace
    types: [artifact, land]
    abilities: [{activate: [tap_self], immediate: true, do: [add_mana: R]}]
