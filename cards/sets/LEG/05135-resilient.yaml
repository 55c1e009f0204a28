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
