- name: another character takes the child's damage, once
  p1: {play: [Grogu, A = character, Protect The Child]}
  p2: {pool: [2RD, 1RD]}
  turn: p2
  steps:
    - p2: [resolve 2RD, pick Grogu]
    - p1: "yes"
    - p2: [resolve 1RD, pick Grogu]
  expect: {A: damage 2, Grogu: damage 1, Protect The Child: exhausted}

- name: others are not covered
  p1: {play: [A = character, B = character, Protect The Child]}
  p2: {pool: [2RD]}
  turn: p2
  steps:
    - p2: [resolve 2RD, pick A]
  expect: {A: damage 2, next: p1}

- name: the other character takes what the child's shield lets through
  p1: {pool: [3RD]}
  p2: {play: [Child = Grogu (shields 1), B = character, Plan = 16045]}
  steps:
    - p1: [resolve 3RD, pick Child]
    - p2: ["yes", "yes"]
  expect: {Child: damage 0 shields 0, B: damage 2}

- name: the damage that is passed on has no kind
  source: arh part 6, Damage
  p1: {play: [Grogu, A = character, Hunker Down (on A), Protect The Child]}
  p2: {pool: [2MD]}
  turn: p2
  steps:
    - p2: [resolve 2MD, pick Grogu]
    - p1: "yes"
  expect: {A: damage 2, Hunker Down: on A}
