# What a card's layout adds to its text. A card that is read, and has a layout that is not here, has a gap.
game: mtg

rules:
  layouts:
    normal: {}
    saga: {}
    class: {}
    case: {}
    leveler: {}
    token: {}
    split: {keywords: [TwoSpells, Split]}
    adventure: {keywords: TwoSpells}
    modal_dfc: {keywords: [TwoSpells, ModalFaces]}
    prepare: {keywords: Preparation}
    transform: {keywords: DoubleFaced}
    meld: {keywords: MeldCard}
    flip: {keywords: FlipCard}
