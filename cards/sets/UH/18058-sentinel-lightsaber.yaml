- name: playing it gives a shield
  p1: {hand: [Sentinel Lightsaber], resources: 2}
  steps:
    - p1: [play Sentinel Lightsaber, "yes", pick Pawn1]
  expect: {Pawn1: shields 1}

- name: a shield die is resolved and stays
  p1: {play: [Major = red character, Sentinel Lightsaber (on Major)], pool: [Sentinel Lightsaber Sp, 2Sh, 1R]}
  luck: [Sentinel Lightsaber 1MD]
  steps:
    - p1: [resolve Sentinel Lightsaber Sp, pick Major]
  expect: {Major: shields 2, Sentinel Lightsaber: exhausted, p1: {pool: [Sentinel Lightsaber 1MD, 2Sh, 1R]}}

- name: exhausted, it only rerolls
  p1: {play: [Major = red character, Sentinel Lightsaber (exhausted on Major)], pool: [Sentinel Lightsaber Sp, 2Sh]}
  luck: [Sentinel Lightsaber 1MD]
  steps:
    - p1: resolve Sentinel Lightsaber Sp
  expect: {Major: shields 0, p1: {pool: [Sentinel Lightsaber 1MD, 2Sh]}}

- name: with no shield die it may still be exhausted, and rerolls
  p1: {play: [A = character, Sentinel Lightsaber (on A)], pool: [Sentinel Lightsaber Sp, +1Sh]}
  luck: [Sentinel Lightsaber 1MD]
  steps:
    - p1: resolve Sentinel Lightsaber Sp
  expect: {Sentinel Lightsaber: exhausted, A: shields 0, p1: {pool: [Sentinel Lightsaber 1MD, +1Sh]}}

- name: played on an ally's character, its player gives the shield
  alliances: true
  p1: {hand: [Sentinel Lightsaber], resources: 2}
  p2: {}
  p3: {}
  p4: {}
  steps:
    - p1: [play Sentinel Lightsaber, pick Pawn2]
    - p1: [yes, pick Pawn1]
  expect: {Pawn1: shields 1}

- name: a die that cannot be rerolled is removed
  p1: {play: [A = character, It = 18058 (on A), "S = support; ongoing: dice cannot be rerolled"], pool: [It Sp]}
  steps:
    - p1: resolve It Sp
  expect: {p1: {pool: []}}

- name: the shield die's cost is paid, and a lone modifier is not offered
  p1: {play: [A = character, Saber = 18058 (on A)], pool: [Saber Sp, 3Sh1, +1Sh], resources: 1}
  luck: [Saber 1MD]
  steps:
    - p1: [resolve Saber Sp, pick A]
  expect: {A: shields 3, Saber: exhausted, p1: {resources: 0, pool: [Saber 1MD, 3Sh1, +1Sh]}}
