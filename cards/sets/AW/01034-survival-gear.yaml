- name: its modifier adds to a resource
  p1: {play: [Gear = 01034 (on Pawn1)], pool: [Gear +1R, 1R]}
  steps:
    - p1: [resolve 1R, pick Gear +1R]
  expect: {p1: {resources: 2}}
