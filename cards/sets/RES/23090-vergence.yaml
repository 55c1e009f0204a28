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

- name: with no upgrade to choose, nothing is moved to it
  source: part 8, Choose - target
  p1: {play: [Monk = blue character, Vergence, Push = blue upgrade ability (on Monk)], pool: [Vergence Sp]}
  steps:
    - p1: resolve Vergence Sp
  expect: {Push: on Monk, p1: {pool: []}, next: p2}

- name: an upgrade with no die is enough for it to take a blue ability from a character of yours
  p1: {play: [Monk = blue character, Vergence, Old = blue upgrade ability (on Vergence), Push = blue upgrade ability (on Monk), Pull = blue upgrade ability (on Monk), Saber = blue upgrade weapon (on Monk)], pool: [Vergence Sp]}
  p2: {play: [Foe = blue character, Choke = blue upgrade ability (on Foe)]}
  steps:
    - p1: [resolve Vergence Sp, "yes"]
    - offers: [pick Push, pick Pull]
    - p1: [pick Pull, pick Old]
  expect: {Pull: on Vergence, Old: in discard}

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

- name: an ability on it can be replaced
  p1: {play: [Pawn1 = character, Vergence, Old = blue upgrade ability cost 2 (on Vergence)], hand: [New = blue upgrade ability cost 2]}
  steps:
    - p1: play New
  expect: {New: on Vergence, Old: in discard}

- name: Luke can move an ability to it
  p1: {play: ["07056", Vergence, Push = blue upgrade ability (on Luke Skywalker)]}
  steps:
    - p1: use Luke Skywalker
  expect: {Push: on Vergence}

- name: an ability can move from it
  p1: {play: [A = character, Vergence, Push = blue upgrade ability (on Vergence), "16035"], pool: [Xanadu Blood 1R]}
  steps:
    - p1: use Xanadu Blood
  expect: {Push: on A}

- name: an effect that plays an upgrade on a character can play an ability on it
  p1: {play: [A = blue character, Vergence], hand: ["07024", Push = blue upgrade ability cost 0], resources: 3}
  steps:
    - p1: play Machine Replacement
    - offers: [pick A, pick Vergence]

- name: an opponent cannot move an ability to it
  p1: {play: ["07056", Push = blue upgrade ability (on Luke Skywalker)]}
  p2: {play: [B = character, Vergence]}
  steps:
    - p1: use Luke Skywalker
  expect: {Push: on Luke Skywalker}

- name: an opponent cannot move an ability from it
  p1: {play: [A = character, "16035"], pool: [Xanadu Blood 1R]}
  p2: {play: [B = character, Vergence, Push = blue upgrade ability (on Vergence)]}
  steps:
    - p1: use Xanadu Blood
  expect: {Push: on Vergence}

- name: a weapon cannot be moved to it
  p1: {play: [A = character, Vergence, Gun = blue upgrade weapon (on A), "16035"], pool: [Xanadu Blood 1R]}
  steps:
    - p1: use Xanadu Blood
  expect: {Gun: on A}

- name: Funeral Pyre can move an ability to it
  p1: {play: [A = blue character (damage 9), B = character, Vergence, Funeral Pyre, Push = blue upgrade ability (on A)], pool: [2RD]}
  steps:
    - p1: [resolve 2RD, pick A, yes]
    - offers: [pick B, pick Vergence]
