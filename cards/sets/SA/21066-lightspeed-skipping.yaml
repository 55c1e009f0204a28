- name: a die that survives their turn removes two
  p1: {play: [Major = red character (piloting Tank), Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -, Van = support vehicle die 1MD 2RD 1Sh 1R 3ID -], hand: [Lightspeed Skipping], resources: 1, pool: [Tank 1R, Van 1R]}
  p2: {pool: [1MD, 2MD]}
  steps:
    - p1: play Lightspeed Skipping
    - p2: activate Pawn2
  expect: {p2: {pool: []}}

- name: one that is removed does nothing
  p1: {play: [Major = red character (piloting Tank), Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -], hand: [Lightspeed Skipping], resources: 1, pool: [Tank 1R]}
  p2: {pool: [1MD, 2MD], hand: ["Jam = event; play: remove opponent.pool"]}
  steps:
    - p1: play Lightspeed Skipping
    - p2: play Jam
  expect: {p2: {pool: 2}, next: p1}

- name: played ahead of the round's first turn, it looks at that turn
  p1:
    play: [Major = red character; Piloting, Tank = support vehicle die 1R 1R 1R 1R 1R 1R, Tactical Delay (resources 1)]
    deck: [Lightspeed Skipping, 9x Filler]
  p2: {controls: true, play: [Foe = character die 1R 1R 1R 1R 1R 1R]}
  steps:
    - p1: pass
    - p2: pass
    - p1: [activate Major, "yes", play Lightspeed Skipping]
    - p2: activate Foe
  expect: {p2: {pool: []}, next: p1}

- name: an opponent who has claimed still has a turn that ends
  p1: {play: [Major = character (piloting Tank), Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -], hand: [It = 21066], resources: 1, pool: [Tank 1R]}
  p2: {pool: [1MD, 2MD], claimed: true, controls: true}
  steps:
    - p1: play It
  expect: {p2: {pool: []}, next: p1}

- name: with another action first, it still waits for their turn
  p1: {play: [Major = character (piloting Tank), Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -], hand: [It = 21066], resources: 1, pool: [Tank 1R]}
  p2: {pool: [1MD]}
  steps:
    - p1: play It
    - expect: {p2: {pool: 1}}
    - p2: pass
  expect: {p2: {pool: []}}

- name: a turn that eliminates its own player is still the one that counts
  p1: {play: [Major = character (piloting Tank), Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -], hand: [It = 21066], resources: 1, pool: [Tank 1R]}
  p2: {hand: ["Fall = event cost 0; play: defeat you.characters"]}
  p3: {pool: [1MD, 2MD]}
  steps:
    - p1: play It
    - p2: play Fall
  expect: {p2: {eliminated: true}, p3: {pool: []}, next: p3}
