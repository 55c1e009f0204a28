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
