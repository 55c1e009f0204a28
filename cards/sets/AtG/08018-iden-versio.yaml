- name: her die in the pool takes away an opponent's Ambush
  turn: p2
  p1: {play: [Iden = 08018], pool: [Iden 1R]}
  p2: {hand: ["Dash = event cost 0; Ambush"], pool: [1R]}
  steps:
    - p2: play Dash
  expect: {next: p1}

- name: it does not while the die is on her card
  turn: p2
  p1: {play: [Iden = 08018]}
  p2: {hand: ["Dash = event cost 0; Ambush"], pool: [1R]}
  steps:
    - p2: play Dash
  expect: {next: p2 extra}

- name: your own extra actions stand
  p1: {play: [Iden = 08018], pool: [Iden 1R], hand: ["Dash = event cost 0; Ambush"]}
  steps:
    - p1: play Dash
  expect: {next: p1 extra}
