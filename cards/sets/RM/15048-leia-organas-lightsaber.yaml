- name: the host's shields add to the die
  p1: {play: [A = character (shields 2), It = 15048 (on A)], pool: [It 0MD]}
  steps:
    - p1: [resolve It 0MD, pick Pawn2]
  expect: {Pawn2: damage 2, It: not Redeploy}

- name: it redeploys from Leia
  p1: {play: [Leia = 01028, It = 15048 (on Leia)]}
  expect: {It: Redeploy}

- name: its shield side grows too
  p1: {play: [A = character (shields 2), B = character, It = 15048 (on A)], pool: [It 1Sh]}
  steps:
    - p1: [resolve It 1Sh, pick B]
  expect: {B: shields 3}
