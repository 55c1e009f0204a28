- name: one card gains a resource and one loses it
  p1: {play: [A = support], battlefield: Hangar 3-5}
  p2: {play: [B = support (resources 2), Foe = character (resources 1)]}
  steps:
    - p1: [claim, ability Hangar 3-5]
    - offers: [pick A, pick B, pick Hangar 3-5]
    - p1: pick A
    - offers: [pick A, pick B]
    - p1: pick B
  expect: {A: resources 1, B: resources 1}

- name: the resource just placed must go if no other card has one
  p1: {play: [Ace = character (resources 1), Plan = plot], battlefield: Field = 16106}
  p2: {play: [Foe = character, Hex = downgrade (on Ace)]}
  steps:
    - p1: [claim, ability Field]
    - offers: [pick Plan, pick Field, pick Hex]
    - p1: pick Plan
  expect: {Plan: resources 0, Ace: resources 1}
