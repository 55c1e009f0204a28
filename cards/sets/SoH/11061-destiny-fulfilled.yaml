- name: a sacrifice shields the rest
  p1: {play: [A = character, B = character, C = character], hand: [Destiny = 11061]}
  steps:
    - p1: [play Destiny, pick A, 2 to B]
  expect: {A: defeated, B: shields 2, C: shields 1}

- name: a defeat that is replaced gives no shields
  p1: {play: [A = yellow character (damage 6), B = character, Second Chance (on A)], hand: [It = 11061]}
  steps:
    - p1: [play It, pick A]
  expect: {A: damage 1 shields 0, B: shields 0, next: p2}

- name: the shields can be spread, and wasted on a character at its limit
  p1: {play: [A = character, B = character (shields 3), C = character], hand: [It = 11061]}
  steps:
    - p1: [play It, pick A, 2 to B]
  expect: {B: shields 3, C: shields 1}
