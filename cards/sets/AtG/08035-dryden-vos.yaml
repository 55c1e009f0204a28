- name: the top card may be played free
  p1: {play: [Dryden Vos], pool: [Dryden Vos Sp], deck: [Tank = support cost 5]}
  steps:
    - p1: [resolve Dryden Vos Sp, yes]
  expect: {p1: {play: [Dryden Vos, Tank], deck: 0}}

- name: declined, it stays there, seen
  p1: {play: [Dryden Vos], pool: [Dryden Vos Sp], deck: [Tank = support cost 5]}
  steps:
    - p1: [resolve Dryden Vos Sp, no]
  expect: {p1: {deck: [Tank], sees: [Tank]}}

- name: a top card whose restriction fails cannot be played
  p1: {play: [It = 08035], pool: [It Sp], deck: [X = upgrade cost 2; only blue]}
  steps:
    - p1: resolve It Sp
  expect: {X: in deck, next: p2}

- name: the reprint may leave the card in the deck
  p1: {play: [It = 20161], pool: [It Sp], deck: [U = upgrade cost 5]}
  p2: {}
  steps:
    - p1: [resolve It Sp, "no"]
  expect: {U: in deck}
