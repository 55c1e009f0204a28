- name: one of the host's dice pays to turn its weapon
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, Weapon Master (on A), Gun = upgrade weapon die 1RD 2RD 3MD 1Sh 1R - (on A)], pool: [A -, Gun -, upgrade weapon 1R]}
  steps:
    - p1: use Weapon Master
    - offers: [pick A -, pick Gun -]
    - p1: [pick A -, side 3MD]
  expect:
    p1: {pool: [Gun 3MD, 1R]}

- name: a weapon die may pay, and another character's dice neither pay nor turn
  p1:
    play: [A = character, B = character, Weapon Master (on A), Gun = upgrade weapon die 1RD 2RD 3RD 1Sh 1R - (on A), Axe = upgrade weapon die 1MD 2MD 3MD 1Sh 1R - (on A), Bow = upgrade weapon die 1RD 2RD 3RD 1Sh 1R - (on B)]
    pool: [Gun 1R, Axe 1R, Bow 1R]
  steps:
    - p1: use Weapon Master
    - offers: [pick Gun 1R, pick Axe 1R]
    - p1: [pick Gun 1R, side 3MD]
  expect: {p1: {pool: [Axe 3MD, Bow 1R]}}
