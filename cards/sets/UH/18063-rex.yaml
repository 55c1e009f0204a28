- name: red gear takes the battlefield
  p1: {play: [Rex], hand: [Van = support vehicle, Ship = red support vehicle]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: play Van
    - p2: pass
    - p1: [play Ship, "yes"]
  expect: {battlefield: p1}

- name: only the first of the round
  p1: {play: [Rex], hand: [Gun = red upgrade weapon, Ship = red support vehicle]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [play Gun, "no"]
    - p2: pass
    - p1: play Ship
  expect: {battlefield: p2, next: p2}
