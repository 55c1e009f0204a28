- name: a wound turns one of that character's dice
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -, Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on A), B = character die 1RD 2RD 3RD 1Sh 1R -, It = 12013], pool: [A 1R, Gun 1R, B 1R]}
  steps:
    - p1: [use It, pick A]
    - offers: [pick A 1R, pick Gun 1R]
    - p1: [pick Gun 1R, side 3RD]
    - p2: [pass]
    - lacks: [use It]
  expect: {A: damage 1, It: exhausted}

- name: a shield may block the damage, and an upgrade die turns
  p1: {play: [A = character (shields 1), U = upgrade die 1MD 2RD 2ID 1Sh 1R - (on A), Bloodletting], pool: [U -]}
  steps:
    - p1: [use Bloodletting, side 2RD]
  expect: {A: damage 0 shields 0, p1: {pool: [U 2RD]}}

- name: damage that a decoy takes over turns no die
  p1: {play: [It = 12013, A = character die 1MD 2RD 3ID 1Sh 1R -], pool: [A -]}
  p2: {play: [B = yellow character, Decoy (on B)]}
  steps:
    - p1: use It
    - p2: yes
  expect: {B: damage 1, p1: {pool: [A -]}, next: p2}
