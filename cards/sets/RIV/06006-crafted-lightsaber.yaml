- name: needs a spent host
  p1: {hand: [It = 06006], resources: 2, play: [A = character, C = character (exhausted)]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    It: on C

- name: an exhausted opponent is no host
  p1: {hand: [It = 06006], resources: 2}
  p2: {play: [B = character (exhausted)]}
  steps:
    - lacks: [play It]
