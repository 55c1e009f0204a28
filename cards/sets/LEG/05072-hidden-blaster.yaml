- name: it strips a shield and gives another action
  p1: {hand: [Hidden Blaster], resources: 2}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [play Hidden Blaster, yes]
  expect:
    B: shields 1
    next: p1 extra

- name: the shield can be left
  p1: {hand: [Hidden Blaster], resources: 2}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [play Hidden Blaster, no]
  expect:
    B: shields 2

- name: a second copy does not trigger the first, and your own shield can go
  p1: {play: [A = character (shields 3), Old = 05072 (on A)], hand: [New = 05072], resources: 2, replaced: true}
  steps:
    - p1: [play New, yes]
  expect: {A: shields 2, next: p1 extra}
