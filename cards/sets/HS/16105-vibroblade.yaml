- name: two dice pierce
  p1: {play: [Vibroblade (on Pawn1)], pool: [Vibroblade 1MD, 2RD, 1R]}
  p2: {play: [Foe = character (shields 2)]}
  steps:
    - p1: [use Vibroblade, pick 2RD, resolve 2RD, pick Foe, pick Foe]
  expect: {Foe: damage 3 shields 2}

- name: its modifier joins the other die
  p1: {play: [Vibroblade (on Pawn1)], pool: [Vibroblade +2MD, 3MD]}
  p2: {play: [Foe = character (shields 2)]}
  steps:
    - p1: [use Vibroblade, pick 3MD, pick Foe]
  expect: {Foe: damage 5 shields 2}

- name: a blank that can be resolved as melee counts as showing it
  p1: {play: [Blade = 16105 (on Pawn1), Gun = 16062 (on Pawn1)], pool: [Blade -]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: [use Blade, pick Foe]
  expect: {Foe: damage 1 shields 1}

- name: a shield that joins it as melee cannot be resolved as a shield
  p1: {play: [Luke = 07056, Blade = 16105 (on Luke)], pool: [Blade 1MD, Luke 2Sh]}
  p2: {play: [Foe = character (shields 2)]}
  steps:
    - p1: [use Blade, pick Luke 2Sh]
    - offers: [resolve Blade 1MD, resolve Luke 2Sh as melee]
    - p1: [resolve Blade 1MD, pick Foe, pick Foe]
  expect: {Foe: damage 3 shields 2}

- name: its die is resolved from whichever pool holds it
  p1: {play: [Blade = 16105 (on Pawn1)]}
  p2: {play: [Foe = character (shields 1)], pool: [Blade 1MD]}
  steps:
    - p1: [use Blade, pick Foe]
  expect: {Foe: damage 1 shields 1, p2: {pool: []}}

- name: the other die may be a modifier that joins its own
  p1: {play: [Pawn1 = character, Vibroblade (on Pawn1)], pool: [Vibroblade 1MD, +2MD]}
  p2: {play: [Foe = character (shields 2)]}
  steps:
    - p1: [use Vibroblade, pick +2MD, pick Foe]
  expect: {Foe: damage 3 shields 2}

- name: the other die may be one that Ezra reaches in a claimer's pool
  p1: {play: [Ezra = 09089, Blade = 16105 (on Ezra)], pool: [Blade 1MD]}
  p2: {play: [Foe = character (shields 2)], pool: [2RD], claimed: true}
  steps:
    - p1: [use Blade, pick 2RD, resolve 2RD, pick Foe, pick Foe]
  expect: {Foe: damage 3 shields 2}
