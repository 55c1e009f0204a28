# How do these decks do against a field in which one opponent is twice as common?
kind: gauntlet
decks: [kylo-ren, gs-villain]
field:
  - {deck: rey, weight: 2}
  - gs-hero
games: 2000
