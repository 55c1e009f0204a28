# What does each card add over a blank?
kind: impact
deck: kylo-ren
field: [rey]
games: 4000
