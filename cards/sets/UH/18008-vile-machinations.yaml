- name: yellow removes a harmless die and blue blanks a damage die
  p1: {play: [A = yellow character, B = blue character], hand: [Vile Machinations], resources: 1}
  p2: {play: [Foe = character die 1MD 2MD 3MD 1Sh 1R -], pool: [Foe 3MD, 1R]}
  steps:
    - p1: [play Vile Machinations, "yes", "yes"]
  expect: {p2: {pool: [Foe -]}}

- name: blue alone does its half
  p1: {play: [B = blue character], hand: [Vile Machinations], resources: 1}
  p2: {play: [Foe = character die 1MD 2MD 3MD 1Sh 1R -], pool: [Foe 3MD, 1R]}
  steps:
    - p1: [play Vile Machinations, "yes"]
  expect: {p2: {pool: [Foe -, 1R]}}

- name: Grogu is spotted as blue, and a damage die with no blank is passed over
  p1: {play: [Pawn1 = red character, "24077"], hand: [Vile Machinations], resources: 1}
  p2: {play: [Foe = character die 1MD 1MD 1MD 1MD 1MD 1MD], pool: [Foe 1MD, +2ID, 1R]}
  steps:
    - p1: [play Vile Machinations, yes]
  expect: {p2: {pool: [Foe 1MD, "-", 1R]}, next: p2}
