# The run beside this file is a fixture: every later version must open it. Never make it again.
kind: compare
games: 60
cards: windfall.holo
income: 3
deck: kylo-ren
field: [{deck: rey, weight: 3}, gs-hero]
variants:
  - {name: windfall, remove: Aim, add: Windfall}
  - {name: tougher, patch: 01011.health=13, plan: {never_claim: true}}
