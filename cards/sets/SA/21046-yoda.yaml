- name: an event is replayed and set aside, and the special moves two
  p1: {play: [Yoda (damage 3)], discard: [Ploy = blue event cost 1, Junk = event], resources: 1, pool: [Yoda Sp]}
  steps:
    - p1: use Yoda
    - p2: pass
    - p1: resolve Yoda Sp
  expect: {Pawn2: damage 2, Yoda: damage 1, p1: {aside: [Ploy], resources: 0}}

- name: a support stays in play
  p1: {play: [Yoda], discard: [Hut = blue support]}
  steps:
    - p1: use Yoda
  expect: {Hut: in play}

- name: otherwise the special moves one, from any card
  p1: {play: [Yoda, Hut = support (damage 2)], pool: [Yoda Sp]}
  steps:
    - p1: [resolve Yoda Sp, pick Pawn2]
  expect: {Pawn2: damage 1, Hut: damage 1}
