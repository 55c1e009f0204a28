- name: playing it gives another action
  p1: {hand: [Vibroknuckle Duster], resources: 2}
  steps:
    - p1: play Vibroknuckle Duster
  expect: {next: p1 extra}

- name: its damage stops dice for one turn
  p1: {play: [Major = red character, Vibroknuckle Duster (on Major)], pool: [Vibroknuckle Duster 1MD]}
  p2: {pool: [1R]}
  steps:
    - p1: [resolve Vibroknuckle Duster 1MD, pick Pawn2]
    - lacks: [resolve 1R]
    - p2: activate Pawn2
    - p1: pass
    - has: [resolve 1R]

- name: so does its modifier
  p1: {play: [Major = red character, Vibroknuckle Duster (on Major)], pool: [Vibroknuckle Duster +2MD, 1MD]}
  p2: {pool: [1R]}
  steps:
    - p1: [resolve 1MD, pick Vibroknuckle Duster +2MD, pick Pawn2]
    - lacks: [resolve 1R]

- name: damage to its own side does not
  p1: {play: [Major = red character, Vibroknuckle Duster (on Major)], pool: [Vibroknuckle Duster 1MD]}
  p2: {pool: [1R]}
  steps:
    - p1: [resolve Vibroknuckle Duster 1MD, pick Major]
    - has: [resolve 1R]

- name: a killing blow stops dice too
  p1: {play: [Major = red character, Vibroknuckle Duster (on Major)], pool: [Vibroknuckle Duster 1MD]}
  p2: {play: [A = character (damage 9), B = character], pool: [1R]}
  steps:
    - p1: [resolve Vibroknuckle Duster 1MD, pick A]
    - lacks: [resolve 1R]
