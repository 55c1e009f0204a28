- name: only your neutral characters are tougher
  p1: {play: [No Allegiance, A = neutral character, B = hero character]}
  p2: {play: [C = neutral character]}
  expect: {A: health 11, B: health 10, C: health 10}

- name: only your neutral characters gain health
  p1: {play: [It = 08155, A = neutral character, H = hero character]}
  p2: {play: [B = neutral character]}
  expect: {A: health 11, H: health 10, B: health 10}
