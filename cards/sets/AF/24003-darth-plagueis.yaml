- name: two costs heal two characters
  p1: {play: [Plagueis = 24003 (damage 3), A = character (damage 3)], pool: [3MD2, Plagueis 2Fi1, 1R]}
  p2: {pool: [2RD1]}
  steps:
    - p1: use Plagueis
    - offers: [pick 3MD2, pick Plagueis 2Fi1]
    - p1: [pick 3MD2, pick A, "yes"]
    - offers: [pick Plagueis, pick Pawn2]
    - p1: pick Plagueis
  expect: {A: damage 1, Plagueis: damage 2}

- name: a cost in damage heals as much, and an opposing die cannot be spotted
  p1: {play: [It = 24003 (damage 3), A = character (damage 3)], pool: [4IDi2]}
  p2: {pool: [3RD1]}
  steps:
    - p1: [use It, pick A]
  expect: {A: damage 1, It: damage 3, next: p2}
