- name: a discard by a die lets a damage die resolve for one more
  p1: {play: [Hero = character, Imperial Control (on Hero)], pool: [1Dc, 2ID, 1R]}
  p2: {hand: [Filler]}
  steps:
    - p1: [resolve 1Dc, yes]
  expect: {Pawn2: damage 3, Imperial Control: exhausted}

- name: a discard to reroll does not
  turn: p2
  p1: {play: [Hero = character, Imperial Control (on Hero)], pool: [2ID]}
  p2: {hand: [Filler], pool: [1R]}
  steps:
    - p2: reroll with Filler
  expect: {Imperial Control: ready, next: p1}

- name: your own discard to an opposing event counts, and one from a deck does not
  turn: p2
  p1: {play: [Ace = character, Imperial Control (on Ace)], hand: [Junk = event], pool: [2ID]}
  p2: {hand: ["Mill = event cost 0; play: discard top 1 of opponent.deck", "Trick = event cost 0; play: discard opponent.hand"]}
  steps:
    - p2: play Mill
    - p1: pass
    - p2: play Trick
    - p1: yes
  expect: {Pawn2: damage 3, Imperial Control: exhausted}
