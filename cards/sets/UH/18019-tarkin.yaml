- name: the hand is shown, and a card of yours takes one of the same cost
  p1: {play: [Tarkin = 18019], hand: [Mine = event cost 2]}
  p2: {hand: [A = event cost 2, B = support cost 2, C = event cost 1]}
  steps:
    - p1: [use Tarkin, "yes"]
    - offers: [pick A, pick B]
    - p1: pick B
  expect: {p1: {hand: [], sees: [A, C]}, p2: {discard: [B]}}

- name: with an empty hand you only see theirs
  p1: {play: [It = 18019]}
  p2: {hand: [Trick = event cost 1]}
  steps:
    - p1: use It
  expect: {p1: {sees: [Trick]}, Trick: in hand, next: p2}
