- name: he uses the special of another card in play as his own
  p1: {play: [Tenth Brother, "Mine = support die Sp Sp Sp Sp Sp Sp; special: draw 1", Plain = support], pool: [Tenth Brother Sp], discard: ["Gone = support die Sp Sp Sp Sp Sp Sp; special: draw 2"]}
  p2: {play: [Foe = red character, "Theirs = support die Sp Sp Sp Sp Sp Sp; special: gain 3 resources"]}
  steps:
    - p1: resolve Tenth Brother Sp
    - offers: [pick Mine, pick Theirs]
    - p1: pick Theirs
  expect: {p1: {resources: 3, pool: []}, p2: {resources: 0}}

- name: a borrowed special that discards its card discards the opponent's
  source: FAQ, Cunning
  p1: {play: [Tenth Brother], pool: [Tenth Brother Sp]}
  p2: {play: [Foe = red character, Thermal Detonator (on Foe)]}
  steps:
    - p1: resolve Tenth Brother Sp
  expect: {Foe: damage 3, Tenth Brother: damage 0, p2: {discard: [Thermal Detonator]}}

- name: with no other special nothing happens
  p1: {play: [Tenth Brother], pool: [Tenth Brother Sp]}
  steps:
    - p1: resolve Tenth Brother Sp
  expect: {p1: {pool: []}, next: p2}

- name: two of him do not borrow from each other for ever
  p1: {play: [Mine = 15005], pool: [Mine Sp]}
  p2: {play: [Theirs = 15005]}
  steps:
    - p1: resolve Mine Sp
  expect: {p1: {pool: []}, next: p2}

- name: nor does he with an upgrade that borrows too
  p1: {play: [Tenth Brother], pool: [Tenth Brother Sp]}
  p2: {play: [Foe = yellow character, Cunning (on Foe)]}
  steps:
    - p1: resolve Tenth Brother Sp
  expect: {p1: {pool: []}, next: p2}

- name: a borrowed special cannot reroll his die
  p1: {play: [It = 15005], pool: [It Sp]}
  p2: {play: [S = 01032]}
  steps:
    - p1: resolve It Sp
    - p1: pick Pawn2
  expect: {Pawn2: damage 1, p1: {pool: []}}
