- name: its defeat gives two shields
  turn: p2
  p1: {play: [Senate Guard (damage 6), Ally = character]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick Senate Guard]
    - p1: pick Ally
  expect: {Ally: shields 2}

- name: elite, it rolls a baton die
  luck: [2MD]
  p1: {play: [Senate Guard (elite)]}
  steps:
    - p1: [activate Senate Guard, ability Senate Guard]
  expect: {p1: {pool: [Stun Baton 2MD]}}

- name: otherwise it only guards
  p1: {play: [Senate Guard]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Senate Guard, pick 2RD]
  expect: {Senate Guard: damage 2, p1: {pool: []}}
