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

- name: an opponent who resolves his discard side does not trigger it
  turn: p2
  p1: {play: [Motti = 11020], hand: [2x Filler], pool: [Motti 1Dc]}
  p2: {play: [B = scoundrel character], hand: [Rob = 09042, Filler], resources: 3, pool: [2RD]}
  steps:
    - p2: play Rob
  expect: {p1: {hand: 1}, p2: {pool: [2RD], hand: 1}, next: p1}
