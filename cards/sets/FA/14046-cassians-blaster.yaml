- name: the action adds one
  p1: {play: [A = character, It = 14046 (on A)], pool: [It 2RD]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: [use It, pick Foe]
  expect: {Foe: damage 2, It: Redeploy}

- name: Cassian shoots past shields
  p1: {play: [A = 14040, It = 14046 (on A)], pool: [It 2RD]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: [use It, pick Foe]
  expect: {Foe: damage 3 shields 1}

- name: with only its modifier showing, the action is a pass
  passes: 1
  p1: {play: [A = character, It = 14046 (on A)], pool: [It +3RD1], resources: 1}
  steps:
    - p1: use It
  expect: {round: 2}

- name: on another character shields block it
  p1: {play: [A = character, It = 14046 (on A)], pool: [It 2RD]}
  p2: {play: [V = character (shields 2)]}
  steps:
    - p1: [use It, pick V]
  expect: {V: damage 1 shields 0}
