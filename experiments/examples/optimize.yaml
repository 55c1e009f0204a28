# Which Awakenings cards would help Rey's starter against Kylo Ren's?
kind: optimize
deck: rey
field: [kylo-ren]
format: starter
sets: [AW]
swaps: 6
lock: [battlefield]
games: 100000 # in all
