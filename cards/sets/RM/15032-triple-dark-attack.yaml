- name: a foe activates, then a pirate
  p1: {play: [A = character pirate, B = character], hand: [Triple Dark Attack], resources: 1}
  p2: {play: [C = character die 1MD 2RD 3ID 1Sh 1R -, D = character]}
  steps:
    - p1: [play Triple Dark Attack, pick C, "yes"]
  expect: {A: exhausted, C: exhausted, p2: {pool: 1}, next: p1 extra}

- name: an exhausted foe leaves the pirate waiting
  p1: {play: [A = character pirate], hand: [Triple Dark Attack], resources: 1}
  p2: {play: [C = character (exhausted)]}
  steps:
    - p1: play Triple Dark Attack
  expect: {A: ready, next: p1 extra}

- name: the foe's own ability follows the activation that it is forced to make
  p1: {hand: [It = 15032], resources: 1}
  p2: {play: [Ewok Warrior]}
  steps:
    - p1: [play It]
    - p2: ["yes"]
  expect: {Ewok Warrior: exhausted, Pawn1: damage 1, next: p1 extra}
