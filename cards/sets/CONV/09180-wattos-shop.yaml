- name: a card is sold at cost
  p1: {battlefield: It = 09180, play: [A = character, V = support cost 3, W = upgrade cost 2 (on A)]}
  steps:
    - p1: [claim, ability It]
    - offers: [pick V, pick W]
    - p1: pick V
  expect:
    V: in discard
    p1: {resources: 3}
