- name: counting itself, it wounds and picks a discard
  p1: {hand: [The Upper Hand, 2x Filler], resources: 1}
  p2: {play: [Foe = character (shields 1)], hand: [Ploy = event cost 0, Tank = support cost 1]}
  steps:
    - p1: [play The Upper Hand, pick Foe, pick Tank]
  expect:
    Foe: damage 1 shields 1
    Tank: in discard
    p1: {sees: [Ploy]}

- name: equal hands are not enough
  p1: {hand: [The Upper Hand], resources: 1}
  p2: {hand: [Filler]}
  steps:
    - lacks: [play The Upper Hand]

- name: it counts itself though it is played from elsewhere
  p1: {play: ["Heap = support; action: play one of you.discard"], discard: [The Upper Hand], resources: 1}
  steps:
    - p1: [use Heap, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: one opponent with fewer cards is enough, and the other can be robbed
  p1: {hand: [It = 22038], resources: 1}
  p2: {hand: []}
  p3: {hand: [A = event, B = event]}
  steps:
    - p1: [play It, pick Pawn2, pick B]
  expect: {Pawn2: damage 1, B: in discard}
