- name: one die on the next turn only
  p1: {hand: [Reluctance]}
  p2: {pool: [1R, 2R, 3R, +1R]}
  steps:
    - p1: [play Reluctance, activate Pawn1]
    - p2: [resolve 1R]
    - expect: {next: p1, p2: {resources: 1}}
    - p1: [pass]
    - p2: [resolve 2R, pick +1R, resolve 3R]
  expect: {p2: {resources: 7}}

- name: played ahead of the round's first turn, it binds that turn
  p1: {hand: [Reluctance], play: [Tactical Delay (resources 1)]}
  p2: {controls: true, play: ["B = character die 1R 1R 1R 1R 1R 1R (elite)", "Rush = support; action: gain 2 actions"]}
  turn: p2
  passes: 1
  steps:
    - p2: pass
    - p1: [done, play Reluctance, pass, pass]
    - p2: [use Rush, activate B, resolve B 1R]
  expect: {next: p1, p2: {pool: 1}}

- name: a die from another pool cannot be modified either
  p1: {hand: [Reluctance], pool: [1R, +1R]}
  p2: {play: ["Rob = support; action: resolve any of opponent.pool"]}
  steps:
    - p1: [play Reluctance, pass]
    - p2: [use Rob, resolve 1R]
  expect: {next: p1, p2: {resources: 1}}

- name: an extra action resolves no second die
  p1: {hand: [It = 08099]}
  p2: {play: ["B = character; action: resolve one of you.pool showing resource; after self is used: gain 1 actions"], pool: [1R, 1Sh]}
  steps:
    - p1: [play It, pass]
    - p2: use B
    - lacks: [resolve 1Sh]
