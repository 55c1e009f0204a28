- name: a master pierces and gains shields
  p1: {play: [A = blue character, Form = 16084 (on A)], hand: [Makashi Riposte], pool: [Form 2MD, 3MD]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: [play Makashi Riposte, pick Foe]
  expect: {Foe: damage 2 shields 1, A: shields 2}

- name: renewed by a novice, it only pierces
  p1: {play: [A = blue character die 1MD 2RD 3ID 1Sh 1R -], discard: [Makashi Riposte], resources: 1, pool: [A 1MD]}
  steps:
    - p1: [renew Makashi Riposte, pick Pawn2]
  expect: {Pawn2: damage 1, A: shields 0, p1: {aside: [Makashi Riposte], resources: 0}}

- name: a master with no melee die gains no shields
  p1: {play: [A = blue character die 1MD 2RD 1Sh 1R 3ID -, Makashi Mastery = upgrade (on A)], hand: [It = 16080], pool: [A 2RD, 2MD]}
  steps:
    - p1: play It
  expect: {A: shields 0, p1: {pool: 2}, next: p2}

- name: a shield that can resolve as melee will do
  p1: {play: [Luke = 07056], hand: [It = 16080], pool: [Luke 1Sh]}
  steps:
    - p1: play It
    - offers: [pick Luke, pick Pawn2]

- name: an opponent's character that can be spotted has its die resolved from their pool
  p1: {play: [A = character witch], hand: [Magical Ichor], resources: 1}
  p2: {play: [B = blue character die 1MD 2RD 3ID 1Sh 1R -, C = character], pool: [B 1MD], discard: [Makashi Riposte]}
  steps:
    - p1: [play Magical Ichor, pick C]
  expect: {C: damage 1}
