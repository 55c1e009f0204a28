- name: a discard side lets him trade a card for a die
  p1: {play: [Motti = 11020], hand: [Filler], pool: [Motti 1Dc]}
  p2: {pool: [2RD]}
  steps:
    - p1: [resolve Motti 1Dc, "yes"]
  expect: {p1: {hand: 0}, p2: {pool: 0}}

- name: other sides do not
  p1: {play: [Motti = 11020], hand: [Filler], pool: [Motti 1R]}
  p2: {pool: [2RD]}
  steps:
    - p1: resolve Motti 1R
  expect: {next: p2}
