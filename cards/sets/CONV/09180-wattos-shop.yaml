- name: a card is sold at cost
  p1: {battlefield: It = 09180, play: [A = character, V = support cost 3, W = upgrade cost 2 (on A)]}
  steps:
    - p1: [claim, ability It]
    - offers: [pick V, pick W]
    - p1: pick V
  expect:
    V: in discard
    p1: {resources: 3}

- name: your downgrade is not for sale, and a card that you took is
  p1: {battlefield: "Watto's Shop", play: [Wound = downgrade cost 3 (on B), Ship = support cost 4 (owner p2)]}
  p2: {play: [B = character]}
  steps:
    - p1: [claim, "ability Watto's Shop"]
  expect: {p1: {resources: 4}, p2: {discard: [Ship]}}
