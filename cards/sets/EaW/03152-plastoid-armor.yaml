- name: toughens
  p1: {play: [A = character, It = 03152 (on A)]}
  p2: {play: [B = character]}
  steps:
    - p1: [activate A]
  expect:
    A: health 11

- name: losing it defeats a host that lived on it
  p1: {play: [A = character (damage 10), It = 03152 (on A), B = character], hand: [Gun = upgrade cost 0]}
  steps:
    - p1: [play Gun, pick A, pick It]
  expect: {A: defeated}
