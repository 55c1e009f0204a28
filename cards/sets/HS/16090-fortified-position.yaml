- name: a shield follows the set-up
  p1: {play: [A = character die 1R 1R 1R 1R 1R 1R, Fortified Position]}
  setup: true
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, pick A]
  expect: {A: shields 1, Pawn2: shields 2}

- name: the shield may go to an opposing character
  p1: {play: [A = character die 1R 1R 1R 1R 1R 1R, Fortified Position]}
  setup: true
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, pick Pawn2]
  expect: {A: shields 0, Pawn2: shields 3}
