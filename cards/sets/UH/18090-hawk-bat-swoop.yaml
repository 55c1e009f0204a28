- name: the form adds the character's shields
  p1: {play: [Monk = blue character die 1MD 2RD 1Sh 1R 3ID - (shields 2), 18093 (on Monk)], hand: [Hawk-Bat Swoop], resources: 1, pool: [Ataru Mastery 2Sh, Monk 1Sh, support 3Sh]}
  steps:
    - p1: play Hawk-Bat Swoop
    - offers: [resolve Ataru Mastery 2Sh as melee, resolve Monk 1Sh as melee]
    - p1: [resolve Ataru Mastery 2Sh as melee, pick Pawn2]
  expect: {Pawn2: damage 4}

- name: without the form it is the die alone
  p1: {play: [Monk = blue character die 1MD 2RD 1Sh 1R 3ID - (shields 2)], hand: [Hawk-Bat Swoop], resources: 1, pool: [Monk 1Sh]}
  steps:
    - p1: [play Hawk-Bat Swoop, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: an upgrade's die gains its bearer's shields, and a support's die is not offered
  p1: {play: [Jedi = blue character (shields 3), Ataru Mastery (on Jedi), Mate = character (shields 1)], pool: [Ataru Mastery 2Sh, support 1Sh], hand: [Hawk-Bat Swoop], resources: 1}
  steps:
    - p1: [play Hawk-Bat Swoop, pick Pawn2]
  expect: {Pawn2: damage 5, Jedi: shields 3, p1: {pool: 1}}
