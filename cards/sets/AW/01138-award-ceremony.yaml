- name: draws for each exhausted character of yours, and sets as many aside
  source: Errata, Award Ceremony
  p1: {play: [Ace = red character (exhausted), Pal = blue character (exhausted), Kid = character], hand: [Award Ceremony, A = event cost 1], resources: 1, deck: [B = event cost 2, C = event cost 3, D = event cost 4]}
  p2: {play: [Foe = character (exhausted)]}
  steps:
    - p1: [play Award Ceremony, pick A, pick C]
  expect:
    p1: {hand: [B], aside: [A, C], deck: [D]}

- name: nothing without a red character
  p1: {play: [Pal = blue character (exhausted)], hand: [Award Ceremony, Filler], resources: 1}
  steps:
    - p1: play Award Ceremony
  expect:
    p1: {hand: 1, aside: [], deck: 10}

- name: a short deck does not lessen what is set aside
  p1: {play: [A = red character (exhausted), B = character (exhausted)], hand: ["01138", Old = event], deck: [New = event], resources: 1}
  steps:
    - p1: play Award Ceremony
  expect:
    p1: {hand: [], aside: [Old, New]}
