- name: a fourth upgrade fits
  p1: {play: [Major = red character, Utility Belt (on Major), Hat = upgrade (on Major), Boot = upgrade (on Major)], hand: [Cape = upgrade], replaced: true}
  steps:
    - p1: play Cape
  expect: {p1: {discard: []}, next: p2}
