- name: it fetches a copy and acts again
  p1: {hand: [TIE Fighter], deck: [Junk = event, Twin = 08031], resources: 2}
  steps:
    - p1: play TIE Fighter
    - offers: [pick Twin, done]
    - p1: pick Twin
  expect: {p1: {hand: 1, deck: [Junk]}, next: p1 extra}

- name: the search may find nothing, and the extra action still comes
  source: "Terms: Search"
  p1: {hand: [It = 08031], deck: [Twin = 08031, Filler], resources: 2, pool: [1R]}
  steps:
    - p1: [play It, done]
  expect: {p1: {hand: 0, deck: 2}, next: p1 extra}
