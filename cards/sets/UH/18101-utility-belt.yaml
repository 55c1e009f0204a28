- name: a fourth upgrade fits
  p1: {play: [Major = red character, Utility Belt (on Major), Hat = upgrade (on Major), Boot = upgrade (on Major)], hand: [Cape = upgrade], replaced: true}
  steps:
    - p1: play Cape
  expect: {p1: {discard: []}, next: p2}

- name: replaced as one of four, it takes its extra room with it
  p1: {play: [Me = character, Utility Belt (on Me), A = upgrade (on Me), B = upgrade (on Me), C = upgrade (on Me)], hand: [D = upgrade cost 1]}
  steps:
    - p1: [play D, pick A]
  expect: {D: on Me, A: in discard, Utility Belt: in discard}
