- name: a blank character die is rerolled once
  p1: {play: [A = character die 1RD 2MD 1F 1Sh 1R -, Han Solo's Dice (on A)]}
  luck: [A -, Han Solo's Dice 1R, A -]
  steps:
    - p1: [activate A, yes]
  expect: {Han Solo's Dice: exhausted, p1: {pool: [A -, Han Solo's Dice 1R]}, next: p2}

- name: Han keeps going until it is not blank
  source: Rules Reference, clarification of Han Solo's Dice
  p1: {play: [Han Solo = character die 1RD 2MD 1F 1Sh 1R -, Han Solo's Dice (on Han Solo)]}
  luck: [Han Solo -, Han Solo's Dice 1R, Han Solo -, Han Solo 2MD]
  steps:
    - p1: [activate Han Solo, yes, yes, yes, yes]
  expect: {Han Solo's Dice: ready, p1: {pool: [Han Solo 2MD, Han Solo's Dice 1R]}}

- name: a blank from an opponent's reroll counts, and an upgrade's blank does not
  p1: {play: [A = character die 1RD 2MD 1F 1Sh 1R -, It = 11109 (on A)], pool: [A 2MD, It 2R1]}
  p2: {hand: ["Shake = event cost 0; play: reroll opponent.pool"]}
  turn: p2
  luck: [A -, It -, A 1RD]
  steps:
    - p2: play Shake
    - p1: "yes"
  expect: {It: exhausted, p1: {pool: [A 1RD, It -]}, next: p1}
