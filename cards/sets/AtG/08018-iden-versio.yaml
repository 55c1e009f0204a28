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

- name: an action gained while her die is in the pool stands if that card removes the die
  turn: p2
  p1: {play: [Iden = 08018], pool: [Iden 2RD]}
  p2: {play: [Bike = 01018], pool: [Bike Sp], hand: [Filler]}
  steps:
    - p2: [resolve Bike Sp, pick Iden 2RD]
  expect: {next: p2 extra}
