# How do the two starter decks do against each other?
kind: match
decks: [kylo-ren, rey]
games: 10000
