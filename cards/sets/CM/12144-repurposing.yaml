- name: their scrap cheapens your gear
  p1: {play: [A = character, Repurposing = 12144], hand: [Kit = upgrade equipment cost 2, Trick = upgrade cost 1], resources: 1}
  p2: {discard: [Gun = upgrade weapon, Junk = upgrade]}
  steps:
    - p1: use Repurposing
  expect: {Gun: in aside, Kit: on A, Repurposing: exhausted, p1: {resources: 0}}
- name: your own discard pile does not pay for it
  p1: {play: [A = character, It = 12144], hand: [Gun = upgrade weapon cost 1], discard: [Old = upgrade weapon]}
  p2: {discard: [Trick = upgrade ability]}
  steps:
    - lacks: [use It]
- name: with three players, the one opponent who has scrap supplies it
  p1: {play: [A = character, It = 12144], hand: [Gun = upgrade weapon cost 1]}
  p2: {}
  p3: {discard: [Old = upgrade equipment]}
  steps:
    - p1: [use It]
  expect: {Gun: on A, p3: {aside: [Old]}}
