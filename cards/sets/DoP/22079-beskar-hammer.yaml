- name: its damage may turn a character die
  p1: {play: [Ace = character, Beskar Hammer (on Ace)], pool: [Beskar Hammer 2MD]}
  p2: {pool: [character 3RD, upgrade 2RD]}
  steps:
    - p1: [resolve Beskar Hammer 2MD, pick Pawn2, yes, side 1R]
  expect:
    p2: {pool: [1R, 2RD]}
    Beskar Hammer: Redeploy

- name: its resource does not
  p1: {play: [Ace = character, Beskar Hammer (on Ace)], pool: [Beskar Hammer 1R]}
  p2: {pool: [character 3RD]}
  steps:
    - p1: resolve Beskar Hammer 1R
  expect:
    next: p2

- name: an opponent who resolves its die turns nothing
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -, Hammer = 22079 (on A)], pool: [Hammer 2MD, A 1RD]}
  p2: {hand: [Anger], pool: ["-", "-"]}
  turn: p2
  steps:
    - p2: [play Anger, resolve Hammer 2MD, pick A]
  expect: {A: damage 2, next: p1}
