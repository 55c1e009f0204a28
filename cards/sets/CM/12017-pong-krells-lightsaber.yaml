- name: Krell rolls the spare die for nothing
  p1: {play: [A = 12003, It = 12017 (on A)], resources: 1}
  steps:
    - p1: [use It, "yes"]
  expect: {p1: {pool: 1, resources: 1}}

- name: others pay
  p1: {play: [A = character, It = 12017 (on A)], resources: 1}
  steps:
    - p1: [use It]
  expect: {p1: {pool: 1, resources: 0}}

- name: or go without
  p1: {play: [A = character, It = 12017 (on A)]}
  steps:
    - p1: [use It]
  expect: {p1: {pool: 0}}

- name: the special hits two
  p1: {play: [A = character, It = 12017 (on A)], pool: [It Sp1], resources: 1}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [resolve It Sp1, pick B, pick C]
  expect: {B: damage 2, C: damage 2}

- name: the resource may be spent even with Krell
  p1: {play: [Krell = 12003, It = 12017 (on Krell)], resources: 1}
  steps:
    - p1: [use It, "no"]
  expect: {p1: {resources: 0, pool: 1}}

- name: the spare die has the special too, and may hit one character only once
  p1: {play: [It = 12017 (on Pawn1)], resources: 2}
  luck: [Sp1]
  steps:
    - p1: use It
    - p2: pass
    - p1: [resolve Pong Krell's Lightsaber Sp1, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {pool: 0, resources: 0}}
