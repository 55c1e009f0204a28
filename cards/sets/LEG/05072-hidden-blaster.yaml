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
