- name: its die moves damage
  p1: {play: [Major = red character (damage 2)], battlefield: Palace Of The Jedi}
  luck: [Palace Of The Jedi Sp]
  steps:
    - p1: use Palace Of The Jedi
    - p2: pass
    - p1: resolve Palace Of The Jedi Sp
  expect: {Major: damage 1, Pawn2: damage 1}

- name: a new controller removes its die
  p1: {battlefield: Palace Of The Jedi}
  luck: [Palace Of The Jedi 1R]
  steps:
    - p1: use Palace Of The Jedi
    - p2: claim
  expect: {p1: {pool: []}}
