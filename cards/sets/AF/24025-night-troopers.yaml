- name: a fallen trooper leaves it one die
  turn: p2
  p1: {play: [Night Troopers, Grunt = character trooper die 1MD 2RD 3ID 1Sh 1R - (elite damage 9), Ally = character]}
  p2: {pool: [2MD]}
  steps:
    - p2: [resolve 2MD, pick Grunt]
  expect: {Night Troopers: dice 2}

- name: another character leaves none
  turn: p2
  p1: {play: [Night Troopers, Clerk = character die 1MD 2RD 3ID 1Sh 1R - (damage 9), Ally = character]}
  p2: {pool: [2MD]}
  steps:
    - p2: [resolve 2MD, pick Clerk]
  expect: {Night Troopers: dice 1}

- name: of a fallen character's unlike dice, the player picks the one gained
  p1: {play: [It = 24025, Enoch = 24016 (damage 9), Ally = character], pool: [1MD, 2MD]}
  p2: {play: [Foe = character die 3MD 3MD 3MD 3MD 3MD 3MD (damage 9), Mate = character]}
  steps:
    - p1: [resolve 1MD, pick Foe, resolve 2MD, pick Enoch]
    - lacks: [pass]

- name: an opposing trooper leaves none
  p1: {play: [A = character, It = 24025], pool: [2MD]}
  p2: {play: [B = character trooper die 1MD 1RD 1Sh 1R - - (damage 9), C = character]}
  steps:
    - p1: [resolve 2MD, pick B]
  expect: {It: dice 1}
