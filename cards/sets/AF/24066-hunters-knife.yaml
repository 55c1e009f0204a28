- name: its damage goes past shields
  p1: {play: [Hunter's Knife (on Pawn1)], pool: [Hunter's Knife 2MD]}
  p2: {play: [Foe = character (shields 2)]}
  steps:
    - p1: [resolve Hunter's Knife 2MD, pick Foe]
  expect: {Foe: damage 2 shields 2, next: p2}

- name: an action of yours follows
  p1: {play: [Hunter's Knife (on Pawn1), "Mine = support; action: gain 2 resources"], pool: [Hunter's Knife 1R]}
  p2: {play: ["Mill = support; action: draw 1"]}
  steps:
    - p1: [resolve Hunter's Knife 1R, yes]
  expect: {p1: {resources: 3}, next: p2}

- name: a power action is used up by it
  p1: {play: [Hunter's Knife (on Pawn1), "Mine = support; power action: gain 2 resources"], pool: [Hunter's Knife 1R]}
  steps:
    - p1: [resolve Hunter's Knife 1R, yes]
    - p2: pass
    - lacks: [use Mine]
  expect: {p1: {resources: 3}}

- name: a spent power action cannot be used again
  p1: {play: [Hunter's Knife (on Pawn1), "Mine = support; power action: gain 2 resources"], pool: [Hunter's Knife 1R]}
  steps:
    - p1: use Mine
    - p2: pass
    - p1: resolve Hunter's Knife 1R
  expect: {p1: {resources: 3}, next: p2}

- name: an action that works from the hand is not offered on a card in play
  p1: {play: [It = 24066 (on Pawn1), Car = 12140], pool: [It 1R]}
  steps:
    - p1: resolve It 1R
  expect: {next: p2}

- name: nor one that only opponents may use
  p1: {play: [It = 24066 (on Pawn1), Hostage = 16034], pool: [It 1R]}
  steps:
    - p1: resolve It 1R
  expect: {next: p2}

- name: nor one that the card has lost
  p1: {play: ["Hero = character; action: gain 2 resources", It = 24066 (on Hero)], pool: [It 1R]}
  p2: {play: [Blank = 09005 (on Hero)]}
  steps:
    - p1: resolve It 1R
  expect: {next: p2}

- name: an action that the card has gained can be used
  p1: {play: [Plo = 07057, "Aide = character; action: give 1 shield to self", It = 24066 (on Plo)], pool: [It 1R]}
  steps:
    - p1: [resolve It 1R, yes, pick Plo]
  expect: {Plo: shields 1}

- name: its modifiers are unblockable too
  p1: {play: [It = 24066 (on Pawn1)], pool: [It 2MD, +2MD]}
  p2: {play: [B = character (shields 3)]}
  steps:
    - p1: [resolve It 2MD, pick +2MD, pick B]
  expect: {B: damage 4 shields 3}
