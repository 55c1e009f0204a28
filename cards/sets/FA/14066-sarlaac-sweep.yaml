- name: half the die rounded up hits two characters
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -], pool: [A 3RD, support 2MD], hand: [It = 14066], resources: 1}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [play It, pick B]
  expect: {B: damage 2, C: damage 2, It: in discard}

- name: a master keeps the card
  p1: {play: [A = character, Form = 14069 (on A)], pool: [Form 3ID], hand: [It = 14066], resources: 1}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [play It, pick B]
  expect: {It: in hand}
