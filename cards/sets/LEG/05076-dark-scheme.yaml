- name: one of the top five is discarded
  p1: {hand: [Dark Scheme], resources: 1}
  p2: {deck: [A = event, B = event, C = event, D = event, E = event, F = event]}
  steps:
    - p1: play Dark Scheme
    - offers: [pick A, pick B, pick C, pick D, pick E]
    - p1: pick B
    - offers: [pick A, pick C, pick D, pick E]
    - p1: [pick E, pick D, pick C]
  expect:
    B: in discard
    p2: {deck: 5}

- name: a short deck is put back in the order chosen
  p1: {hand: [It = 05076, "Mill = event cost 0; play: discard top 1 of opponent.deck"], resources: 1}
  p2: {deck: [A = event, B = event, C = event]}
  steps:
    - p1: [play It, pick A, pick B]
    - p2: pass
    - p1: play Mill
  expect: {p2: {deck: [B]}}
