- name: it strips one shield
  p1: {hand: [Saber = 11018], resources: 2}
  p2: {play: [Foe = character (shields 3)]}
  steps:
    - p1: [play Saber, "yes"]
  expect: {Foe: shields 2}

- name: a Sith strips two
  p1: {play: [A = character sith], hand: [Saber = 11018], resources: 2}
  p2: {play: [Foe = character (shields 3)]}
  steps:
    - p1: [play Saber, "yes"]
  expect: {Foe: shields 1}

- name: or the only one
  p1: {play: [A = character sith], hand: [Saber = 11018], resources: 2}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: [play Saber, "yes"]
  expect: {Foe: shields 0}

- name: discarded at once for the upgrade limit, it is on no Sith
  p1: {play: [A = character sith, U = upgrade (on A), V = upgrade (on A), W = upgrade (on A)], hand: [It = 11018], resources: 2, replaced: true}
  p2: {play: [Foe = character (shields 2)]}
  steps:
    - p1: [play It, pick It, yes]
  expect: {It: in discard, Foe: shields 1}

- name: a Sith's two shields come from one character, which may be your own
  p1: {play: [A = character sith (shields 1)], hand: [Saber = 11018], resources: 2}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: [play Saber, "yes", pick A]
  expect: {A: shields 0, Foe: shields 1, next: p2}
