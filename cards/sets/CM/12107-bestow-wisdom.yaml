- name: two abilities pass to the apprentice
  p1: {play: [A = character sith, B = character apprentice, C = character, U = blue upgrade ability (on A), V = blue upgrade ability (on A), W = red upgrade ability (on A)], hand: [Wisdom = 12107], resources: 1}
  steps:
    - p1: play Wisdom
    - offers: [done, pick U, pick V]
    - p1: [pick U, pick V]
  expect: {U: on B, V: on B, W: on A}

- name: an ability can go to an opponent's apprentice, but not stay where it is
  p1: {play: [A = character sith apprentice, Push = blue upgrade ability (on A), Trick = red upgrade ability (on A)], hand: [It = 12107], resources: 1}
  p2: {play: [Foe = character apprentice]}
  steps:
    - p1: [play It, pick Push]
  expect: {Push: on Foe, Trick: on A}

- name: an ability given to an opponent's apprentice becomes theirs, and its die leaves the pool
  p1: {play: [A = character jedi, Push = blue upgrade ability die 1R 1R 1R 1R 1R 1R (on A)], pool: [Push 1R], hand: [It = 12107], resources: 1}
  p2: {play: [Foe = character apprentice]}
  steps:
    - p1: [play It, pick Push]
  expect: {Push: controller p2 on Foe, p1: {pool: []}}
