# How should the deck be played? Each variant binds the agent to one plan for the table.
kind: compare
games: 4000
deck: kylo-ren
field: [rey]
variants:
  - {name: Rey first, plan: {attack_first: 01038}}
  - {name: Finn first, plan: {attack_first: 01045}}
  - {name: keep the Lightsaber, plan: {keep: Lightsaber}}
  - {name: take the shields, plan: {take_shields: true}}
  - {name: never play Mind Probe, plan: {never_play: Mind Probe}}
  - {name: never reroll, plan: {never_reroll: true}}
  - {name: never claim, plan: {never_claim: true}}
