- name: two free cards draw
  p1: {play: [Dagan = 24002], hand: [A = event, B = event, C = event cost 1]}
  steps:
    - p1: use Dagan
    - offers: [pick A, pick B]
    - p1: pick A
  expect: {p1: {hand: 4}, p2: {sees: [A, B]}}

- name: ones deal damage
  p1: {play: [Dagan = 24002], hand: [A = event cost 1, B = event cost 1]}
  steps:
    - p1: [use Dagan, pick A, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: twos turn a die
  p1: {play: [Dagan = 24002], hand: [A = event cost 2, B = event cost 2]}
  p2: {pool: [3RD]}
  steps:
    - p1: [use Dagan, pick A, side 1R]
  expect: {p2: {pool: [1R]}}

- name: dearer cards gain a resource
  p1: {play: [Dagan = 24002], hand: [A = event cost 3, B = event cost 3]}
  steps:
    - p1: [use Dagan, pick A]
  expect: {p1: {resources: 1}}

- name: different costs do nothing
  p1: {play: [Dagan = 24002], hand: [A = event cost 3, B = event cost 4]}
  steps:
    - p1: use Dagan
  expect: {p1: {resources: 0}, next: p2}

- name: a lone card is no pair
  p1: {play: [Dagan = 24002], hand: [A = event cost 0]}
  steps:
    - p1: use Dagan
  expect: {p1: {hand: [A]}, next: p2}
