- name: the hand is shown, and a card of yours takes one of the same cost
  p1: {play: [Tarkin = 18019], hand: [Mine = event cost 2]}
  p2: {hand: [A = event cost 2, B = support cost 2, C = event cost 1]}
  steps:
    - p1: [use Tarkin, "yes"]
    - offers: [pick A, pick B]
    - p1: pick B
  expect: {p1: {hand: [], sees: [A, C]}, p2: {discard: [B]}}
