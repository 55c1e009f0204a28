- name: two character dice rerolled by your card offer one reroll
  p1: {play: [A = character, Energy Bow (on A)], pool: [Energy Bow -], hand: ["Shake = event cost 0; play: reroll opponent.pool"]}
  p2: {pool: [character 2RD, character 3RD]}
  luck: [Energy Bow +2RD]
  steps:
    - p1: [play Shake, yes]
  expect: {p1: {pool: [Energy Bow +2RD]}, next: p2}

- name: an upgrade die offers none
  p1: {play: [A = character, Energy Bow (on A)], pool: [Energy Bow -], hand: ["Shake = event cost 0; play: reroll opponent.pool"]}
  p2: {pool: [upgrade 2RD]}
  steps:
    - p1: play Shake
  expect: {next: p2}

- name: nor does an opponent's card
  p1: {play: [A = character, Energy Bow (on A)], pool: [Energy Bow -, character 2RD]}
  p2: {hand: ["Shake = event cost 0; play: reroll dice character"]}
  turn: p2
  steps:
    - p2: play Shake
  expect: {next: p1}

- name: nor does the reroll action
  p1: {play: [A = character, Energy Bow (on A)], pool: [Energy Bow -, character 2RD], hand: [Filler]}
  steps:
    - p1: [reroll with Filler, pick 2RD]
  expect: {next: p2}

- name: the reprint follows your reroll of an opposing character die
  p1: {play: [It = 20075 (on Pawn1)], hand: [Shake = 02080], pool: [It -]}
  p2: {pool: [character 2RD]}
  luck: ["-", It 1RD]
  steps:
    - p1: [play Shake, "yes"]
  expect: {p1: {pool: [It 1RD]}}

- name: a die's special is no card effect
  source: Clarifications, Maul and Resilient
  p1: {play: ["A = character die Sp 1RD 2RD 1Sh 1R -; special: reroll opponent.pool", It = 08017 (on A)], pool: [A Sp, It -]}
  p2: {pool: [character 2RD]}
  steps:
    - p1: resolve A Sp
  expect: {next: p2}

- name: the reprint follows an effect that rerolls an opposing character die
  p1: {play: [A = character, It = 17075 (on A)], pool: [It -], hand: ["E = event cost 0; play: reroll opponent.pool"]}
  p2: {pool: [character 3RD, character 2RD]}
  luck: [It 1Dr]
  steps:
    - p1: [play E, "yes"]
  expect: {p1: {pool: [It 1Dr]}, next: p2}

- name: the reprint ignores a reroll symbol
  p1: {play: [A = character, It = 17075 (on A)], pool: [X = character 3RD, It -, 1Re]}
  luck: [X -]
  steps:
    - p1: [resolve 1Re, pick X 3RD]
  expect: {next: p2}
