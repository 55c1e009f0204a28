- name: damage moves between your characters past shields
  p1: {play: [A = character (damage 2), B = character (shields 1), Box = support (damage 1)], hand: [Righteous Cause], resources: 9}
  steps:
    - p1: play Righteous Cause
  expect:
    A: damage 1
    B: damage 1 shields 1
    next: p1 extra

- name: or between your supports
  p1: {play: [Box = support (damage 1), Bin = support], hand: [Righteous Cause], resources: 9}
  p2: {play: [Tin = support]}
  steps:
    - p1: play Righteous Cause
  expect:
    Box: damage 0
    Bin: damage 1

- name: damage cannot go to a character with no health left
  source: Terms, Move
  p1: {play: [A = character (damage 2), B = character, C = character, Guard = 03003 (damage 7)], hand: [Righteous Cause]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick Guard]
    - p1: [play Righteous Cause, pick A]
    - offers: [pick B, pick C]

- name: a support's damage has nowhere to go but a support of yours
  p1: {play: [A = character, S = support (damage 1)], hand: [It = 07099]}
  p2: {play: [T = support]}
  steps:
    - p1: play It
  expect: {S: damage 1, A: damage 0, T: damage 0, next: p1 extra}

- name: damage moves between upgrades
  p1: {play: [A = character, U = upgrade (damage 1 on A), V = upgrade (on A)], hand: [It = 07099]}
  steps:
    - p1: play It
  expect: {U: damage 0, V: damage 1}

- name: damage moves between downgrades
  p1: {play: [U = downgrade (damage 1 on B), V = downgrade (on B)], hand: [It = 07099]}
  p2: {play: [B = character]}
  steps:
    - p1: play It
  expect: {U: damage 0, V: damage 1}
