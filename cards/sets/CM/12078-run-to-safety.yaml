- name: a comrade of the same subtype heals too
  p1: {play: [A = character jedi (damage 3), B = character jedi leader (damage 3), C = character leader (damage 3)], hand: [Safety = 12078], resources: 1}
  steps:
    - p1: [play Safety, pick A, "yes"]
  expect: {A: damage 2, B: damage 1, C: damage 3}

- name: nothing healed, nothing more
  p1: {play: [A = character jedi, B = character jedi (damage 3)], hand: [Safety = 12078], resources: 1}
  steps:
    - p1: [play Safety, pick A]
  expect: {B: damage 3, next: p2}

- name: the second character may be an opponent's, but not the first again
  p1: {play: [A = character jedi (damage 4), B = character pilot (damage 2)], hand: [It = 12078], resources: 1}
  p2: {play: [C = character jedi pilot (damage 3)]}
  steps:
    - p1: [play It, pick A, "yes"]
  expect: {A: damage 3, B: damage 2, C: damage 1}
