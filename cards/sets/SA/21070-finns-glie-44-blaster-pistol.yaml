- name: with two red characters the die comes back
  p1: {play: [Major = red character, Cadet = red character, Finn's Glie-44 Blaster Pistol (on Major)], pool: [Finn's Glie-44 Blaster Pistol -]}
  p2: {pool: [3MD]}
  luck: [1R, Finn's Glie-44 Blaster Pistol 3RD]
  steps:
    - p1: [use Finn's Glie-44 Blaster Pistol, pick 3MD, "yes"]
  expect: {p1: {pool: [Finn's Glie-44 Blaster Pistol 3RD]}, p2: {pool: [1R]}}

- name: so it does with Finn
  p1: {play: [Finn = yellow character, Finn's Glie-44 Blaster Pistol (on Finn)], pool: [Finn's Glie-44 Blaster Pistol -]}
  steps:
    - p1: [use Finn's Glie-44 Blaster Pistol, "yes"]
  expect: {p1: {pool: 1}}

- name: otherwise it is spent
  p1: {play: [Major = red character, Finn's Glie-44 Blaster Pistol (on Major)], pool: [Finn's Glie-44 Blaster Pistol -]}
  steps:
    - p1: use Finn's Glie-44 Blaster Pistol
  expect: {p1: {pool: []}, next: p2}

- name: it redeploys
  p1: {play: [Major = red character (damage 9), Monk = blue character, Finn's Glie-44 Blaster Pistol (on Major)]}
  p2: {pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Major]
    - p1: "yes"
  expect: {Finn's Glie-44 Blaster Pistol: on Monk}

- name: on one reroll side it turns to the other
  p1: {play: [A = red character, It = 21070 (on A)], pool: [It 2Re]}
  p2: {pool: [3MD]}
  luck: ["-"]
  steps:
    - p1: [use It, pick 3MD]
  expect: {p1: {pool: []}, p2: {pool: ["-"]}}

- name: with its die on its card nothing is rolled
  p1: {play: [A = red character, B = red character, It = 21070 (on A)]}
  steps:
    - p1: use It
  expect: {p1: {pool: []}, next: p2}

- name: a die that cannot be turned is still resolved, and does not come back
  p1: {play: [A = red character, B = red character, It = 21070 (on A)], pool: [It 2Re]}
  p2: {play: [Foe = character, "Ban = support; ongoing: dice cannot be turned"], pool: [3MD]}
  luck: ["-"]
  steps:
    - p1: [use It, pick 3MD]
  expect: {p1: {pool: []}, p2: {pool: ["-"]}}

- name: it may reroll nothing and still come back
  p1: {play: [A = red character, B = red character, Gun = 21070 (on A)], pool: [Gun 1R]}
  p2: {pool: [3MD]}
  luck: [Gun 3RD]
  steps:
    - p1: [use Gun, done, "yes"]
  expect: {p1: {pool: [Gun 3RD]}, p2: {pool: [3MD]}}
