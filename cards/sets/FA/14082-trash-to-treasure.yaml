- name: yellow characters and scavengers each take one off
  p1: {play: [A = yellow character scavenger, B = red character scavenger, C = red character], hand: [It = 14082], resources: 2}
  p2: {discard: [Ship = support vehicle cost 3, Gun = upgrade weapon, Kit = upgrade]}
  steps:
    - p1: [play It]
    - offers: [pick Ship, pick Gun]
    - p1: [pick Ship]
  expect: {Ship: in play controller p1, p1: {resources: 0}}

- name: a Yellow scavenger counts once, and the card stays its owner's
  p1: {play: [A = yellow character scavenger], hand: ["14082"], resources: 3, discard: [Mine = support vehicle cost 1]}
  p2: {play: [B = yellow character], discard: [Car = support vehicle cost 3, Shed = support cost 1]}
  steps:
    - p1: play Trash to Treasure
  expect:
    Car: in play controller p1
    p1: {resources: 0}
