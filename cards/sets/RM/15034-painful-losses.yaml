- name: three crew deal one
  p1: {play: [A = character pirate, B = character scavenger, C = character pirate, D = character, Painful Losses], pool: [1Dr]}
  p2: {resources: 2}
  steps:
    - p1: [resolve 1Dr, "yes"]
  expect: {Pawn2: damage 1, Painful Losses: exhausted}

- name: their own effect does not count
  p1: {play: [Painful Losses]}
  p2: {play: ["Leak = support; action: lose 1 resource"], resources: 2}
  turn: p2
  steps:
    - p2: use Leak
  expect: {next: p1}

- name: taking counts, and a pirate scavenger is counted once
  p1: {play: [A = character pirate scavenger, B = character pirate scavenger, Painful Losses], hand: ["E = event cost 0; play: take 1 resource from opponent"]}
  p2: {resources: 1}
  steps:
    - p1: [play E, yes]
  expect: {Pawn2: damage 1}

- name: disrupting an empty purse does nothing
  p1: {play: [A = character pirate, B = character pirate, Painful Losses], pool: [1Dr]}
  steps:
    - p1: resolve 1Dr
  expect: {Painful Losses: ready, next: p2}
