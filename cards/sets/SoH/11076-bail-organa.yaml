- name: only the round's first title is cheaper
  p1: {play: [Bail Organa], hand: [Gun = upgrade cost 1, Duke = title upgrade cost 2, Earl = title upgrade cost 2], resources: 4, replaced: true}
  steps:
    - p1: play Gun
    - p2: pass
    - p1: play Duke
    - expect: {p1: {resources: 2}}
    - p2: pass
    - p1: play Earl
  expect: {p1: {resources: 0}}

- name: the special rerolls dice of one subtype and turns one
  p1: {play: [Bail Organa], pool: [Bail Organa Sp, weapon upgrade 2RD, droid support 2MD]}
  p2: {pool: [weapon upgrade 3RD]}
  luck: [1Sh, 1R]
  steps:
    - p1: [resolve Bail Organa Sp, name weapon]
    - offers: [pick 2RD, pick 3RD, done]
    - p1: [pick 2RD, pick 3RD, yes, pick 1Sh, side 1MD]
  expect: {p1: {pool: [1MD, 2MD]}, p2: {pool: [1R]}}

- name: of two cards that one effect plays, only the first is cheaper
  p1: {play: [It = 11076], hand: [A = upgrade title cost 2, B = upgrade title cost 2, "Both = event cost 0; play: for next in you.hand: play next"], resources: 5}
  steps:
    - p1: play Both
  expect: {p1: {hand: 0, resources: 2}}

- name: a new controller's first title is cheaper too
  p1: {play: [A = character, It = 11076], hand: [Duke = title upgrade cost 2], resources: 1}
  p2: {play: [B = character], hand: ["Steal = event cost 0; play: take control of opponent.characters leader", Earl = title upgrade cost 2], resources: 2}
  steps:
    - p1: [play Duke, pick A]
    - p2: play Steal
    - p1: pass
    - p2: [play Earl, pick B]
  expect: {p2: {resources: 1}}

- name: the die being resolved is still in the pool to be rerolled
  p1: {play: [It = 11076], pool: [It Sp, leader character 2RD]}
  steps:
    - p1: resolve It Sp
    - offers: [pick It Sp, pick 2RD, done]

- name: the reprint discounts only the first title of a round
  p1: {play: [It = 20282], hand: [A = upgrade title cost 1, B = upgrade title cost 1]}
  steps:
    - p1: play A
    - p2: pass
    - p1: play B
  expect: {A: in discard, B: on It}

- name: a title played for free was the first
  p1: {play: [It = 20282, Pal = character], hand: [A = upgrade title cost 1, B = upgrade title cost 1, "X = event cost 0; play: play one of you.hand title for free"], resources: 1}
  steps:
    - p1: [play X, pick A, pick Pal]
    - p2: pass
    - p1: [play B, pick It]
  expect: {p1: {resources: 0}}
