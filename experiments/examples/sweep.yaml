# What are Kylo Ren's health and the cost of Mind Probe worth? Every pair of values is a row.
kind: sweep
deck: kylo-ren
field: [rey]
games: 4000
sweep:
  01011.health: 10..13
  01060.cost: [3, 4]
