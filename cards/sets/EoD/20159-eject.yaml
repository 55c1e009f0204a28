- name: one pilot of the discarded vehicle heals two and gains two shields
  p1: {play: [Jet = support vehicle die 1RD 2RD 3RD 1Sh 1R -, A = character (damage 1 piloting Jet), B = character (damage 3 piloting Jet), C = character (damage 3)], hand: [Out = 20159]}
  steps:
    - p1: play Out
    - offers: [pick A, pick B]
    - p1: pick B
  expect: {B: damage 1 shields 2, A: damage 1 shields 0, Jet: in discard, next: p1 extra}

- name: a vehicle without a die will not do
  p1: {play: [Cart = support vehicle, A = character (damage 3 piloting Cart)], hand: [Out = 20159]}
  steps:
    - p1: play Out
  expect: {A: damage 3 shields 0, Cart: in play}
