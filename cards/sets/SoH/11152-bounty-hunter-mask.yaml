- name: health and a subtype
  p1: {hand: [It = 11152], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    A: health 11 bounty-hunter

- name: replacing it defeats a bearer who lived by its health
  p1: {play: [A = character (damage 10), B = character, It = 11152 (on A)], hand: [New = upgrade cost 0]}
  steps:
    - p1: [play New, pick A, pick It]
  expect: {A: defeated}
