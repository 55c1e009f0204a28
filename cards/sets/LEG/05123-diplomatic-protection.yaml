- name: the survivors are shielded
  p1: {play: [A = character (damage 9), B = character, C = character, Diplomatic Protection (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: yes
  expect:
    A: defeated
    B: shields 2
    C: shields 2
    Pawn2: shields 0

- name: it can be declined
  p1: {play: [A = character (damage 9), B = character, Diplomatic Protection (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: no
  expect:
    B: shields 0

- name: once it has left play it cannot be discarded
  p1:
    play:
      - "A = character health 9; before self is defeated: return self.upgrades to hand"
      - B = character
      - Diplomatic Protection (on A)
  p2: {pool: [9MD]}
  turn: p2
  steps:
    - p2: [resolve 9MD, pick A]
    - p1: ability A
  expect:
    B: shields 0
    Diplomatic Protection: in hand

- name: a defeat that is replaced gives nothing
  p1: {pool: [3MD]}
  p2: {play: [B = yellow character (damage 9), C = character, It = 05123 (on B), Second Chance (on B)]}
  steps:
    - p1: [resolve 3MD, pick B]
  expect: {B: damage 5, C: shields 0, It: on B, next: p2}

- name: the shields come too late for damage that is dealt at the same time
  p1: {pool: [3ID]}
  p2: {play: [B = character (damage 9), C = character, It = 05123 (on B)]}
  steps:
    - p1: resolve 3ID
    - p2: [1 to B, "yes"]
  expect: {B: defeated, C: damage 2 shields 2}
