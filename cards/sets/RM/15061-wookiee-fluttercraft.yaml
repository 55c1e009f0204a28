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

- name: it can take the damage from an opponent's guard
  p1: {play: [A = character (damage 2), It = 15061]}
  p2: {play: ["Wall = character; Guardian (damage 2)"]}
  steps:
    - p1: [activate It, "yes"]
  expect: {Wall: damage 1, A: damage 2, It: in play damage 1}
