- name: it redeploys from a Jedi
  p1: {play: [Major = red character jedi (damage 9), Monk = blue character, Legacy Lightsaber (on Major)]}
  p2: {pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Major]
    - p1: "yes"
  expect: {Legacy Lightsaber: on Monk}

- name: anyone's shield adds one
  p1: {play: [Major = red character, Legacy Lightsaber (on Major)], pool: [Legacy Lightsaber 2MD]}
  p2: {play: [Foe = red character (shields 1)]}
  steps:
    - p1: [resolve Legacy Lightsaber 2MD, "yes", pick Foe]
  expect: {Foe: damage 3, Legacy Lightsaber: not Redeploy}

- name: the shield taken from its target no longer blocks, and a shield side gains nothing
  p1: {play: [A = character, B = character, Saber = 21055 (on A), Spare = 21055 (on B)], pool: [Saber 2MD, Spare 1Sh]}
  p2: {play: [Foe = character (shields 2)], pool: [1R]}
  steps:
    - p1: [resolve Saber 2MD, "yes", pick Foe]
    - p2: resolve 1R
    - p1: [resolve Spare 1Sh, pick A]
  expect: {Foe: damage 2 shields 0, A: shields 1}
