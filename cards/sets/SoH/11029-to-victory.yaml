- name: two fallen foes pay two
  p1: {hand: [Victory = 11029], defeated: [A = character]}
  p2: {defeated: [B = character, C = character]}
  steps:
    - p1: play Victory
  expect: {p1: {resources: 2}}

- name: of two opponents only one is counted
  p1: {hand: [Victory = 11029]}
  p2: {defeated: [B = character, C = character]}
  p3: {defeated: [D = character], aside: [Spare = character]}
  steps:
    - p1: [play Victory, pick p3]
  expect: {p1: {resources: 1}}

- name: a character that returned and was then set aside does not count
  turn: p2
  p1: {hand: [It = 11029], pool: [1MD]}
  p2: {play: [Daka = 11005 (damage 8), B = character], defeated: [Z = 11004], hand: [Dark Ritual], resources: 5}
  steps:
    - p2: play Dark Ritual
    - p1: [resolve 1MD, pick Daka]
    - p2: pass
    - p1: play It
  expect: {p1: {resources: 1}}
