- name: at six
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R - (damage 6)], pool: [A 2RD], hand: [It = 03136], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick B]
  expect:
    B: damage 4

- name: not at five
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R - (damage 5)], pool: [A 2RD], hand: [It = 03136], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {pool: [A 2RD]}

- name: indirect damage is damage too
  source: Rules Reference, Showing and Reminder Text
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R - (damage 6)], pool: [A 3ID], hand: [It = 03136], resources: 1}
  steps:
    - p1: play It
  expect: {Pawn2: damage 5}

- name: the die of a support spotted as a character is no character die
  p1: {play: [A = character, "Pet = support die 1RD 2RD 3RD 1Sh 1R -; ongoing: self can be spotted as blue, character (damage 6)"], pool: [Pet 1RD], hand: [Battle Rage], resources: 1}
  steps:
    - p1: play Battle Rage
  expect: {p1: {pool: [Pet 1RD]}, next: p2}

- name: spotting an opponent's character resolves its die from their pool
  source: Rules Reference, Resolving opponent's die
  p1: {play: [A = character witch], hand: [Magical Ichor], resources: 1}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R - (damage 6), C = character], pool: [B 2RD], discard: [Battle Rage]}
  steps:
    - p1: [play Magical Ichor, pick C]
  expect: {C: damage 4, p2: {pool: []}}
