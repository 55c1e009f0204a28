- name: their scrap cheapens your gear
  p1: {play: [A = character, Repurposing = 12144], hand: [Kit = upgrade equipment cost 2, Trick = upgrade cost 1], resources: 1}
  p2: {discard: [Gun = upgrade weapon, Junk = upgrade]}
  steps:
    - p1: use Repurposing
  expect: {Gun: in aside, Kit: on A, Repurposing: exhausted, p1: {resources: 0}}
