- name: its damage passes shields
  p1: {play: [A = character, DX-2 Disruptor Blaster Pistol (on A)], pool: [DX-2 Disruptor Blaster Pistol 2RD]}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [resolve DX-2 Disruptor Blaster Pistol 2RD, pick B]
  expect: {B: damage 2 shields 2}

- name: so does that of a die it modifies
  p1: {play: [A = character, DX-2 Disruptor Blaster Pistol (on A)], pool: [DX-2 Disruptor Blaster Pistol +2RD, 1RD]}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [resolve 1RD, pick DX-2 Disruptor Blaster Pistol +2RD, pick B]
  expect: {B: damage 3 shields 2}

- name: the reprint's damage passes an ability that blocks, and the next die's does not pass shields
  p1: {play: [A = character, It = 20204 (on A)], pool: [It 2RD, 1RD]}
  p2: {play: [B = character (shields 1), Riot = 09140 (on B)]}
  steps:
    - p1: [resolve It 2RD, pick B]
    - p2: "yes"
    - expect: {B: damage 2 shields 1}
    - p1: [resolve 1RD, pick B]
  expect: {B: damage 2 shields 0}
