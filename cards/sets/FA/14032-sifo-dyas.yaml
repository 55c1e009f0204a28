- name: a blue card may be drawn
  p1: {play: [It = 14032], deck: [A = blue event]}
  steps:
    - p1: [activate It, "yes", "yes"]
  expect: {A: in hand}

- name: or left
  p1: {play: [It = 14032], deck: [A = blue event]}
  steps:
    - p1: [activate It, "yes", "no"]
  expect: {A: in deck}

- name: another colour is discarded
  p1: {play: [It = 14032], deck: [A = red event]}
  steps:
    - p1: [activate It, "yes"]
  expect: {A: in discard}

- name: declining reveals and discards nothing
  p1: {play: [Sifo-Dyas]}
  steps:
    - p1: [activate Sifo-Dyas, "no"]
  expect: {p1: {deck: 10, discard: 0}}
