- name: two pilots make it two shields
  p1: {play: [A = character, B = character pilot, C = character pilot (exhausted)], hand: [Flanked by Wingmen]}
  steps:
    - p1: play Flanked by Wingmen
    - offers: [pick A, pick B]
    - p1: pick A
  expect: {A: exhausted shields 2}

- name: one pilot makes it one
  p1: {play: [B = character pilot], hand: [Flanked by Wingmen]}
  p2: {play: [Foe = character pilot]}
  steps:
    - p1: play Flanked by Wingmen
  expect: {B: exhausted shields 1}

- name: an exhausted character gets no shield
  p1: {play: [A = character (exhausted)], hand: [It = 12121]}
  steps:
    - p1: play It
  expect: {A: shields 0}
