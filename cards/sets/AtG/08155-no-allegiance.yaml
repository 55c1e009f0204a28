- name: only your neutral characters are tougher
  p1: {play: [No Allegiance, A = neutral character, B = hero character]}
  p2: {play: [C = neutral character]}
  expect: {A: health 11, B: health 10, C: health 10}
