- name: an opponent can buy it
  turn: p2
  p1: {play: [Insurgent Spy]}
  p2: {resources: 2}
  steps:
    - p2: use Insurgent Spy
  expect: {Insurgent Spy: controller p2, p2: {resources: 0}}

- name: a discard and a matching pair deal three
  p1: {play: [Insurgent Spy], hand: [A = event cost 1], discard: [B = event cost 1, C = event cost 2]}
  p2: {discard: [E = event cost 2]}
  steps:
    - p1: use Insurgent Spy 2
    - offers: [pick A, pick B]
    - p1: pick A
  expect: {Pawn2: damage 3, p1: {aside: [A, B]}}

- name: nothing without a card to discard
  p1: {play: [Insurgent Spy], discard: [A = event cost 1, B = event cost 1]}
  steps:
    - p1: use Insurgent Spy 2
  expect: {Pawn2: damage 0}

- name: the pair may come from an opponent's pile
  p1: {play: [It = 25025], hand: [A = event cost 1]}
  p2: {discard: [B = event cost 0, C = support cost 0]}
  steps:
    - p1: [use It 2, pick B]
  expect: {Pawn2: damage 3, p2: {aside: [B, C]}}
