- name: he borrows a detected vehicle for the phase
  p1: {play: [Moff = 16015]}
  p2: {hand: [Tank = support vehicle cost 3, Hut = support cost 1]}
  steps:
    - p1: [activate Moff, ability Moff Detect, "yes"]
    - expect: {Tank: in play controller p1, Hut: detected, Moff: damage 2}
    - p2: pass
    - p1: pass
    - p2: done
  expect: {Tank: in hand, round: 2}

- name: a hidden weapon is safe
  p1: {play: [Moff = 16015]}
  p2: {hand: [Gun = upgrade weapon cost 3]}
  steps:
    - p1: [activate Moff, ability Moff]
  expect: {Gun: in hand, Moff: damage 0, next: p2}
