- name: she must answer the chosen character, once
  setup: true
  luck: [Reva 2MD, Reva 2MD]
  p1: {play: [Reva, Ace = character die 9R 9R 9R 9R 9R 9R]}
  p2: {play: [Foe = character]}
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, pass]
    - p2: activate Foe
    - offers: [pass, activate Reva]
    - p1: [activate Reva, no]
    - p2: pass
    - has: [activate Ace]

- name: unable to answer, you act freely, and other characters oblige nothing
  setup: true
  luck: [Reva 2MD, Reva 2MD]
  p1: {play: [Reva, Ace = character die 9R 9R 9R 9R 9R 9R]}
  p2: {play: [Foe = character, Pal = character]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
    - p2: 2 to Foe
    - p1: [pick Foe, pass]
    - p2: activate Pal
    - has: [activate Ace]
    - p1: [activate Reva, no]
    - p2: activate Foe
    - has: [activate Ace]

- name: she may resolve a die on activating
  luck: [1R]
  p1: {play: [Reva]}
  steps:
    - p1: [activate Reva, yes]
  expect:
    p1: {resources: 1}

- name: she resolves no upgrade die, and no modifier alone
  p1: {play: [It = 22003, U = upgrade die 1MD 2RD 2ID 1Sh 1R - (on It)]}
  luck: [It +2MD, U 1R]
  steps:
    - p1: activate It
  expect: {p1: {pool: 2}, next: p2}

- name: an activation by an opponent resolves nothing
  p1: {hand: [Mud = 16057], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 22003]}
  luck: [It 1R]
  steps:
    - p1: play Mud
  expect: {p2: {pool: [It 1R]}, next: p2}

- name: without her abilities she owes no answer
  setup: true
  luck: [Reva 2MD]
  p1: {play: [Reva, Ace = character die 9R 9R 9R 9R 9R 9R]}
  p2: {play: [Foe = character], deck: [Mind Extraction, 9x Filler]}
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, pass]
    - p2: [play Mind Extraction, pick Reva]
    - p1: pass
    - p2: activate Foe
    - has: [activate Ace]

- name: the duty falls on whoever controls her
  setup: true
  luck: [Reva 2MD]
  p1: {play: [Reva, Ace = character die 9R 9R 9R 9R 9R 9R]}
  p2: {play: [Foe = character], deck: ["Bribe = event cost 0; play: take control of characters inquisitor", 9x Filler]}
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, pass]
    - p2: play Bribe
    - p1: pass
    - p2: activate Foe
    - p1: pass
    - offers: [pass, activate Reva]

- name: her die is resolved from an opponent's pool too
  source: part 8, Resolving opponent's die
  p1: {play: [It = 22003], hand: ["Again = event cost 0; play: ready you.characters"]}
  p2: {play: [Chip = 18020 (resources 1 on It)]}
  luck: [It +2MD, It 1R]
  steps:
    - p1: activate It
    - p2: use Chip
    - p1: play Again
    - p2: pass
    - p1: [activate It, "yes"]
  expect: {p1: {resources: 1}, p2: {pool: []}, next: p2}

- name: a duty that has arisen outlasts the loss of her abilities
  source: part 7, Triggered abilities
  setup: true
  luck: [Reva 2MD]
  p1: {play: [Reva, Ace = character die 9R 9R 9R 9R 9R 9R]}
  p2: {play: [Foe = character], deck: [Mind Extraction, 9x Filler]}
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, pass]
    - p2: activate Foe
    - p1: pass
    - p2: [play Mind Extraction, pick Reva]
    - offers: [pass, activate Reva]
