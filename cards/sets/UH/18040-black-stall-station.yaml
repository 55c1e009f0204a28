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
