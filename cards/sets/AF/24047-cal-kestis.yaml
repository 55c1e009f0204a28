- name: a yellow card adds damage and a blue one heals
  p1: {play: [Cal Kestis (damage 2)], pool: [Cal Kestis Sp], hand: [A = yellow event, B = blue event]}
  steps:
    - p1: [resolve Cal Kestis Sp, pick Pawn2, yes, pick Pawn2, yes, pick Cal Kestis]
  expect: {Pawn2: damage 2, Cal Kestis: damage 1}

- name: other colours add nothing
  p1: {play: [Cal Kestis], pool: [Cal Kestis Sp], hand: [A = red event]}
  steps:
    - p1: [resolve Cal Kestis Sp, pick Pawn2]
  expect: {Pawn2: damage 1, next: p2}

- name: the set-up adds a colour
  setup: true
  p1: {play: [Cal Kestis]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {Cal Kestis: yellow}
