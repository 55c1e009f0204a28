- name: he picks the first discard, and the second is random
  p1: {play: [Crosshair = 23014 (elite)], pool: [Crosshair 1Dc, Crosshair 2Dci1]}
  p2: {hand: [Gem = event, Junk = event, Trash = event, Rest = event]}
  steps:
    - p1: [resolve Crosshair 2Dci1, "yes", pick Gem, pick Junk]
    - expect: {p2: {hand: [Trash, Rest]}}
    - p1: resolve Crosshair 1Dc
  expect: {p2: {hand: 1}, next: p2}

- name: he may leave it to chance
  p1: {play: [Crosshair = 23014], pool: [Crosshair 1Dc]}
  p2: {hand: [Gem = event, Junk = event]}
  luck: [Junk]
  steps:
    - p1: [resolve Crosshair 1Dc, "no"]
  expect: {p2: {hand: [Gem]}}

- name: defeated by his die's cost, he picks nothing for the next die
  p1: {play: [Crosshair = 23014 (damage 11), A = character], pool: [Crosshair 2Dci1, 1Dc]}
  p2: {hand: [Gem = event, Junk = event, Trash = event, Rest = event]}
  steps:
    - p1: [resolve Crosshair 2Dci1, "yes", 1 to Crosshair, pick Gem, pick Junk, resolve 1Dc]
  expect: {p2: {hand: 1}, next: p2}

- name: a player who takes him has a first time of their own
  p1: {play: [Crosshair = 23014, A = character], pool: [Crosshair 1Dc], hand: [Gem = event, Junk = event]}
  p2: {play: ["Lure = support; action: take control of opponent.characters unique"]}
  luck: [1Dc]
  steps:
    - p1: [resolve Crosshair 1Dc, "no"]
    - p2: use Lure
    - p1: pass
    - p2: activate Crosshair
    - p1: pass
    - p2: [resolve Crosshair 1Dc, "yes", pick Gem]
  expect: {p1: {hand: [Junk]}}

- name: a card that he passes over is not about to be discarded
  p1: {play: [Crosshair = 23014], pool: [Crosshair 1Dc]}
  p2: {hand: [Anticipation, Junk = event]}
  luck: [Anticipation]
  steps:
    - p1: [resolve Crosshair 1Dc, "yes", pick Junk]
  expect: {p2: {hand: [Anticipation]}, next: p2}

- name: the card that he picks may answer its discard
  p1: {play: [Crosshair = 23014], pool: [Crosshair 1Dc]}
  p2: {play: [B = character points 18 die 1R 1R 1R 1R 1R 1R], hand: [Anticipation, Junk = event]}
  luck: [Junk]
  steps:
    - p1: [resolve Crosshair 1Dc, "yes", pick Anticipation]
    - p2: "yes"
  expect: {p2: {hand: [Junk], pool: [B 1R]}}

- name: he sees the hand though the value has fallen to nothing
  turn: p2
  p1: {play: [Crosshair = 23014], pool: [Crosshair 1Dc]}
  p2: {play: [B = blue character, Meditation = 23091 (on B)], pool: [Meditation Sp], hand: [Gem = event]}
  steps:
    - p2: resolve Meditation Sp
    - p1: "yes"
  expect: {p1: {sees: [Gem]}, p2: {hand: [Gem]}}

- name: he picks as many cards as a modifier makes it
  p1: {play: [It = 23014], pool: [It 1Dc, +1Dc]}
  p2: {hand: [A = event, B = event, C = event]}
  steps:
    - p1: [resolve It 1Dc, pick +1Dc, yes, pick A, pick C]
  expect: {p2: {hand: [B]}}
