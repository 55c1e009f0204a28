- name: characters with their own dice out are hit
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -], pool: [A 1R], hand: [It = 12006], resources: 2}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R - (elite), B = character, Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on B)], pool: [Foe 1R, Foe 2RD, Gun 1R]}
  steps:
    - p1: [play It]
  expect: {A: damage 2, Foe: damage 2, B: damage 0}

- name: two dice out mean one hit, and an upgrade's die means none
  p1: {hand: [It = 12006], resources: 2}
  p2: {play: [A = character die 1RD 2RD 3RD 1Sh 1R - (elite), B = character die 1RD 2RD 3RD 1Sh 1R -, Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on B)], pool: [A 1RD, A 2RD, Gun 1R]}
  steps:
    - p1: play It
  expect: {A: damage 2, B: damage 0}
