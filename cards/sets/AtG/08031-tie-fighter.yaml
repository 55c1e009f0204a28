- name: it fetches a copy and acts again
  p1: {hand: [TIE Fighter], deck: [Junk = event, Twin = 08031], resources: 2}
  steps:
    - p1: play TIE Fighter
    - offers: [pick Twin, done]
    - p1: pick Twin
  expect: {p1: {hand: 1, deck: [Junk]}, next: p1 extra}
