- name: a character die that an opposing event removes comes back
  turn: p2
  luck: [1R]
  p1: {play: [A = character die 2RD 1R - - - -, Resilient (on A), Gun = upgrade die 1RD - - - - - (on A)], pool: [A 2RD, Gun 1RD]}
  p2: {hand: [Dodge], resources: 2}
  steps:
    - p2: play Dodge
    - p1: yes
  expect:
    Resilient: exhausted
    p1: {pool: [A 1R]}

- name: a special is no card effect
  source: its clarification
  turn: p2
  p1: {play: [A = character die 2RD 1R - - - -, Resilient (on A)], pool: [A 2RD]}
  p2: {play: [B = character, "Box = support die Sp - - - - -; special: remove opponent.pool"], pool: [Box Sp]}
  steps:
    - p2: resolve Box Sp
  expect:
    p1: {pool: []}
    next: p1

- name: your own effect does not count
  p1: {play: [A = character die 2RD 1R - - - -, Resilient (on A)], pool: [A 2RD], hand: ["Jam = event cost 0; play: remove you.pool"]}
  steps:
    - p1: play Jam
  expect:
    p1: {pool: []}
    next: p2

- name: an upgrade die does not come back
  turn: p2
  p1: {play: [A = character, It = 05135 (on A), U = upgrade die 1MD 1RD 1Sh 1R - - (on A)], pool: [U 1MD]}
  p2: {hand: ["X = event cost 0; play: remove one of dice"]}
  steps:
    - p2: play X
  expect: {It: ready, p1: {pool: []}, next: p1}

- name: an opposing Guardian is a card effect
  turn: p2
  luck: [A 1R]
  p1: {play: [A = character die 1MD 1RD 1Sh 1R - -, It = 05135 (on A)], pool: [A 1MD]}
  p2: {play: ["Wall = character die - - - - - -; Guardian"]}
  steps:
    - p2: [activate Wall, pick A 1MD]
    - p1: yes
  expect: {It: exhausted, p1: {pool: [A 1R]}}
