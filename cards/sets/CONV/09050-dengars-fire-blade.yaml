- name: it stings a bounty's bearer and turns Dengar's die
  p1: {hand: [It = 09050], resources: 3, play: [A = 09035, D = downgrade bounty (on F)], pool: [A 2RD]}
  p2: {play: [F = character]}
  steps:
    - p1: [play It, yes]
    - p2: pass
    - p1: use It
    - offers: [side 1RD, side 1MD, side 1Dr, side 1R]
    - p1: side 1R
  expect:
    F: damage 1
    p1: {pool: [A 1R]}

- name: on anyone else the power does nothing
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, It = 09050 (on A)], pool: [A 2RD]}
  steps:
    - p1: use It
  expect:
    p1: {pool: [A 2RD]}
    next: p2

- name: only sides of value 1 are offered, and only Dengar's own dice
  p1: {play: [Dengar = 09036, Blade = 09050 (on Dengar)], pool: [Blade 2MD]}
  steps:
    - p1: use Blade
  expect: {p1: {pool: [Blade 2MD]}, next: p2}
