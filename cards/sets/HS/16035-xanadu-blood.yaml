- name: its owner flies it
  p1: {play: [Cad = 16025, Xanadu Blood]}
  steps:
    - p1: [activate Cad, "yes"]
  expect: {Xanadu Blood: piloted exhausted}

- name: its die shifts an upgrade within a team
  p1: {play: [Xanadu Blood], pool: [Xanadu Blood 1R]}
  p2: {play: [A = character, B = character, Gun = upgrade (on A)]}
  steps:
    - p1: use Xanadu Blood
  expect: {Gun: on B, p1: {pool: 0}}

- name: a lone character's blue ability can move to Vergence
  p1: {play: [A = blue character, V = 23090, It = 16035, Gift = blue upgrade ability (on A), Gun = upgrade (on A)], pool: [It 2RD]}
  steps:
    - p1: use It
  expect: {Gift: on V, Gun: on A, next: p2}

- name: an ability on Vergence can move to a lone character
  p1: {play: [A = blue character, V = 23090, It = 16035, Gift = blue upgrade ability (on V)], pool: [It 2RD]}
  steps:
    - p1: use It
  expect: {Gift: on A, next: p2}

- name: an opponent's Vergence neither gives nor takes
  p1: {play: [It = 16035], pool: [It 2RD]}
  p2: {play: [A = blue character, V = 23090, Gift = blue upgrade ability (on A), Lore = blue upgrade ability (on V)]}
  steps:
    - p1: use It
  expect: {Gift: on A, Lore: on V, next: p2}
