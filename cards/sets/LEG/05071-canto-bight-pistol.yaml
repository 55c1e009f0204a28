- name: three to a villain
  p1: {play: [A = character, Canto Bight Pistol (on A)], pool: [Canto Bight Pistol Sp]}
  p2: {play: [B = villain character]}
  steps:
    - p1: [resolve Canto Bight Pistol Sp, pick B]
  expect:
    B: damage 3

- name: two to anyone else
  p1: {play: [A = character, Canto Bight Pistol (on A)], pool: [Canto Bight Pistol Sp]}
  steps:
    - p1: [resolve Canto Bight Pistol Sp, pick Pawn2]
  expect:
    Pawn2: damage 2

- name: it moves on when its host falls
  p1: {play: [A = character (damage 9), B = character, Canto Bight Pistol (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: yes
  expect:
    Canto Bight Pistol: on B

- name: a neutral character on a villain team takes only two
  p1: {play: [A = character, It = 05071 (on A)], pool: [It Sp]}
  p2: {play: [B = neutral character, C = villain character]}
  steps:
    - p1: [resolve It Sp, pick B]
  expect: {B: damage 2}

- name: a villain support that takes damage like a character takes three
  p1: {play: [A = character, It = 05071 (on A)], pool: [It Sp]}
  p2: {play: [B = character, Guard = 25011]}
  steps:
    - p1: [resolve It Sp, pick Guard]
  expect: {Guard: in discard}
