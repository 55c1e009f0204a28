- name: it waits out the first turn
  p1: {play: [A = character, Rage = 11009 (on Foe)], pool: [1R]}
  p2: {play: [Foe = character]}
  steps:
    - lacks: [use Rage]
    - p1: resolve 1R
    - p2: pass
    - p1: use Rage
  expect: {Foe: damage 1, Rage: exhausted}

- name: a witch doubles it
  turn: p2
  p1: {play: [A = character witch, Rage = 11009 (on Foe)]}
  p2: {play: [Foe = character]}
  steps:
    - p2: pass
    - p1: use Rage
  expect: {Foe: damage 2}

- name: an exhausted character is safe
  turn: p2
  p1: {play: [A = character, Rage = 11009 (on Foe)]}
  p2: {play: [Foe = character]}
  steps:
    - p2: activate Foe
    - lacks: [use Rage]

- name: an action ahead of the round's first turn is not in that turn
  p1: {play: [Rage = 11009 (on Foe), Tactical Delay (resources 1)]}
  p2: {play: [Foe = character]}
  steps:
    - p1: pass
    - p2: pass
    - has: [use Rage]
    - p1: [pass, pass]
    - lacks: [use Rage]

- name: an opponent's witch does not double it
  p1: {play: [A = character, It = 11009 (on Foe)]}
  p2: {play: [Foe = character witch, B = character]}
  steps:
    - p1: activate A
    - p2: activate B
    - p1: use It
  expect: {Foe: damage 1, It: exhausted}

- name: a pass is the first turn
  p1: {play: [A = character]}
  p2: {play: [B = character, It = 11009 (on A)]}
  steps:
    - p1: pass
    - p2: use It
  expect: {A: damage 1}
