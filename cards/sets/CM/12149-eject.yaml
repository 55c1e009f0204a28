- name: one pilot of the discarded vehicle heals two and gains two shields
  p1: {play: [Jet = support vehicle, A = character (damage 1 piloting Jet), B = character (damage 3 piloting Jet), C = character (damage 3)], hand: [Out = 12149]}
  steps:
    - p1: play Out
    - offers: [pick A, pick B]
    - p1: pick B
  expect: {B: damage 1 shields 2, A: damage 1 shields 0, Jet: in discard, next: p1 extra}

- name: an unhurt pilot still gets the shields
  p1: {play: [A = character (piloting Jet), B = character (damage 3), Jet = support vehicle], hand: [It = 12149]}
  steps:
    - p1: play It
  expect: {Jet: in discard, A: shields 2, B: damage 3 shields 0, next: p1 extra}
