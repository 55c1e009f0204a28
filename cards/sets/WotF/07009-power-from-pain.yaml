- name: two blue characters let one be hurt to turn a die of its own
  p1: {play: [A = blue character die 1RD 2RD 3MD 1Sh 1R -, B = blue character, Gun = upgrade die 1RD 2RD 3MD 1Sh 1R - (on A)], pool: [A -, Gun -, 1R], hand: [Power From Pain], resources: 9}
  steps:
    - p1: [play Power From Pain, pick A]
    - offers: [pick A -, pick Gun -]
    - p1: [pick Gun -, side 3MD]
  expect:
    A: damage 1
    p1: {pool: [A -, Gun 3MD, 1R]}

- name: Snoke is enough alone
  p1: {play: [Snoke = character], hand: [Power From Pain], resources: 9}
  steps:
    - p1: play Power From Pain
  expect:
    Snoke: damage 1

- name: one blue character is not enough
  p1: {play: [A = blue character], hand: [Power From Pain], resources: 9}
  steps:
    - p1: play Power From Pain
  expect:
    A: damage 0

- name: damage that an opposing Decoy takes over turns nothing
  p1: {play: [Boss = 07004], pool: [Boss 1R], hand: [Power From Pain]}
  p2: {play: [A = yellow character die 1MD 2RD 2ID 1Sh 1R -, Lure = 08105 (on A)], pool: [A 2RD]}
  steps:
    - p1: play Power From Pain
    - p2: yes
  expect:
    A: damage 1
    next: p2

- name: a support that takes damage like a character has no character die
  p1: {play: [Boss = 07004, Guard = 25011], pool: [Guard 1MD], hand: [Power From Pain]}
  steps:
    - p1: [play Power From Pain, pick Guard]
  expect:
    next: p2

- name: blocked damage still turns an upgrade die
  p1: {play: [A = blue character (shields 1), B = blue character, Gun = upgrade die 1RD 2RD 3RD 1Sh 1F - (on A)], hand: [Pain = 07009], pool: [Gun -]}
  steps:
    - p1: [play Pain, pick A, side 3RD]
  expect: {A: damage 0 shields 0, p1: {pool: [Gun 3RD]}}
