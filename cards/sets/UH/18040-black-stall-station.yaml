- name: removing two of your dice at once deals one
  p1: {play: [A = yellow character, Base = 18040, "Jam = support; action: remove dice"], pool: [1R, 1F]}
  steps:
    - p1: [use Jam, "yes"]
  expect: {Pawn2: damage 1, next: p2}

- name: an opposing die does not count
  p1: {play: [A = yellow character, Base = 18040, "Jam = support; action: remove dice"]}
  p2: {pool: [1R]}
  steps:
    - p1: use Jam
  expect: {Pawn2: damage 0, next: p2}

- name: resolving a die is not removing it, nor does an opponent's removal count
  p1: {play: [Hunter = yellow character, 18040], pool: [1R, 2RD]}
  p2: {play: [Foe = character, "Jam = support; action: remove one of opponent.pool"]}
  steps:
    - p1: resolve 1R
    - p2: use Jam
  expect: {Foe: damage 0, p1: {pool: []}, next: p1}
