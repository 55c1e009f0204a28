- name: a pilot's blank character dice become shields
  p1: {play: [Wedge = 16053, A = unique character pilot die 1MD 2RD 3ID 1Sh 1R - (elite), Gun = upgrade die 1MD 2RD 3ID 1Sh 1R - (on A)]}
  luck: [A -, A -, Gun -]
  steps:
    - p1: [activate A, "yes"]
  expect: {A: shields 2}

- name: others get none
  p1: {play: [Wedge = 16053, A = character die 1MD 2RD 3ID 1Sh 1R -]}
  luck: [A -]
  steps:
    - p1: activate A
  expect: {A: shields 0, next: p2}

- name: he flies a vehicle
  p1: {play: [Wedge = 16053, Ship = support vehicle die 1MD 2RD 3ID 1Sh 1R -]}
  luck: [Wedge 1R]
  steps:
    - p1: [activate Wedge, ability Wedge Piloting, "yes"]
  expect: {Ship: piloted}

- name: his own two blanks count, and an older blank does not
  luck: [Wedge -, Wedge -]
  p1: {play: [Wedge = 16053 (elite), Mate = character die 1R 1R 1R 1R 1R - (exhausted)], pool: [Mate -]}
  steps:
    - p1: [activate Wedge, ability Wedge, yes]
  expect: {Wedge: shields 2}
