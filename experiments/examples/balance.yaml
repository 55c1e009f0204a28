# What is the smallest change that makes the two starters an even match?
kind: balance
decks: [kylo-ren, rey]
target: 48%..52%
games: 100000 # in all
allow:
  01011.health: 8..14 # Kylo Ren
  01002.health: 5..9  # First Order Stormtrooper
  01038.health: 8..13 # Rey
  01045.health: 8..13 # Finn
  01011.side1: 1..2   # the number on the first side of his die
