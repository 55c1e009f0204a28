# Which cards of a new set are too strong or too weak? Four of these 30 are broken on purpose.
kind: screen
set: Outer Drift
cards: new-set/outer-drift.holo
format: new-set/playtest.yaml
hosts: [kylo-ren, rey]
games: 40000
