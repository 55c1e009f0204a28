- name: guarding against a character die hurts its character
  p1: {play: [It = 15051]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Foe 2RD]}
  steps:
    - p1: [activate It, pick Foe 2RD]
  expect: {It: damage 2, Foe: damage 1}

- name: an upgrade die hurts nobody else
  p1: {play: [It = 15051]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -, Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on Foe)], pool: [Gun 2RD]}
  steps:
    - p1: [activate It, pick Gun 2RD]
  expect: {It: damage 2, Foe: damage 0, Gun: damage 0}

- name: two damage move within the team
  p1: {play: [It = 15051, A = character (damage 3), B = character]}
  steps:
    - p1: [use It, pick It, pick A, pick B]
  expect: {It: damage 1, A: damage 1, B: damage 1}

- name: a character with no health left is no destination
  turn: p2
  p1: {play: [It = 15051 (damage 2), Guard = 03003 (damage 7), B = character]}
  p2: {pool: [3MD]}
  steps:
    - p2: [resolve 3MD, pick Guard]
    - p1: [use It, pick It]
    - expect: {B: damage 1}
    - p1: [pick Guard, pick B]
  expect: {It: damage 1, B: damage 2}

- name: a set-aside character die has no character to hurt
  p1: {play: [It = 15051]}
  p2: {play: [Fives = 13005C, Clone = 05038]}
  turn: p2
  luck: [2RD]
  steps:
    - p2: [activate Fives, "no"]
    - p1: [activate It, pick Clone Trooper 2RD]
  expect: {It: damage 2, Fives: damage 0, Clone: damage 0}

- name: another guard's removal counts, but not an opponent's of your die
  p1: {play: [It = 15051, "Wall = character die 1RD 2RD 3RD 1Sh 1R -; Guardian"]}
  p2: {play: ["Foe = character die 1RD 2RD 3RD 1Sh 1R -; Guardian"], pool: [Foe 2RD]}
  luck: [Wall 3RD, Foe 1R]
  steps:
    - p1: [activate Wall, pick Foe 2RD]
    - p2: [activate Foe, pick Wall 3RD]
  expect: {Wall: damage 2, Foe: damage 4}
