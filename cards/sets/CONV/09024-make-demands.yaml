- name: they pay
  p1: {hand: [It = 09024], resources: 1, play: [A = character leader]}
  p2: {resources: 1}
  steps:
    - p1: play It
    - p2: yes
  expect:
    p1: {resources: 1}
    Pawn2: damage 0

- name: they refuse
  p1: {hand: [It = 09024], resources: 1, play: [A = character leader]}
  p2: {resources: 1}
  steps:
    - p1: play It
    - p2: no
  expect:
    Pawn2: damage 2

- name: it needs a leader
  p1: {hand: [It = 09024], resources: 1}
  steps:
    - p1: play It
  expect:
    Pawn2: damage 0

- name: of two opponents the character's controller is asked
  p1: {play: [A = character leader], hand: [It = 09024], resources: 1}
  p2: {resources: 1}
  p3: {resources: 1}
  steps:
    - p1: [play It, pick p3]
    - p3: yes
  expect:
    p1: {resources: 1}
    p2: {resources: 1}
    Pawn3: damage 0

- name: an opponent with no characters left is no way out
  alliances: true
  turn: p2
  p1: {play: [A = character leader], hand: [It = 09024], resources: 1}
  p2: {pool: [2RD]}
  p3: {play: [Last = character (damage 9)], resources: 1}
  p4: {}
  steps:
    - p2: [resolve 2RD, pick Last]
    - p4: pass
    - p1: play It
  expect: {Pawn4: damage 2}

- name: an opponent with no resources takes the damage unasked
  p1: {hand: [It = 09024], resources: 1, play: [A = character, L = support leader]}
  p2: {play: [B = character, C = character (shields 1)]}
  steps:
    - p1: [play It, pick C]
  expect: {C: damage 1 shields 0, p1: {resources: 0}, next: p2}
