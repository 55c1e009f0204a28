- name: a special can go
  p1: {hand: [It = 09064], resources: 0, pool: [2MD]}
  p2: {pool: [Sp, 1MD]}
  steps:
    - p1: play It
  expect:
    p2: {pool: [1MD]}

- name: it needs a big die of yours
  p1: {hand: [It = 09064], resources: 0, pool: [1MD]}
  p2: {pool: [2MD]}
  steps:
    - lacks: [play It]

- name: a modifier meets the condition, and a damage side of 0 can go
  p1: {hand: [It = 09064], pool: [+2MD, "-"]}
  p2: {play: [B = character, Nexus = 08117], pool: [Nexus 0RD, 1MD]}
  steps:
    - p1: play It
    - offers: [pick -, pick Nexus 0RD]
    - p1: pick Nexus 0RD
  expect: {p2: {pool: [1MD]}}
