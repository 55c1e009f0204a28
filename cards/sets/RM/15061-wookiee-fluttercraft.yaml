- name: it takes a damage from a guard
  p1: {play: [A = character; Guardian (damage 2), B = character (damage 2), It = 15061]}
  steps:
    - p1: [activate It, "yes"]
  expect: {A: damage 1, It: damage 1}

- name: it holds only one
  p1: {play: [A = character; Guardian (damage 2), It = 15061 (damage 1)]}
  steps:
    - p1: [activate It]
  expect: {A: damage 2, next: p2}
