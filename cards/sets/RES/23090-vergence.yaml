- name: it hosts blue abilities, those for blue characters too, and nothing else
  p1:
    play: [Rex = red character, Vergence]
    hand: ["Push = blue upgrade ability cost 0; only blue", Saber = blue upgrade weapon cost 0, Trick = yellow upgrade ability cost 0]
  steps:
    - p1: play Saber
    - p2: pass
    - p1: [play Trick, done]
    - p2: pass
    - p1: [play Push]
  expect: {Push: on Vergence, Saber: on Rex, Trick: on Rex}

- name: it holds just one
  p1: {play: [Rex = red character, Vergence, Push = blue upgrade ability (on Vergence)], hand: [Pull = blue upgrade ability cost 0], replaced: true}
  steps:
    - p1: [play Pull, pick Vergence]
    - offers: [pick Push, pick Pull]

- name: the special rolls one die of its upgrade, and the move can be declined
  p1: {play: [Monk = blue character, Vergence, Push = blue upgrade ability die 2R 2R 2R 2R 2R 2R (elite on Vergence), Pull = blue upgrade ability (on Monk)], pool: [Vergence Sp]}
  steps:
    - p1: [resolve Vergence Sp, "no"]
  expect: {p1: {pool: [Push 2R]}, Pull: on Monk}

- name: empty, it can still take a blue ability from a character of yours
  p1: {play: [Monk = blue character, Vergence, Push = blue upgrade ability (on Monk), Pull = blue upgrade ability (on Monk), Saber = blue upgrade weapon (on Monk)], pool: [Vergence Sp]}
  p2: {play: [Foe = blue character, Choke = blue upgrade ability (on Foe)]}
  steps:
    - p1: [resolve Vergence Sp, "yes"]
    - offers: [pick Push, pick Pull]
    - p1: pick Pull
  expect: {Pull: on Vergence}

- name: a blue ability can redeploy to it
  p1: {pool: [2RD]}
  p2: {play: [Monk = blue character (damage 8), Scout = red character, Vergence, Push = blue upgrade ability; Redeploy (on Monk)]}
  steps:
    - p1: [resolve 2RD, pick Monk]
    - p2: "yes"
    - offers: [pick Scout, pick Vergence]

- name: its upgrade's die is rolled when it activates
  p1: {play: [Monk = blue character, Vergence, Push = blue upgrade ability die 2R 2R 2R 2R 2R 2R (on Vergence)]}
  luck: [Vergence 1F]
  steps:
    - p1: activate Vergence
  expect: {p1: {pool: [Vergence 1F, Push 2R]}}
