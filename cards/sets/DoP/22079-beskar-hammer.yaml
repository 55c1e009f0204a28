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
