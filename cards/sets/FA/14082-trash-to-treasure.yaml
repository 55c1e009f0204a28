- name: yellow characters and scavengers each take one off
  p1: {play: [A = yellow character scavenger, B = red character scavenger, C = red character], hand: [It = 14082], resources: 2}
  p2: {discard: [Ship = support vehicle cost 3, Gun = upgrade weapon, Kit = upgrade]}
  steps:
    - p1: [play It]
    - offers: [pick Ship, pick Gun]
    - p1: [pick Ship]
  expect: {Ship: in play controller p1, p1: {resources: 0}}
