- name: only the first Red support draws
  p1: {play: [Hunter = 23058], hand: [Tank = red support, Jeep = red support, Cart = support]}
  steps:
    - p1: play Cart
    - p2: pass
    - p1: [play Tank, "yes"]
    - p2: pass
    - p1: play Jeep
  expect: {p1: {hand: 1}, next: p2}

- name: his die finishes a weak character
  p1: {play: [Hunter = 23058], pool: [Hunter 1F]}
  p2: {play: [B = character (damage 8 shields 2), C = character (damage 7)]}
  steps:
    - p1: use Hunter
  expect: {B: defeated, p1: {pool: []}}
