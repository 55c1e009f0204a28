- name: losing two dice at once removes one in return
  turn: p2
  p1: {play: [Maul, Axe = upgrade die 1MD - - - - - (on Maul)], pool: [Maul 2MD, Axe 1MD]}
  p2: {hand: [Block], resources: 2, pool: [1R, 2RD]}
  steps:
    - p2: play Block
    - p1: yes
    - offers: [pick 1R, pick 2RD]
    - p1: pick 2RD
  expect:
    p2: {pool: [1R]}
    next: p1

- name: an upgrade's die is enough
  turn: p2
  p1: {play: [Maul, Axe = upgrade die 1MD - - - - - (on Maul)], pool: [Axe 1MD]}
  p2: {hand: [Block], resources: 2, pool: [1R]}
  steps:
    - p2: play Block
    - p1: yes
  expect:
    p2: {pool: []}

- name: a special is no card effect
  source: its clarification
  turn: p2
  p1: {play: [Maul], pool: [Maul 2MD]}
  p2: {play: [B = character, "Box = support die Sp - - - - -; special: remove opponent.pool"], pool: [Box Sp, 1R]}
  steps:
    - p2: resolve Box Sp
  expect:
    p2: {pool: [1R]}
    next: p1

- name: other dice do not count
  turn: p2
  p1: {play: [Maul], pool: [2MD]}
  p2: {hand: [Block], resources: 2, pool: [1R]}
  steps:
    - p2: play Block
  expect:
    p2: {pool: [1R]}
    next: p1

- name: only a die of the opponent who removed his can go
  p1: {play: [Maul = 05002], pool: [Maul 2MD]}
  p2: {hand: ["05130"], resources: 1, pool: [3RD]}
  p3: {pool: [3MD]}
  turn: p2
  steps:
    - p2: play Mislead
    - p1: "yes"
  expect: {p2: {pool: []}, p3: {pool: [3MD]}}

- name: Guardian is a card effect
  p1: {play: [Maul = 05002], pool: [Maul 2MD]}
  p2: {play: ["Wall = character; Guardian"], pool: [3RD]}
  turn: p2
  steps:
    - p2: [activate Wall, pick Maul 2MD]
    - p1: "yes"
  expect: {p2: {pool: []}}

- name: Doubt counts though he removes the die himself
  p1: {play: [Maul = 05002], pool: [Maul 2MD]}
  p2: {hand: ["02080"], pool: [3RD]}
  turn: p2
  luck: ["-"]
  steps:
    - p2: play Doubt
    - p1: "yes"
  expect: {p2: {pool: []}}
