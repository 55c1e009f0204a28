- name: a support whose damage reaches its cost may be discarded
  p1: {hand: [Overload], resources: 1}
  p2: {play: [Tank = support cost 2 (damage 1)]}
  steps:
    - p1: [play Overload, yes]
  expect: {Tank: in discard}

- name: a dearer one keeps the damage
  p1: {hand: [Overload], resources: 1}
  p2: {play: [Tank = support cost 2]}
  steps:
    - p1: play Overload
  expect: {Tank: damage 1, next: p2}

- name: earlier damage counts, and the discard can be declined
  p1: {hand: [2x Overload], resources: 2}
  p2: {play: [S = support cost 2 (damage 1)]}
  steps:
    - p1: [play Overload, no]
    - expect: {S: damage 2}
    - p2: pass
    - p1: [play Overload, yes]
  expect: {S: in discard}

- name: the reprint can discard a free support of your own
  p1: {play: [A = support cost 0], hand: [20113], resources: 1}
  steps:
    - p1: [play Overload, "yes"]
  expect: {A: in discard}
