- name: it starts with twenty shields
  setup: true
  p1: {play: [Ace = red character die 1RD 1RD 1RD 1RD 1RD 1RD, Destroy the Death Star]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {Destroy the Death Star: shields 20}

- name: ranged pilot and vehicle dice wear its shields down
  p1: {play: [Ace = red character, Destroy the Death Star (shields 20)], pool: [pilot character 2RD, vehicle support 3RD]}
  steps:
    - p1: [resolve 2RD, pick Destroy the Death Star, resolve 3RD, pick Destroy the Death Star]
  expect: {Destroy the Death Star: shields 15}

- name: other dice, other damage and the opponent's dice cannot
  p1: {play: [Ace = red character, Destroy the Death Star (shields 20)], pool: [trooper character 2RD, pilot character 3MD]}
  p2: {pool: [pilot character 1RD]}
  steps:
    - p1: resolve 2RD
    - lacks: [pick Destroy the Death Star]
    - p1: pick Pawn2
    - p2: resolve 1RD
    - lacks: [pick Destroy the Death Star]
    - p2: pick Ace
    - p1: resolve 3MD
    - lacks: [pick Destroy the Death Star]

- name: a last shield bars the shot
  p1: {play: [Ace = red character, Destroy the Death Star (shields 1)], pool: [pilot character 2R, vehicle support 2Sh], resources: 1}
  steps:
    - lacks: [use Destroy the Death Star]

- name: two damage sides win
  p1: {play: [Ace = red character, Destroy the Death Star], pool: [pilot character 2R, vehicle support 2Sh], resources: 1}
  luck: [1MD, 1RD]
  steps:
    - p1: use Destroy the Death Star
  expect: {winner: p1, ending: card}

- name: one damage side does not, and the resource is gone
  p1: {play: [Ace = red character, Destroy the Death Star], pool: [pilot character 2R, vehicle support 2Sh, 3RD], resources: 1}
  luck: [1MD, 1R]
  steps:
    - p1: use Destroy the Death Star
  expect: {p1: {resources: 0}, next: p2}

- name: a pilot die alone cannot win
  p1: {play: [Ace = red character, Destroy the Death Star], pool: [pilot character 2R], resources: 1}
  luck: [1MD]
  steps:
    - p1: use Destroy the Death Star
  expect: {next: p2}

- name: damage beyond its last shield does not harm it
  p1: {play: [Ace = red character, Destroy the Death Star (shields 1)], pool: [pilot character 3RD]}
  steps:
    - p1: [resolve 3RD, pick Destroy the Death Star]
  expect: {Destroy the Death Star: in play shields 0 damage 0}

- name: a die that cannot be rerolled does not count
  p1: {play: [Ace = red character, Destroy the Death Star, "Ban = support; ongoing: you.pool pilot cannot be rerolled"], pool: [pilot character 2RD, vehicle support 2Sh], resources: 1}
  luck: [1RD]
  steps:
    - p1: use Destroy the Death Star
  expect: {next: p2}

- name: a modified pilot die wears down its whole value
  p1: {play: [Ace = red character, It = 12081 (shields 20)], pool: [pilot character 2RD, vehicle support +3RD]}
  steps:
    - p1: [resolve 2RD, pick +3RD, pick It]
  expect: {It: shields 15}

- name: a die resolved by an event can be aimed at it
  p1: {play: [Ace = red character, It = 12081 (shields 20)], hand: [Formation = 08121], resources: 1, pool: [vehicle support 3RD]}
  steps:
    - p1: [play Formation, pick It]
  expect: {It: shields 16}
