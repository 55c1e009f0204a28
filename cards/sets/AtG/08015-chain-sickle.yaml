- name: the victim's dice can be rerolled
  luck: [1R]
  p1: {play: [Chain Sickle (on Pawn1)], pool: [Chain Sickle 2MD]}
  p2: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, Gun = upgrade die 1RD 2RD 3MD 1Sh 1R - (on A)], pool: [A 2RD, Gun 2RD, 3RD]}
  steps:
    - p1: [resolve Chain Sickle 2MD, pick A]
    - offers: [pick A 2RD, pick Gun 2RD, done]
    - p1: pick Gun 2RD
  expect:
    p2: {pool: [A 2RD, Gun 1R, 3RD]}

- name: not if all of it is blocked
  p1: {play: [Chain Sickle (on Pawn1)], pool: [Chain Sickle 2MD]}
  p2: {play: [A = character die 1RD 2RD 3MD 1Sh 1R - (shields 2)], pool: [A 2RD]}
  steps:
    - p1: [resolve Chain Sickle 2MD, pick A]
  expect:
    next: p2

- name: an opponent who resolves it leaves the rerolls to its controller, and a downgrade die is not among them
  turn: p2
  luck: [A 1R]
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, Sickle = 08015 (on A)], pool: [Sickle 2MD, A 1RD]}
  p2: {play: [B = scoundrel character, Hex = downgrade die 1RD 2RD 3MD 1Sh 1R - (on A)], pool: [Hex 1RD], hand: [Rob = 09042], resources: 3}
  steps:
    - p2: [play Rob, pick Sickle 2MD, pick A]
    - offers: [pick A 1RD, done]
    - p1: pick A 1RD
  expect: {A: damage 2, p1: {pool: [A 1R]}}
